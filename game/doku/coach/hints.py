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
            fits = "the whole hand" if most == len(left) else "more of the hand"
            return _advise_putting_back(held, f"{fits} fits if another piece goes first")
    return _advice_for(run, steps[0], _reason(run, steps, for_score or hands_left == 1))


def for_goal(run: DokuRun) -> Thinking[list[Advice]]:
    back = " Go back with {undo}." if run.mode.undo and run.pieces else ""
    try:
        steps = yield from Search(task_of(run)).steps()
    except UndecidedError:
        return [Advice(f"There are too many moves to check, so there is no hint.{back}")]
    if not steps:
        return [Advice(f"The goal cannot be met from here.{back}")]
    if run.held and run.chosen and run.held.kind != steps[0].kind:
        return _advise_putting_back(run.held, "the goal needs another piece first")
    in_hand = steps[: len(run.hand)]
    reason = "That meets the goal." if len(steps) == 1 else _reason_from_clear(run, in_hand)
    if not 0 < len(reason) <= _LONGEST_REASON:
        reason = "It keeps the goal within reach."
    advice = _advice_for(run, steps[0], reason)
    return advice[-1:] if len(run.hand) == 1 else advice


def _advice_for(run: DokuRun, step: Step, reason: str) -> list[Advice]:
    """Return the hint's two stages, which piece and where; or only where, if one is chosen."""
    slot, piece = run.chosen or run.tray.index(step.kind) + 1, _piece(step)
    which = Advice(
        f"Play the {DRAWINGS[step.kind].name} next. Press Hint again to see where.", slot=slot
    )
    cover = f"Cover {speech.cell_names(piece.mask)}."
    where = Advice(f"Put it here. {reason}", (Sketch(piece.cells),), slot, unseen=cover)
    return [where] if run.chosen else [which, where]


def _advise_putting_back(held: Held, reason: str) -> list[Advice]:
    """Return advice that points at no slot, so that it goes as soon as the choice changes."""
    return [Advice(f"Put the {DRAWINGS[held.kind].name} back with {{undo}}: {reason}.")]


def _piece(step: Step) -> Held:
    return Held(1, step.kind, step.turns).at(step.row, step.column)


def _reason(run: DokuRun, steps: Sequence[Step], for_score: bool) -> str:
    """Return the reason to give for the first step, found by playing the plan out."""
    if len(steps) < len(run.hand):
        return "Not all the pieces can fit now. This move fits the most."
    if clear := _reason_from_clear(run, steps):
        return clear
    hinted = _piece(steps[0])
    board = run.board | hinted.mask
    if for_score:
        touched = (line for line in boards.LINES if line & hinted.mask)
        fullest = max(touched, key=lambda line: (line & board).bit_count())
        blocks = (fullest & board).bit_count()
        return f"It brings {speech.line_names([fullest])} to {blocks} of {SIZE} blocks."
    if len(steps) > 1:
        return "It leaves room for the rest of the hand."
    kinds = sum(boards.fits_somewhere(board, kind) for kind in KINDS)
    how_many = "any" if kinds == len(KINDS) else kinds
    return f"It leaves room for {how_many} of the {len(KINDS)} pieces."


def _reason_from_clear(run: DokuRun, steps: Sequence[Step]) -> str:
    """Say how the first step makes or helps the plan's first clear. Return "" if it has none."""
    hinted, *later = map(_piece, steps)
    board = run.board | hinted.mask
    if lines := boards.full_lines(board):
        keeps = ", and keeps the streak" if run.streak else ""
        paid = points(len(lines), run.streak + 1)
        return f"It clears {speech.line_names(lines)} for {paid}{keeps}."
    # No line clears before the first later piece that fills one, so that piece fits here already.
    masks = [(DRAWINGS[piece.kind].name, piece.mask) for piece in later]
    for name, mask in *masks, ("rest of the hand", boards.union(piece.mask for piece in later)):
        if lines := boards.full_lines(board | mask):
            if helped := [line for line in lines if line & hinted.mask]:
                return f"It sets up the {name} to clear {speech.line_names(helped)}."
            return f"It leaves room for the {name} to clear {speech.line_names(lines)}."
    return ""
