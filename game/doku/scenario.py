"""Plays BlockDoku's scenarios, the JSON that `python3 -m game run` reads."""

from game.doku.modes import GOALS
from game.doku.rules.pieces import KINDS, SIZE
from game.doku.rules.run import DokuRun, read_move
from game.kit.core.cells import plain
from game.kit.core.goal import read_goal
from game.kit.core.start import Position
from game.kit.core.thinking import answer
from game.kit.core.validation import Fields, InputError, Json, JsonValue, sequence


def read_position(scenario: Fields) -> Position:
    board = plain(scenario.rows("board", SIZE), KINDS) if "board" in scenario else None
    return Position(board, scenario.letters("queue", KINDS), goal=read_goal(scenario, GOALS))


def play(scenario: Fields, run: DokuRun) -> None:
    for number, move in enumerate(scenario.items("moves"), 1):
        try:
            run.apply(read_move(*sequence(move, "moves", 4)))
        except InputError as error:
            raise InputError(f"Cannot play move {number}. {error}") from None


def analyse(run: DokuRun) -> Json:
    from game.doku.coach.risk import risk
    from game.doku.rules.solver import placeable

    return {"placeable": placeable(run.board, run.hand), "risk": answer(risk(run.board))}


def solution(run: DokuRun) -> JsonValue:
    """Return moves that meet the goal, each as `[slot, turns, row, column]`, or None."""
    from game.doku.coach.goals import solve

    if (moves := answer(solve(run))) is None:
        return None
    return [[code // 4 + 1, code % 4, *divmod(cell, SIZE)] for code, cell in moves]
