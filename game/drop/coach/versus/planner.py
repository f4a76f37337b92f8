"""The Versus bot's search: a beam over Hold and the Next pieces, kept from one piece to the next.

Each new piece in Next takes the plans one placement further, so all the work goes into one wide
layer. When the well is not as planned, as after garbage, twice the work is spread over all layers.
Work is counted in plans and all arithmetic is on integers, so every device chooses alike.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from game.drop.coach import bitboard
from game.drop.coach.bitboard import DOORWAY, FIRST_COLUMN, STRIDE, UNDER_RIM, WALLS
from game.drop.coach.versus import options
from game.drop.coach.versus.judgement import ATTACK_ROW, CALM_HEIGHT, Weights, stack_cost
from game.drop.rules import attack
from game.drop.rules.garbage import MOST_RISING
from game.drop.rules.pieces import Piece
from game.drop.rules.scoring import Spin
from game.kit.core.thinking import Thinking

_FATAL = 1_000_000


class Sight(NamedTuple):
    """All that a player sees."""

    stack: int
    pieces: str  # the one in play, then Next
    hold: str = ""
    chain: bool = False
    clears: int = 0  # consecutive pieces that cleared
    waiting: int = 0  # rows of garbage
    can_hold: bool = True
    origin: Piece | None = None  # the piece in play, if it may have moved


class Place(NamedTuple):
    kind: str
    cells: int
    spin: Spin


# The stack, the piece that Hold would bring, the chain, the clears in a row, and the rows that
# wait and have risen. Where their holes are is not known, so risen rows only count as height.
_State = tuple[int, str, bool, int, int, int]
# A plain tuple, as thousands are made for each piece. Its cost, the part of that which came from
# its moves, its state, its earlier places, and its last.
_Plan = tuple[int, int, _State, tuple[Place, ...], tuple[str, int, Spin]]
_Stem = tuple[int, _State, tuple[Place, ...]]  # a plan about to be taken further


class Planner:
    def __init__(self, weights: Weights, work: int) -> None:
        """`work` is how many plans are taken one piece further, for each choice."""
        self._weights, self._work = weights, work
        self._plans: list[_Plan] = []  # a heap
        self._made: tuple[Place, ...] = ()  # how the plans that still apply begin
        self._planned = ""  # the pieces that those go on to place
        self._expected: _State | None = None
        self._sight = Sight(0, "")

    def choose(self, sight: Sight) -> Thinking[Place | None]:
        """Where to put the piece in play, or the one that Hold brings. None if neither fits."""
        # With Hold empty, the first two pieces are the same choice as a piece and a held one.
        known = sight.hold + sight.pieces
        spare, arriving = known[0], known[1:] or known
        state = sight.stack, spare, sight.chain, sight.clears, sight.waiting, 0
        is_planned = state == self._expected and sight.can_hold and not sight.origin
        self._sight, self._expected, best = sight, None, None
        if is_planned and self._planned and arriving.startswith(self._planned):
            new = arriving[len(self._planned) :]
            best = yield from self._deepen(self._best_plans(), new, self._work)
        if not best or best[0] > _FATAL // 2:
            best = yield from self._deepen(iter([(0, state, ())]), arriving, 2 * self._work)
        if not best:
            return None
        place = best[3][0] if best[3] else Place(*best[4])
        self._made, self._planned = (place,), known[2:]
        kept = arriving[0] if place.kind == spare else spare
        self._expected = self._after(state, kept, place.cells, place.spin)[1]
        return place

    def _deepen(self, beam: Iterator[_Stem], arriving: str, work: int) -> Thinking[_Plan | None]:
        """Add a layer for each piece. Returns the best of the last layer that has any."""
        best = None
        for number, kind in enumerate(arriving):
            plans: list[_Plan] = []
            costs: dict[int, int] = {}
            width = max(1, work // len(arriving))
            for done, stem in zip(range(width), beam, strict=False):
                self._extend(stem, kind, plans, costs)
                yield (number + done / width) / len(arriving)
            self._plans, self._made, best = plans, (), plans[0] if plans else best
            beam = self._best_plans()
        return best

    def _first_places(self, stack: int, kind: str) -> dict[int, Spin]:
        sight = self._sight
        if kind == sight.pieces[0]:
            return options.every(stack, kind, sight.origin)
        return options.every(stack, kind) if sight.can_hold else {}

    def _best_plans(self) -> Iterator[_Stem]:
        """The cheapest first, and only one of those that come to the same."""
        plans, made, seen = self._plans, self._made, set()
        while plans:
            _, paid, state, earlier, last = heappop(plans)
            if earlier[: len(made)] == made and state not in seen:
                seen.add(state)
                yield paid, state, (*earlier[len(made) :], Place(*last))

    def _extend(
        self, stem: _Stem, arriving: str, plans: list[_Plan], costs: dict[int, int]
    ) -> None:
        """Add a plan for each place of either piece. `costs` has the stacks judged so far."""
        paid, state, earlier = stem
        weights, (stack, spare, chain, _, waiting, risen) = self._weights, state
        places = options.promising if earlier else self._first_places
        rising = min(waiting, MOST_RISING)
        for kind, kept in {(arriving, spare): 0, (spare, arriving): 0}:
            held = weights.held_t if kept == "T" else weights.held_i if kept == "I" else 0
            quiet = paid + weights.wasted_t * (kind == "T")
            for cells, spin in places(stack, kind).items():
                placed = stack | cells
                if (placed + FIRST_COLUMN) & WALLS:
                    price, after = self._after(state, kept, cells, spin)
                    placed, lift = after[0], risen
                    price += paid if spin else quiet
                    cost = held + weights.chain * after[2] + weights.combo * after[3]
                else:
                    price, lift = quiet, risen + rising
                    after = placed, kept, chain, 0, waiting - rising, lift
                    cost = held + weights.chain * chain
                height = -(-placed.bit_length() // STRIDE) + lift + after[4]
                cost += weights.height * height
                price += weights.standing * height
                if height > CALM_HEIGHT:
                    excess = (height - CALM_HEIGHT) ** 2
                    cost += weights.high * excess
                    price += weights.lingering * excess // 10
                    if placed << STRIDE * lift & DOORWAY or not cells << STRIDE * risen & UNDER_RIM:
                        price += _FATAL
                if (judged := costs.get(placed)) is None:
                    judged = costs[placed] = stack_cost(weights, placed)
                heappush(plans, (price + cost + judged, price, after, earlier, (kind, cells, spin)))

    def _after(self, state: _State, kept: str, cells: int, spin: Spin) -> tuple[int, _State]:
        """What a placement's clear costs, and the state that it leaves."""
        weights, (stack, _, chain, clears, waiting, risen) = self._weights, state
        stack, lines = bitboard.cleared(stack | cells)
        if not lines:
            rising = min(waiting, MOST_RISING)
            return 0, (stack, kept, chain, 0, waiting - rising, risen + rising)
        is_hard = lines >= 4 or bool(spin)
        rows = attack.earned(lines, spin, chain and is_hard, clears, not (stack or risen))
        table = weights.spins if spin else weights.clears
        price = weights.mini if spin == "mini" else table[min(lines, len(table)) - 1]
        after = stack, kept, is_hard, clears + 1, max(0, waiting - rows), risen
        return price - ATTACK_ROW * rows, after
