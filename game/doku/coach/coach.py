"""BlockDoku's coach: hints, risk, the verdict on a lost run, and par."""

from collections.abc import Sequence

from game.doku.coach import planner
from game.doku.coach.risk import HANDS, risk
from game.doku.modes import DokuMode
from game.doku.rules import board as boards
from game.doku.rules.dealing import HAND
from game.doku.rules.held import Held
from game.doku.rules.news import Placement
from game.doku.rules.pieces import DRAWINGS
from game.doku.rules.run import DokuRun, points
from game.doku.rules.solver import Step, solve
from game.doku.ui import speech
from game.kit.advice import Advice, Sketch
from game.kit.coach import Coach, Debrief, Offer, Opens, Review
from game.kit.core.replay import Cursor, Replay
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
    return run.held.slot if run.held else run.tray.index(kind) + 1


class DokuCoach(Coach[DokuMode, DokuRun]):
    def meter(self, run: DokuRun) -> Thinking[str]:
        return percent((yield from risk(run.board)))

    def hint(self, run: DokuRun, preferences: Preferences) -> Thinking[list[Advice]]:
        hands = run.mode.hands
        steps = yield from planner.plan(
            run.board,
            _left(run),
            run.streak,
            "score" if preferences[HINTS_FOR_SCORE] else "safety",
            first=run.held.kind if run.held else None,
            last_hand=hands is not None and run.pieces // HAND + 1 == hands,
        )
        kind, turns, row, column = steps[0]
        slot = _slot_of(run, kind)
        piece = Held(slot, kind, turns).at(row, column)
        which = Advice(f"Play the {DRAWINGS[kind].name} next. Ask again for where.", slot=slot)
        where = Advice(
            f"Put it here. {_why(run, steps, preferences)}",
            (Sketch(piece.cells),),
            slot,
            unseen=f"Cover {speech.covered(piece.mask)}.",
        )
        return [where] if run.held else [which, where]

    def follow(self, hint: Advice, run: DokuRun) -> Advice | None:
        return hint if hint.slot and run.chosen in (None, hint.slot) else None

    def debrief(self, replay: Replay[DokuMode], into: Debrief) -> Thinking[None]:
        cursor, last_hand = Cursor(DokuRun, replay), (len(replay.moves) // HAND) * HAND
        run, share = cursor.run, 0.2 if replay.start.mode.daily else 1
        yield from within(cursor.travel(last_hand), 0, share / 2)
        yield from within(_verdict(replay, cursor, into), share / 2, share)
        into.offers.append(Offer("review", "Review", replay, run.pieces, Opens.REVIEW))
        if replay.start.mode.daily:
            par = DokuRun(replay.start)
            yield from within(planner.play(par, "score"), share, 1)
            gap = run.score - par.score
            standing = (
                f"{abs(gap):,} {'ahead of' if gap > 0 else 'short of'}" if gap else "level with"
            )
            into.findings.append(f"Par is {par.score:,}: you are {standing} it.")
            into.offers.append(
                Offer("par", "Watch par", replay._replace(moves=par.moves, helped=True))
            )

    def review(self, replay: Replay[DokuMode], into: Review) -> Thinking[None]:
        into.legend = "The line is the risk that a new hand could not be placed."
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
        for pieces, board in enumerate(seen):
            hands = yield from within(risk(board), pieces / len(seen), (pieces + 1) / len(seen))
            note = into.notes.get(pieces, Advice("The end."))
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
            into.offers.append(Offer("solution", "Solution", solution, last_chance, Opens.REVIEW))
            into.offers.append(
                Offer("retry", "Retry the hand", replay, dealt_at, Opens.RETRY, dealt_at + HAND)
            )
            return
    chance = percent((yield from within(risk(dealt_on), 0.3, 1)))
    article = "an" if chance.startswith(("8", "11%", "18%")) else "a"
    into.findings.append(
        f"That hand could not be placed; you had left {article} {chance} chance of such a hand."
        if stages[0][1]
        else "No hand at all could be placed on that board."
    )


def _solved(
    replay: Replay[DokuMode], pieces: int, steps: Sequence[Step]
) -> Thinking[Replay[DokuMode]]:
    cursor = Cursor(DokuRun, replay)
    yield from cursor.travel(pieces)
    run = cursor.run
    for kind, turns, row, column in steps:
        run.place(_slot_of(run, kind), turns, row, column)
    return replay._replace(moves=replay.moves[:pieces] + run.moves, helped=True)


def _why(run: DokuRun, steps: Sequence[Step], preferences: Preferences) -> str:
    """The reason to give for a hint, found by playing its plan out."""
    if len(steps) < len(_left(run)):
        return "The whole hand no longer fits; this places the most."
    board, streak = run.board, run.streak
    for number, (kind, turns, row, column) in enumerate(steps):
        board |= Held(1, kind, turns).at(row, column).mask
        if lines := boards.full_lines(board):
            if number:
                return f"It sets up the {DRAWINGS[kind].name} to clear {speech.named(lines)}."
            keeps = ", and keeps the streak" if streak else ""
            return f"It clears {speech.named(lines)} for {points(len(lines), streak + 1)}{keeps}."
    if preferences[HINTS_FOR_SCORE]:
        return "It builds lines for the next hand to finish."
    return "It leaves room for the rest of this hand and the next."
