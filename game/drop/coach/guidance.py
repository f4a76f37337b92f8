"""Puts a move into words for a hint, and asks the solver for hints in a run that has a goal."""

from collections.abc import Iterator
from itertools import groupby

from game.drop.coach import bitboard, routes, solver
from game.drop.coach.routes import PieceState
from game.drop.coach.tree import Problem, Step
from game.drop.rules.moves import DIRECTIONS, Presses
from game.drop.rules.pieces import Piece
from game.drop.rules.well import Well
from game.drop.ui import art
from game.drop.ui.speech import name_of
from game.kit.advice import Advice, Sketch
from game.kit.core.thinking import Thinking, UndecidedError, within
from game.kit.ui.words import counted


def sketch(piece: Piece, label: str = "", colour: str = "accent") -> Sketch:
    return Sketch(art.on_screen(piece), colour, label)


def hint(problem: Problem) -> Thinking[list[Advice]]:
    """Show the first step of a solution, or say that there is none."""
    try:
        steps = yield from solver.solve(problem)
    except UndecidedError:
        return [Advice("There are too many ways to check. Play on, or go back with {undo}.")]
    if not steps:
        return [Advice("The goal cannot be met from here. Go back with {undo}.")]
    return (yield from directions(problem.well, problem.piece_state, steps[0]))


def directions(
    well: Well, now: PieceState, step: Step, timed: bool = False, from_top: Presses | None = None
) -> Thinking[list[Advice]]:
    """Return a hint in two parts: where the piece goes, and then which presses take it there.

    `timed` says that a piece which has landed locks by itself. `from_top` is a route for a newly
    spawned piece. Without one, a route is found from `now`.
    """
    start = spawned = PieceState(well.spawn(step.kind))
    if (presses := from_top) is None:
        start = spawned if step.hold else now
        presses = yield from within(routes.route(well, start, step.cells, step.spin), 1, 1)
    keys = ", ".join([*_in_words(presses), "{hard}"])
    if timed and "floor" in presses:
        keys += ". Be quick: the piece locks half a second after it lands."
    action = "put the piece here"
    if step.spin:
        action = "do a T-spin here"
    elif "floor" in presses and presses[-1] in DIRECTIONS:
        action = "tuck the piece in here"
    sketches = (sketch(bitboard.to_piece(step.kind, step.cells)),)
    where = Advice(f"{action[0].upper()}{action[1:]}. Press Hint again to see how.", sketches)
    how = Advice(f"From {'the top' if start == spawned else 'here'}: {keys}", sketches)
    if not step.hold:
        return [where, how]
    return [
        Advice(f"Hold, then {action}. Press Hint again to see how.", sketches, then=where),
        Advice(f"First press {{hold}}. Then, from the top: {keys}", sketches, then=how),
    ]


def _in_words(presses: Presses) -> Iterator[str]:
    """Name each press, with repeats joined. The app replaces `{action}` with the player's key."""
    for press, repeats in groupby(presses):
        times = len(list(repeats))
        if press == "floor":
            yield "{soft} until it lands"
        elif press == "down":
            yield f"{{soft}} just {counted(times, 'row')}"
        elif press in DIRECTIONS and times > 1:
            yield f"{name_of(press)} {times} times"
        else:
            yield from [name_of(press)] * times
