"""Finds every solution of a position, and what each piece does in it."""

from typing import NamedTuple

from game.drop.coach import bitboard, routes
from game.drop.coach.routes import PieceState
from game.drop.coach.tree import Branch, Key, Node, Problem, Step, Tree
from game.drop.modes import GAME, IN_PUZZLE
from game.drop.rules.moves import Presses
from game.drop.rules.run import DropRun
from game.drop.rules.solo import SoloRun
from game.drop.rules.well import Well
from game.kit.core.start import Position, Start
from game.kit.core.thinking import answer

# The page searches again after each piece, so all of a puzzle's search must fit in this.
MOST_WORK = 15_000  # positions


class Play(NamedTuple):
    """One piece of a solution."""

    step: Step
    well: Well  # before it
    cleared: list[str]  # the rows

    @property
    def is_roofed(self) -> bool:
        """Whether the place is under an overhang, so that no straight drop gets there."""
        return bool(self.step.cells & bitboard.shadow(bitboard.of_well(self.well)))

    @property
    def presses(self) -> Presses:
        start = PieceState(self.well.spawn(self.step.kind))
        return answer(routes.route(self.well, start, self.step.cells, self.step.spin))

    @property
    def low_presses(self) -> Presses:
        """The presses from the first soft drop on."""
        presses = self.presses
        drops = [index for index, press in enumerate(presses) if press in ("floor", "down")]
        return presses[drops[0] :] if drops else ()


Solution = list[Play]


def run_from(position: Position) -> DropRun:
    return SoloRun(Start(GAME, IN_PUZZLE, 0, position))


def played(well: Well, steps: list[Step]) -> Solution:
    plays = []
    for step in steps:
        after, cleared = well.lock(bitboard.to_piece(step.kind, step.cells))
        plays.append(Play(step, well, list(cleared.values())))
        well = after
    return plays


class Study:
    """An exhaustive search. One that takes more than `MOST_WORK` raises UndecidedError."""

    def __init__(self, position: Position) -> None:
        self.problem = Problem.of(run_from(position))
        self._tree = Tree(self.problem, MOST_WORK)
        self._failed: set[Key] = set()
        self.winning: dict[Node, list[Branch]] = {}  # those that are part of a solution
        # Of the budgets that are enough, the largest allows all that the others do.
        solvable = [root for root in self._tree.roots() if self._explore(root)]
        self.root = solvable[-1] if solvable else None

    def solutions(self) -> list[Solution]:
        paths = self._paths(self.root) if self.root else []
        return [played(self.problem.well, steps) for steps in paths]

    def _explore(self, node: Node) -> bool:
        """Search all that follows a position, and return whether the goal can be met from it."""
        if node not in self.winning and self._tree.key(node) not in self._failed:
            branches = answer(self._tree.branches(node))
            if good := [way for way in branches if way.node is None or self._explore(way.node)]:
                self.winning[node] = good
            else:
                self._failed.add(self._tree.key(node))
        return node in self.winning

    def _paths(self, node: Node) -> list[list[Step]]:
        return [
            [step, *rest]
            for _, step, after in self.winning[node]
            for rest in (self._paths(after) if after else [[]])
        ]
