"""The positions that places and Hold lead to, without those from which a goal is out of reach.

Work is counted in positions, one for each place tried, so every device gives the same answer.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.drop.coach import bitboard, reach, routes
from game.drop.coach.aims import aim_at
from game.drop.coach.bitboard import DOORWAY, STRIDE, UNDER_RIM
from game.drop.coach.evaluation import SAFETY
from game.drop.coach.routes import Stance
from game.drop.rules.garbage import WaitingAttack
from game.drop.rules.moves import Presses
from game.drop.rules.pieces import KINDS, Piece
from game.drop.rules.run import DropRun
from game.drop.rules.scoring import Spin, Streak
from game.drop.rules.well import Well
from game.kit.core.goal import Goal
from game.kit.core.thinking import Thinking, UndecidedError

_SLICE = 12  # positions that have had their distance worked out

# Which places are tried first. The rest of the cost is the bot's opinion of the stack.
_CELL_TO_FILL = 40
_HOLD = 15
_TUCK = 40

APPEARING = {kind: bitboard.of_piece(Piece.appearing(kind)) for kind in KINDS}


class Problem(NamedTuple):
    """All that matters of a run that is under way."""

    goal: Goal  # what is left of it
    well: Well
    stance: Stance
    hold: str
    can_hold: bool
    queue: str
    # These matter only in Versus, where garbage can wait.
    waiting: tuple[WaitingAttack, ...] = ()
    time: int = 0
    hard_drop_time: int = 0  # the first moment at which the guard allows a hard drop
    momentum: Streak = Streak()

    @classmethod
    def of(cls, run: DropRun) -> "Problem":
        if not run.goal:
            raise ValueError("the run has no goal")
        field, timer = run.playfield, run.playfield.lock_timer
        stance = Stance(field.piece, field.spin, None if timer.left else timer.lowest)
        goal = run.goal.after(lines=run.lines)
        if goal.kind == "lines" and run.lines >= run.goal.amount:  # it began with enough
            goal = goal._replace(amount=0)
        problem = cls(
            goal, field.well, stance, field.hold or "", field.can_hold, field.dealer.queue
        )
        if not field.garbage.waiting:
            return problem
        return problem._replace(
            waiting=tuple(field.garbage.waiting),
            time=run.time,
            hard_drop_time=max(run.time, field.guarded_until),
            momentum=field.scorer.streak,
        )


class Step(NamedTuple):
    hold: bool  # press Hold first
    kind: str
    cells: int
    spin: bool  # it must lock as a full spin
    presses: Presses | None = None  # None if any route will do
    lock_time: int = 0  # it must not lock sooner, so that garbage has time to become due


class Garbage(NamedTuple):
    """How many rows still wait, and what decides whether they rise or are cancelled."""

    rows: int = 0
    time: int = 0
    momentum: Streak = Streak()


class Node(NamedTuple):
    """The moment after a lock."""

    stack: int
    kind: str  # in play
    hold: str
    dealt: int  # from the queue
    cleared: int
    budget: int  # pieces that may still be placed
    garbage: Garbage = Garbage()


class Branch(NamedTuple):
    cost: int
    step: Step
    node: Node | None  # None once the goal is met


Key = tuple[int | str | Garbage, ...]


def cost_of(stack: int, cells: int, distance: int) -> int:
    """How unpromising it is that a piece on `cells` has left that stack."""
    return _CELL_TO_FILL * distance + SAFETY.stack_cost(stack) + cells.bit_length() // STRIDE


class Tree:
    def __init__(self, problem: Problem, limit: int) -> None:
        self.positions = 0
        self._problem, self._limit = problem, limit
        self._aim = aim_at(problem.goal)
        self._root: Node | None = None
        self._crowded = False  # some stack has reached the doorway

    def roots(self) -> Iterator[Node]:
        """The present moment, with each budget that is worth a search."""
        _, well, stance, hold, _, queue, *_ = self._problem
        stack, pieces = bitboard.of_well(well), stance.piece.kind + hold + queue
        for budget in self._aim.budgets(stack, len(pieces)):
            self._count(1)
            if self._aim.distance(stack, 0, budget, pieces[: budget + 1]) is not None:
                self._root = Node(stack, stance.piece.kind, hold, 0, 0, budget)
                yield self._root

    def key(self, node: Node) -> Key:
        """Which of the next two pieces is in play matters only if one might not fit the doorway."""
        stack, kind, hold, dealt, cleared, budget, garbage = node
        if self._crowded:
            return node
        if not hold:
            hold, dealt = self._problem.queue[dealt : dealt + 1], dealt + 1
        return stack, min(kind, hold), max(kind, hold), dealt, cleared, budget, garbage

    def branches(self, node: Node) -> Thinking[list[Branch]]:
        """Each step after which the goal is met or may yet be, the most promising first."""
        aim, budget = self._aim, node.budget - 1
        barred, solid = aim.out_of_bounds(node.stack, node.budget), bitboard.shadow(node.stack)
        spins = self._problem.goal.kind == "spin"
        found: list[Branch] = []
        for held, kind, hold, dealt in self._choices(node):
            places = yield from self._places(node, held, kind)
            coming, hold, dealt = self._next_piece(hold, dealt)
            kinds = self._kinds_within(budget, coming, hold, dealt)
            allowed = [cells for cells in places if not cells & barred]
            self._count(len(allowed) + 1)
            for number, cells in enumerate(allowed, 1):
                stack, lines = bitboard.cleared(node.stack | cells)
                cleared, cost = node.cleared + lines, _HOLD * held + _TUCK * bool(cells & solid)
                if aim.is_met(stack, cleared, lines, places[cells]):
                    found.append(Branch(cost, Step(held, kind, cells, spins), None))
                elif budget and cells & UNDER_RIM:
                    self._crowded |= bool(stack & DOORWAY)
                    distance = aim.distance(stack, cleared, budget, kinds)
                    if distance is not None and not stack & APPEARING[coming]:
                        cost += cost_of(stack, cells, distance)
                        after = Node(stack, coming, hold, dealt, cleared, budget)
                        found.append(Branch(cost, Step(held, kind, cells, False), after))
                    if not number % _SLICE:
                        yield self.positions / self._limit
            yield self.positions / self._limit
        return sorted(found, key=lambda it: (it.node is not None, it.cost))

    def _choices(self, node: Node) -> Iterator[tuple[bool, str, str, int]]:
        """Without Hold and with it: the piece to place, the one in the box, and how many dealt."""
        _, kind, hold, dealt, *_ = node
        yield False, kind, hold, dealt
        is_root = node is self._root
        swapped = hold or self._problem.queue[dealt : dealt + 1]
        # Swapping like for like does something only to a piece that has been steered.
        if swapped and (self._problem.can_hold if is_root else hold != kind):
            yield True, swapped, kind, dealt + (not hold)

    def _next_piece(self, hold: str, dealt: int) -> tuple[str, str, int]:
        """After a lock: the piece that appears, the one in the box, and how many are dealt."""
        queue = self._problem.queue
        return (queue[dealt], hold, dealt + 1) if dealt < len(queue) else (hold, "", dealt)

    def _kinds_within(self, budget: int, coming: str, hold: str, dealt: int) -> str:
        """The pieces that could be among the next so many to be placed."""
        return (coming + hold + self._problem.queue[dealt : dealt + budget])[: budget + 1]

    def _places(self, node: Node, held: bool, kind: str) -> Thinking[dict[int, Spin]]:
        well, stance = self._problem.well, self._problem.stance
        if held or node is not self._root:
            return reach.places(node.stack, kind)
        if stance.spent_from is None and not stance.spin:
            return reach.places(node.stack, kind, stance.piece)
        # The quick way knows nothing of timers, or of a spin that has been made already.
        places: dict[int, Spin] = {}
        for cells, spin, _ in routes.search(well, stance):
            if places.get(cells) != "full":
                places[cells] = spin
            yield 0
        return places

    def _count(self, positions: int) -> None:
        self.positions += positions
        if self.positions > self._limit:
            raise UndecidedError(
                "the solver does not know whether the goal can be met: "
                f"it stops at its limit of {self._limit:,} positions"
            )
