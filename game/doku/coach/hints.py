"""A hint says which piece to play, then where, with a reason that is always true."""

from collections.abc import Sequence
from functools import partial

from game.doku.coach import planner
from game.doku.coach.goals import Search, task_of
from game.doku.coach.styles import StyleName
from game.doku.rules import board as boards
from game.doku.rules.dealing import HAND
from game.doku.rules.held import Held
from game.doku.rules.pieces import DRAWINGS, KINDS, SIZE
from game.doku.rules.placements import Step
from game.doku.rules.run import DokuRun, points
from game.doku.ui import speech
from game.kit.advice import Advice, Sketch
from game.kit.core.messages import gettext, ngettext, sentences
from game.kit.core.thinking import Thinking, UndecidedError, within

_LONGEST_REASON = 76  # letters; a solution may clear more lines than there is room to name


def for_hand(run: DokuRun, for_score: bool) -> Thinking[list[Advice]]:
    """Return a hint from the best plan for the hand, or say to put the held piece back."""
    left = run.hand
    hands_left = 1 if run.pieces // HAND + 1 == run.mode.hands else None  # only the last matters
    style: StyleName = "score" if for_score else "safety"
    plan = partial(planner.plan, run.board, left, run.streak, style, hands_left=hands_left)
    held = run.held if run.chosen else None
    steps = yield from plan(first=held.kind if held else None)
    if held and run.mode.undo and len(steps) < len(left):
        most = len((yield from within(plan(), 1, 1)))
        if most > len(steps):
            reason = (
                gettext("All your pieces fit if you play another one first.")
                if most == len(left)
                else gettext("More pieces fit if you play another one first.")
            )
            return _advise_putting_back(held, reason)
    return _advice_for(run, steps[0], _reason(run, steps, for_score or hands_left == 1))


def for_goal(run: DokuRun) -> Thinking[list[Advice]]:
    back = gettext("Press {undo} to go back.") if run.mode.undo and run.pieces else ""
    try:
        steps = yield from Search(task_of(run)).steps()
    except UndecidedError:
        no_hint = gettext("There is no hint, because there are too many moves to check.")
        return [Advice(sentences(no_hint, back))]
    if not steps:
        return [Advice(sentences(gettext("You cannot reach the goal from here."), back))]
    if run.held and run.chosen and run.held.kind != steps[0].kind:
        reason = gettext("To reach the goal, play another piece first.")
        return _advise_putting_back(run.held, reason)
    if len(steps) == 1:
        reason = gettext("With this move you reach the goal.")
    else:
        reason = _reason_from_clear(run, steps[: len(run.hand)])
    if not 0 < len(reason) <= _LONGEST_REASON:
        reason = gettext("It is a step towards the goal.")
    advice = _advice_for(run, steps[0], reason)
    return advice[-1:] if len(run.hand) == 1 else advice


def _advice_for(run: DokuRun, step: Step, reason: str) -> list[Advice]:
    """Return the hint's two stages, which piece and where; or only where, if one is chosen."""
    slot, piece = run.chosen or run.tray.index(step.kind) + 1, _piece(step)
    name = DRAWINGS[step.kind].name
    play = gettext("Play the {piece} next. Press Hint again to see where.", piece=name)
    # Translators: "It", here and in the reasons that follow, is the piece.
    put = sentences(gettext("Put it here."), reason)
    cover = gettext("Cover {cells}.", cells=speech.cell_names(piece.mask))
    which, where = Advice(play, slot=slot), Advice(put, (Sketch(piece.cells),), slot, unseen=cover)
    return [where] if run.chosen else [which, where]


def _advise_putting_back(held: Held, reason: str) -> list[Advice]:
    """Return advice that points at no slot, so that it goes as soon as the choice changes."""
    put_back = gettext("Press {undo} to put the {piece} back.", piece=DRAWINGS[held.kind].name)
    return [Advice(sentences(put_back, reason))]


def _piece(step: Step) -> Held:
    return Held(1, step.kind, step.turns).at(step.row, step.column)


def _reason(run: DokuRun, steps: Sequence[Step], for_score: bool) -> str:
    """Return the reason to give for the first step, found by playing the plan out."""
    if len(steps) < len(run.hand):
        return gettext("Not all your pieces can fit now. This move lets you place the most.")
    if clear := _reason_from_clear(run, steps):
        return clear
    hinted = _piece(steps[0])
    board = run.board | hinted.mask
    if for_score:
        touched = (line for line in boards.LINES if line & hinted.mask)
        fullest = max(touched, key=lambda line: (line & board).bit_count())
        blocks = (fullest & board).bit_count()
        name = speech.line_names([fullest])
        return gettext(
            "Then {line} has {blocks} of {size} blocks.", line=name, blocks=blocks, size=SIZE
        )
    if len(steps) > 1:
        return gettext("It leaves room for the rest of your pieces.")
    kinds = sum(boards.fits_somewhere(board, kind) for kind in KINDS)
    if kinds == len(KINDS):
        return gettext("It leaves room for any new piece.")
    return gettext("It leaves room for {some} of the {all} shapes.", some=kinds, all=len(KINDS))


def _reason_from_clear(run: DokuRun, steps: Sequence[Step]) -> str:
    """Say how the first step makes or helps the plan's first clear. Return "" if it has none."""
    hinted, *later = map(_piece, steps)
    board = run.board | hinted.mask
    if lines := boards.full_lines(board):
        clears = ngettext(
            "It clears {lines} for {count} point.",
            "It clears {lines} for {count} points.",
            points(len(lines), run.streak + 1),
            lines=speech.line_names(lines),
        )
        return sentences(clears, gettext("You keep your streak.") if run.streak else "")
    # No line clears before the first later piece that fills one, so that piece fits here already.
    for pieces in *([piece] for piece in later), later:
        if lines := boards.full_lines(board | boards.union(piece.mask for piece in pieces)):
            return _reason_from_later_clear(hinted, pieces, lines)
    return ""


def _reason_from_later_clear(hinted: Held, pieces: Sequence[Held], lines: list[int]) -> str:
    """Say what the hinted piece does for the `lines` that the later `pieces` clear."""
    helped = [line for line in lines if line & hinted.mask]
    names, piece = speech.line_names(helped or lines), DRAWINGS[pieces[0].kind].name
    if len(pieces) > 1 and helped:
        return gettext("It helps your other pieces to clear {lines}.", lines=names)
    if len(pieces) > 1:
        return gettext("It leaves room for your other pieces to clear {lines}.", lines=names)
    if helped:
        return gettext("It helps the {piece} to clear {lines}.", piece=piece, lines=names)
    return gettext("It leaves room for the {piece} to clear {lines}.", piece=piece, lines=names)
