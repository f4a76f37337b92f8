"""BlockDoku's coach: hints, risk, the verdict on a lost run, and par."""

from collections.abc import Sequence
from functools import partial

from game.doku.coach import planner
from game.doku.coach.risk import HANDS, risk
from game.doku.modes import DokuMode
from game.doku.rules import board as boards
from game.doku.rules.dealing import HAND
from game.doku.rules.held import Held
from game.doku.rules.news import Placement
from game.doku.rules.pieces import DRAWINGS, KINDS, SIZE
from game.doku.rules.run import DokuRun, points
from game.doku.rules.solver import Step, solve
from game.doku.ui import speech
from game.kit.advice import Advice, Sketch
from game.kit.coach import Coach, Debrief, Offer, Opens, Review
from game.kit.core.replay import Cursor, Replay
from game.kit.core.standing import Standing
from game.kit.core.start import Start
from game.kit.core.thinking import Thinking, within
from game.kit.ui.preferences import HINTS_FOR_SCORE, Preferences


def percent(hands: int) -> str:
    """Never 0% or 100% unless it is exactly so."""
    if hands in (0, HANDS):
        return f"{100 * hands // HANDS}%"
    share = 100 * hands / HANDS
    if share < 1 or share > 99:
        return f"{share:.2f}%"
    return f"{share:.1f}%" if share < 10 else f"{share:.0f}%"


def _left(run: DokuRun) -> list[str]:
    return [kind for kind in run.tray if kind]


def _slot_of(run: DokuRun, kind: str) -> int:
    return run.chosen or run.tray.index(kind) + 1


