"""Hints: which piece, then where, and a reason that is true."""

from collections.abc import Sequence
from functools import partial

from game.doku.coach import planner
from game.doku.coach.goals import Search, task_of
from game.doku.rules import board as boards
from game.doku.rules.dealing import HAND
from game.doku.rules.held import Held
from game.doku.rules.pieces import DRAWINGS, KINDS, SIZE
from game.doku.rules.placements import Step
from game.doku.rules.run import DokuRun, points
from game.doku.ui import speech
from game.kit.advice import Advice, Sketch
from game.kit.core.thinking import Thinking, UndecidedError, within

_LONGEST_REASON = 76  # letters; a goal's solution may clear more lines than there is room to name


def for_hand(run: DokuRun, for_score: bool) -> Thinking[list[Advice]]:
    left = run.hand
    last_hand = run.pieces // HAND + 1 == run.mode.hands
    style = "score" if for_score else "safety"
    plan = partial(planner.plan, run.board, left, run.streak, style, last_hand=last_hand)
    held = run.held if run.chosen else None
    steps = yield from plan(first=held.kind if held else None)
    if held and run.mode.undo and len(steps) < len(left):
        most = len((yield from within(plan(), 1, 1)))
        if most > len(steps):
            fits = "the whole hand" if most == len(left) else "more of the hand"
            return _put_back(held, f"{fits} fits if another piece goes first")
    return _pointing_at(run, steps[0], _why(run, steps, for_score or last_hand))


def for_goal(run: DokuRun) -> Thinking[list[Advice]]:
    back = " Go back with {undo}." * (run.mode.undo and run.pieces > 0)
    try:
        steps = yield from Search(task_of(run)).steps()
    except UndecidedError:
        return [Advice(f"There are too many ways to tell if the goal can be met.{back}")]
    if not steps:
        return [Advice(f"The goal cannot be met from here.{back}")]
    if run.held and run.chosen and run.held.kind != steps[0].kind:
        return _put_back(run.held, "the goal needs another piece first")
    reason = "That meets the goal." if len(steps) == 1 else _clear(run, steps[: len(run.hand)])
    if not 0 < len(reason) <= _LONGEST_REASON:
        reason = "It keeps the goal within reach."
    advice = _pointing_at(run, steps[0], reason)
    return advice[-1:] if len(run.hand) == 1 else advice


def _pointing_at(run: DokuRun, step: Step, reason: str) -> list[Advice]:
    slot, piece = run.chosen or run.tray.index(step.kind) + 1, _piece(step)
    which = Advice(f"Play the {DRAWINGS[step.kind].name} next. Ask again for where.", slot=slot)
    cover = f"Cover {speech.covered(piece.mask)}."
    where = Advice(f"Put it here. {reason}", (Sketch(piece.cells),), slot, unseen=cover)
    return [where] if run.chosen else [which, where]


def _put_back(held: Held, reason: str) -> list[Advice]:
    """It points at no slot, so it goes away as soon as the choice changes."""
    return [Advice(f"Put the {DRAWINGS[held.kind].name} back with {{undo}}: {reason}.")]


def _piece(step: Step) -> Held:
    return Held(1, step.kind, step.turns).at(step.row, step.column)


def _why(run: DokuRun, steps: Sequence[Step], for_score: bool) -> str:
    """The reason to give for a hint, found by playing its plan out."""
    if len(steps) < len(run.hand):
        return "The whole hand no longer fits; this places the most."
    if clear := _clear(run, steps):
        return clear
    hinted = _piece(steps[0])
    board = run.board | hinted.mask
    if for_score:
        touched = (line for line in boards.LINES if line & hinted.mask)
        fullest = max(touched, key=lambda line: (line & board).bit_count())
        blocks = (fullest & board).bit_count()
        return f"It brings {speech.named([fullest])} to {blocks} of {SIZE} blocks."
    if len(steps) > 1:
        return "It leaves room for the rest of the hand."
    kinds = sum(boards.fits_somewhere(board, kind) for kind in KINDS)
    how_many = "any" if kinds == len(KINDS) else kinds
    return f"It leaves room for {how_many} of the {len(KINDS)} pieces."


def _clear(run: DokuRun, steps: Sequence[Step]) -> str:
    """What the first step does for the hand's first clear, if the steps have one."""
    hinted, *later = map(_piece, steps)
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
    return ""
