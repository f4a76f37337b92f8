"""The solver's search tree in Versus, for as long as garbage waits.

A clear cancels garbage, and any other lock lets it rise. Garbage brings rows that can be cleared
too, so the solver's bounds do not hold while some of it waits, and every place is tried. Once none
is left, the search goes on as in any other mode.
"""

from collections.abc import Iterable, Iterator

from game.drop.coach import bitboard, routes
from game.drop.coach.bitboard import SPAWN_AREA, STRIDE, UNDER_RIM
from game.drop.coach.routes import PieceState
from game.drop.coach.tree import SPAWN_CELLS, Branch, Garbage, Node, Problem, Step, Tree, cost_of
from game.drop.rules import attack, scoring
from game.drop.rules.garbage import MOST_RISING
from game.drop.rules.moves import Presses
from game.drop.rules.scoring import Spin
from game.drop.rules.well import CEILING, FULL
from game.kit.core.thinking import Thinking

_FAR_AWAY = 100  # the distance of a goal that cannot be met unless more garbage rises


class GarbageTree(Tree):
    def __init__(self, problem: Problem, limit: int) -> None:
        super().__init__(problem, limit)
        # When each row can rise, and its hole. The oldest row is last.
        self._rows = [(due, hole) for due, rows, hole in problem.waiting[::-1] for _ in range(rows)]

    def roots(self) -> Iterator[Node]:
        problem = self._problem
        stack, kind = bitboard.of_well(problem.well), problem.piece_state.piece.kind
        pieces = len(kind + problem.hold + problem.queue)
        budgets: Iterable[int] = self._aim.budgets(stack, pieces)
        if problem.goal.kind == "empty":  # how many pieces it takes depends on what rises
            budgets = range(1, pieces + 1)
        garbage = Garbage(len(self._rows), problem.time, problem.streak)
        for budget in budgets:
            self._root = Node(stack, kind, problem.hold, 0, 0, budget, garbage)
            yield self._root

    def branches(self, node: Node) -> Thinking[list[Branch]]:
        if not node.garbage.rows:
            return (yield from super().branches(node))
        found: list[Branch] = []
        for held, kind, hold, dealt in self._choices(node):
            coming, hold, dealt = self._next_piece(hold, dealt)
            for (cells, spin), presses in (yield from self._locks(node, held, kind)).items():
                placed, lines = bitboard.cleared(node.stack | cells)
                for stack, garbage in self._outcomes(node.garbage, placed, cells, lines, spin):
                    self._count(1)
                    step = Step(
                        held, kind, cells, spin if spin == "full" else "", presses, garbage.time
                    )
                    cleared, budget = node.cleared + lines, node.budget - 1
                    if self._aim.is_met(stack, cleared, lines, spin):
                        return [Branch(0, step, None)]
                    if budget and cells & UNDER_RIM and not stack & SPAWN_CELLS[coming]:
                        left = garbage if garbage.rows else Garbage()
                        found += self._if_worth_trying(
                            step, Node(stack, coming, hold, dealt, cleared, budget, left)
                        )
                yield self.positions / self._limit
        return sorted(found, key=lambda branch: branch.cost)

    def _locks(
        self, node: Node, held: bool, kind: str
    ) -> Thinking[dict[tuple[int, Spin], Presses | None]]:
        """Return the cells and spin of each possible lock, with its presses if the route matters.

        It matters if a T-spin can clear, because the kind of spin decides how much is cancelled.
        """
        places = yield from self._places(node, held, kind)
        if not any(bitboard.cleared(node.stack | cells)[1] for cells in places if places[cells]):
            return dict.fromkeys(places.items())
        well, piece_state = bitboard.to_well(node.stack), self._problem.piece_state
        if held or node is not self._root:
            piece_state = PieceState(well.spawn(kind))
        locks: dict[tuple[int, Spin], Presses | None] = {}
        for cells, spin, presses in routes.search(well, piece_state):
            locks.setdefault((cells, spin), presses)
            self._count(1)
            yield self.positions / self._limit
        return locks

    def _outcomes(
        self, before: Garbage, stack: int, cells: int, lines: int, spin: Spin
    ) -> Iterator[tuple[int, Garbage]]:
        """Yield each stack and garbage that a lock can leave. A later lock lets more rows rise."""
        award, streak = scoring.score_lock(lines, 1, before.streak, spin, not stack)
        if lines or not cells & UNDER_RIM:
            cancelled = attack.earned(
                lines, spin, award.back_to_back, award.combo, award.perfect_clear
            )
            yield stack, Garbage(max(0, before.rows - cancelled), before.time, streak)
            return
        oldest = self._rows[max(0, before.rows - MOST_RISING) : before.rows][::-1]
        for time in sorted({before.time, *(max(due, before.time) for due, _ in oldest)}):
            holes, raised = [hole for due, hole in oldest if due <= time], stack
            for hole in holes:
                raised = raised << STRIDE | FULL ^ 1 << hole
            if bitboard.height(raised) <= CEILING:
                yield raised, Garbage(before.rows - len(holes), time, streak)

    def _if_worth_trying(self, step: Step, node: Node) -> list[Branch]:
        """Return the branch to that position, or none if the goal is surely out of reach there."""
        stack, coming, hold, dealt, cleared, budget, garbage = node
        self._crowded |= bool(stack & SPAWN_AREA)
        distance, kinds = None, self._kinds_within(budget, coming, hold, dealt)
        if self._problem.goal.kind == "spin" and "T" not in kinds:
            return []
        if budget in self._aim.budgets(stack, budget):  # a perfect clear must fill whole rows
            distance = self._aim.distance(stack, cleared, budget, kinds)
        if distance is None and not garbage.rows:  # garbage may yet bring the goal within reach
            return []
        cost = cost_of(stack, step.cells, _FAR_AWAY if distance is None else distance)
        return [Branch(cost, step, node)]