class DokuCoach(Coach[DokuMode, DokuRun]):
    def meter(self, run: DokuRun) -> Thinking[str]:
        return percent((yield from risk(run.board)))

    def hint(self, run: DokuRun, preferences: Preferences) -> Thinking[list[Advice]]:
        left, for_score = _left(run), preferences[HINTS_FOR_SCORE]
        last_hand = run.pieces // HAND + 1 == run.mode.hands
        style = "score" if for_score else "safety"
        plan = partial(planner.plan, run.board, left, run.streak, style, last_hand=last_hand)
        held = run.held if run.chosen else None
        steps = yield from plan(first=held.kind if held else None)
        if held and run.mode.undo and len(steps) < len(left):
            most = len((yield from within(plan(), 1, 1)))
            if most > len(steps):
                return [_put_back(held, whole_hand=most == len(left))]
        kind, turns, row, column = steps[0]
        slot = _slot_of(run, kind)
        piece = Held(slot, kind, turns).at(row, column)
        which = Advice(f"Play the {DRAWINGS[kind].name} next. Ask again for where.", slot=slot)
        where = Advice(
            f"Put it here. {_why(run, steps, for_score or last_hand)}",
            (Sketch(piece.cells),),
            slot,
            unseen=f"Cover {speech.covered(piece.mask)}.",
        )
        return [where] if held else [which, where]

    def follow(self, hint: Advice, run: DokuRun) -> Advice | None:
        return hint if hint.slot and run.chosen in (None, hint.slot) else None

    def debrief(self, replay: Replay[DokuMode], into: Debrief) -> Thinking[None]:
        cursor, last_hand = Cursor(DokuRun, replay), (len(replay.moves) // HAND) * HAND
        yield from within(cursor.travel(last_hand), 0, 0.5)
        yield from within(_verdict(replay, cursor, into), 0.5, 1)
        into.offers.append(Offer("review", "Review", replay, cursor.run.pieces, Opens.REVIEW))

    def par(self, start: Start[DokuMode]) -> Thinking[DokuRun]:
        run = DokuRun(start)
        yield from planner.play(run, "score")
        return run

    def review(self, replay: Replay[DokuMode], into: Review) -> Thinking[None]:
        risky = not replay.start.mode.placeable_hands
        into.legend = (
            "The line is the risk that a new hand could not be placed."
            if risky
            else "Each move is outlined before it is made."
        )
        cursor = Cursor(DokuRun, replay)
        run = cursor.run
        seen = [run.board]
        while cursor.step():
            placed = run.news.pop()
            assert isinstance(placed, Placement)
            sketch = Sketch(placed.piece.cells)
            into.notes[run.pieces - 1] = Advice(f"Move {run.pieces}.", (sketch,), placed.piece.slot)
            seen.append(run.board)
            yield 0
        into.notes[run.pieces] = Advice("The end.")
        for pieces, board in enumerate(seen if risky else ()):
            hands = yield from within(risk(board), pieces / len(seen), (pieces + 1) / len(seen))
            note = into.notes[pieces]
            into.notes[pieces] = note._replace(text=f"{note.text} Risk here: {percent(hands)}.")
            into.graph.append((hands / HANDS) ** 0.5)  # the root makes a small risk visible
            yield (pieces + 1) / len(seen)


def _verdict(replay: Replay[DokuMode], cursor: Cursor[DokuRun], into: Debrief) -> Thinking[None]:
    """Takes a cursor at the start of the last hand, and leaves it at the end."""
    run, dealt_at, dealt_on = cursor.run, cursor.used, cursor.run.board
    stages = [(run.board, _left(run))]
    while cursor.step():
        stages.append((run.board, _left(run)))
    if run.finished or not run.over:
        return
    for made, (board, kinds) in reversed(list(enumerate(stages))):
        if kinds and (steps := (yield from within(solve(board, kinds), 0, 0.3))):
            last_chance = dealt_at + made
            into.findings.append(
                f"That hand could still be placed until move {last_chance + 1}, "
                f"its {('first', 'second')[made]} piece."
            )
            solution = yield from within(_solved(replay, last_chance, steps), 0.3, 1)
            caption = (
                f"This is the solution: your run up to move {last_chance}, "
                "then a way to place the rest of the hand. Step on to see it."
            )
            into.offers.append(
                Offer("solution", "Solution", solution, last_chance, Opens.REVIEW, caption=caption)
            )
            into.offers.append(
                Offer("retry", "Retry the hand", replay, dealt_at, Opens.RETRY, dealt_at + HAND)
            )
            return
    if not stages[0][1]:
        into.findings.append("No hand at all could be placed on that board.")
    elif run.mode.placeable_hands:  # a position's own hand, which no chance dealt
        into.findings.append("That hand could not be placed.")
    else:
        chance = percent((yield from within(risk(dealt_on), 0.3, 1)))
        article = "an" if chance.startswith(("8", "11%", "18%")) else "a"
        into.findings.append(
            f"That hand could not be placed; you had left {article} {chance} chance of such a hand."
        )


def _solved(
    replay: Replay[DokuMode], pieces: int, steps: Sequence[Step]
) -> Thinking[Replay[DokuMode]]:
    cursor = Cursor(DokuRun, replay)
    yield from cursor.travel(pieces)
    run = cursor.run
    for kind, turns, row, column in steps:
        run.place(_slot_of(run, kind), turns, row, column)
    return replay._replace(moves=replay.moves[:pieces] + run.moves, standing=Standing.PROGRAM)


def _put_back(held: Held, whole_hand: bool) -> Advice:
    """It points at no slot, so it goes away as soon as the choice changes."""
    fits = "the whole hand" if whole_hand else "more of the hand"
    name = DRAWINGS[held.kind].name
    return Advice(f"Put the {name} back with {{undo}}: {fits} fits if another piece goes first.")


def _why(run: DokuRun, steps: Sequence[Step], for_score: bool) -> str:
    """The reason to give for a hint, found by playing its plan out."""
    if len(steps) < len(_left(run)):
        return "The whole hand no longer fits; this places the most."
    hinted, *later = (Held(1, kind, turns).at(row, column) for kind, turns, row, column in steps)
    board = run.board | hinted.mask
    if lines := boards.full_lines(board):
        keeps = ", and keeps the streak" if run.streak else ""
        return f"It clears {speech.named(lines)} for {points(len(lines), run.streak + 1)}{keeps}."
    # Nothing has cleared before the first of these that does, so it fits without the other.
    clearers = [(DRAWINGS[piece.kind].name, piece.mask) for piece in later]
    for name, mask in *clearers, ("rest of the hand", boards.union(it.mask for it in later)):
        if lines := boards.full_lines(board | mask):
            if helped := [line for line in lines if line & hinted.mask]:
                return f"It sets up the {name} to clear {speech.named(helped)}."
            return f"It leaves room for the {name} to clear {speech.named(lines)}."
    if for_score:
        touched = (line for line in boards.LINES if line & hinted.mask)
        fullest = max(touched, key=lambda line: (line & board).bit_count())
        blocks = (fullest & board).bit_count()
        return f"It brings {speech.named([fullest])} to {blocks} of {SIZE} blocks."
    if later:
        return "It leaves room for the rest of the hand."
    kinds = sum(boards.fits_somewhere(board, kind) for kind in KINDS)
    how_many = "any" if kinds == len(KINDS) else kinds
    return f"It leaves room for {how_many} of the {len(KINDS)} pieces."
