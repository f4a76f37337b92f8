"""Whether two puzzles are too alike, even if mirrored or shifted."""

from itertools import product
from typing import NamedTuple

from game.drop.coach import bitboard, solver
from game.drop.coach.tree import Problem
from game.drop.rules.pieces import Cell
from game.kit.core.cells import EMPTY
from game.kit.core.start import Position
from game.kit.core.thinking import answer
from tools.puzzles.drop.study import run_from

_LEAST_DIFFERENCE = 5  # cells, between two boards

Picture = frozenset[Cell]


class Likeness(NamedTuple):
    """What is compared of a puzzle. Each list has it as it is and mirrored, moved to the origin."""

    goal: str
    boards: list[Picture]
    solutions: list[frozenset[Picture]]  # where the pieces go

    @classmethod
    def of(cls, position: Position) -> "Likeness":
        rows = enumerate(reversed(position.board or ()))
        board = [(x, y) for y, row in rows for x, cell in enumerate(row) if cell != EMPTY]
        steps = answer(solver.solve(Problem.of(run_from(position)))) or []
        pieces = [bitboard.to_piece(step.kind, step.cells).cells for step in steps]
        return cls(
            position.goal.kind if position.goal else "",
            [_moved([board], facing)[0] for facing in (1, -1)],
            [frozenset(_moved(pieces, facing)) for facing in (1, -1)],
        )

    def resembles(self, other: "Likeness") -> bool:
        """Whether the boards nearly match, or the goals and solutions of several pieces do."""
        mine = self.solutions[0]
        if self.goal == other.goal and len(mine) > 1 and mine in other.solutions:
            return True
        return any(
            len(self.boards[0] ^ {(x + right, y + up) for x, y in board}) < _LEAST_DIFFERENCE
            for board, right, up in product(other.boards, (-1, 0, 1), (-1, 0, 1))
        )


def _moved(parts: list[list[Cell]], facing: int) -> list[Picture]:
    """Move the parts together to the origin, after mirroring them if `facing` is -1."""
    left = min(facing * x for part in parts for x, _ in part)
    bottom = min(y for part in parts for _, y in part)
    return [frozenset((facing * x - left, y - bottom) for x, y in part) for part in parts]
