"""The Versus bot's search: a beam over Hold and the Next pieces, kept from one piece to the next.

Each new piece in Next takes the plans one placement further, so all the work goes into one wide
layer. When the well is not as planned, as after garbage, twice the work is spread over all layers,
in twice the time. Work is counted in plans and all arithmetic is on integers, so every device
chooses alike, unless a `Clock` runs out first. The best plans are extended first, so stopping early
only narrows the beam.
"""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import islice
from typing import NamedTuple

from game.drop.coach import bitboard
from game.drop.coach.bitboard import FIRST_COLUMN, SPAWN_AREA, STRIDE, UNDER_RIM, WALLS
from game.drop.coach.versus import options
from game.drop.coach.versus.judgement import ATTACK_ROW, CALM_HEIGHT, Weights, stack_cost
from game.drop.rules import attack
from game.drop.rules.garbage import MOST_RISING
from game.drop.rules.pieces import Piece
from game.drop.rules.scoring import Spin, Streak
from game.kit.core.thinking import Thinking

_FATAL = 1_000_000
_SHALLOWEST = 2  # pieces in a plan, however late the search is
# A layer with fewer stems than this would hardly change the choice, so it may overrun the clock.
_NARROW = 4
_LONGEST_OVERRUN = 2  # on the clock

Clock = Callable[[], float]  # how much of the time for a choice has gone: at 1 it is up


def no_hurry() -> float:
    return 0


class Situation(NamedTuple):
    """What the bot chooses from: all that a player can see, and no more."""

    stack: int
    pieces: str  # the one in play, then Next
    hold: str = ""
    streak: Streak = Streak()
    waiting: int = 0  # rows of garbage
    can_hold: bool = True
    origin: Piece | None = None  # the piece in play, if it may have moved


class Place(NamedTuple):
    kind: str
    cells: int
    spin: Spin


# The stack, the piece that Hold would bring, back-to-back, the combo, and the garbage rows that
# wait and that have risen. Their holes are not known, so risen rows only count as height.
_State = tuple[int, str, bool, int, int, int]
# A plain tuple, as thousands are made for each piece. Its cost, the part of that which came from
# its moves, its state, its earlier places, and its last.
_Plan = tuple[int, int, _State, tuple[Place, ...], tuple[str, int, Spin]]
_Stem = tuple[int, _State, tuple[Place, ...]]  # a plan to extend: its moves' cost, state and places


class Planner:
    def __init__(self, weights: Weights, work: int, restart_time: float = 2) -> None:
        """`work` is how many plans are taken one piece further, for each choice.

        A search that has no plans to go on from may run until the clock shows `restart_time`.
        """
        self._weights, self._work, self._restart_time = weights, work, restart_time
        self._plans: list[_Plan] = []  # a heap
        self._made: tuple[Place, ...] = ()  # the last move, which plans must begin with to apply
        self._planned = ""  # the pieces that those plans go on to place
        self._expected: _State | None = None
        self._situation = Situation(0, "")
        self._unfinished: Iterator[int] = iter(())  # the rest of the last layer's work

    def choose(self, situation: Situation, clock: Clock = no_hurry) -> Thinking[Place | None]:
        """Return a place for the piece in play or the one from Hold, or None if neither fits."""
        # With Hold empty, the first two pieces are the same choice as a piece and a held one.
        known = situation.hold + situation.pieces
        spare, arriving = known[0], known[1:] or known
        combo, back_to_back = situation.streak
        state = situation.stack, spare, back_to_back, combo, situation.waiting, 0
        is_planned = state == self._expected and situation.can_hold and not situation.origin
        self._situation, self._expected, self._unfinished, best = situation, None, iter(()), None
        if is_planned and self._planned and arriving.startswith(self._planned):
            new, kept_plans = arriving[len(self._planned) :], _stems(self._plans, self._made)
            best = yield from self._deepen(kept_plans, new, self._work, clock)
        if not best or best[0] > _FATAL // 2:  # no kept plan survives, so start again
            self._planned = ""
            root: Iterator[_Stem] = iter([(0, state, ())])
            best = yield from self._deepen(
                root, arriving, 2 * self._work, lambda: clock() / self._restart_time
            )
        if not best:
            return None
        *_, earlier, last = best
        place = earlier[0] if earlier else Place(*last)
        self._made, self._planned = (place,), self._planned[1:]
        kept = arriving[0] if place.kind == spare else spare
        self._expected = self._after(state, kept, place.cells, place.spin)[1]
        return place

    def ponder(self) -> Thinking[None]:
        """Finish the layer that the clock cut short, so that the next choice has more plans."""
        if self._expected and not self._expected[-1]:  # rising garbage would void them
            for _ in self._unfinished:
                yield 1

    def _deepen(
        self, beam: Iterator[_Stem], arriving: str, work: int, clock: Clock
    ) -> Thinking[_Plan | None]:
        """Extend the beam by each arriving piece. Return the best plan among the longest.

        The layers share the time evenly. If it is too short for that, the last are left out.
        """
        best, layers = None, len(arriving)
        for number, kind in enumerate(arriving):
            plans: list[_Plan] = []
            width = max(1, work // layers)
            self._made, self._unfinished = (), self._layer(beam, kind, width, plans)
            for done in self._unfinished:
                yield (number + done / width) / layers
                if clock() >= (_LONGEST_OVERRUN if done + 1 < _NARROW else (number + 1) / layers):
                    break
            self._plans, self._planned = plans, self._planned + kind
            best, beam = plans[0] if plans else best, _stems(plans)
            if clock() >= 1 and len(self._planned) >= _SHALLOWEST:
                break
        return best

    def _layer(
        self, beam: Iterator[_Stem], arriving: str, width: int, plans: list[_Plan]
    ) -> Iterator[int]:
        """Extend one stem at each step, but none that a move made meanwhile has ruled out."""
        costs: dict[int, int] = {}
        for done, stem in enumerate(islice(beam, width)):
            if stem[2][: len(self._made)] == self._made:
                self._extend(stem, arriving, plans, costs)
                yield done

    def _first_places(self, stack: int, kind: str) -> dict[int, Spin]:
        """Return all the places for a plan's first piece, which is the one really played."""
        situation = self._situation
        if kind == situation.pieces[0]:
            return options.every(stack, kind, situation.origin)
        return options.every(stack, kind) if situation.can_hold else {}

    def _extend(
        self, stem: _Stem, arriving: str, plans: list[_Plan], costs: dict[int, int]
    ) -> None:
        """Push onto `plans` a plan for each place of the arriving piece and of the spare one.

        A plan's `price` is what its moves cost, and is carried forward. The rest of its cost rates
        only the state that it ends in. `costs` remembers the stacks that have been rated.
        """
        paid, state, earlier = stem
        weights, (stack, spare, back_to_back, _, waiting, risen) = self._weights, state
        places = options.promising if earlier else self._first_places
        rising = min(waiting, MOST_RISING)
        for kind, kept in dict.fromkeys([(arriving, spare), (spare, arriving)]):
            held = weights.held_t if kept == "T" else weights.held_i if kept == "I" else 0
            without_spin = paid + weights.wasted_t if kind == "T" else paid
            for cells, spin in places(stack, kind).items():
                placed = stack | cells
                if (placed + FIRST_COLUMN) & WALLS:  # a row is full
                    price, after = self._after(state, kept, cells, spin)
                    price += paid if spin else without_spin
                else:  # what `_after` would give, without the time of a call
                    price = without_spin
                    after = placed, kept, back_to_back, 0, waiting - rising, risen + rising
                placed, _, has_back_to_back, combo, still_waiting, lift = after
                height = (placed.bit_length() + STRIDE - 1) // STRIDE + lift + still_waiting
                cost = held + weights.combo * combo + weights.height * height
                if has_back_to_back:
                    cost += weights.back_to_back
                price += weights.height_each_piece * height
                if height > CALM_HEIGHT:
                    excess = (height - CALM_HEIGHT) ** 2
                    cost += weights.high * excess
                    price += weights.high_each_piece * excess // 10
                    blocks_spawn = placed << STRIDE * lift & SPAWN_AREA
                    if blocks_spawn or not cells << STRIDE * risen & UNDER_RIM:
                        price += _FATAL
                if (judged := costs.get(placed)) is None:
                    judged = costs[placed] = stack_cost(weights, placed)
                heappush(plans, (price + cost + judged, price, after, earlier, (kind, cells, spin)))

    def _after(self, state: _State, kept: str, cells: int, spin: Spin) -> tuple[int, _State]:
        """Return the cost of a piece's clear, less the worth of its attack, and the new state."""
        weights, (stack, _, back_to_back, combo, waiting, risen) = self._weights, state
        stack, lines = bitboard.cleared(stack | cells)
        if not lines:
            rising = min(waiting, MOST_RISING)
            return 0, (stack, kept, back_to_back, 0, waiting - rising, risen + rising)
        is_difficult, is_perfect = lines >= 4 or bool(spin), not (stack or risen)
        rows = attack.earned(lines, spin, back_to_back and is_difficult, combo, is_perfect)
        table = weights.spins if spin else weights.clears
        price = weights.mini if spin == "mini" else table[min(lines, len(table)) - 1]
        after = stack, kept, is_difficult, combo + 1, max(0, waiting - rows), risen
        return price - ATTACK_ROW * rows, after


def _stems(plans: list[_Plan], made: tuple[Place, ...] = ()) -> Iterator[_Stem]:
    """Yield what follows `made` in the plans, the cheapest first, and only once for each state."""
    seen = set()
    while plans:
        _, paid, state, earlier, last = heappop(plans)
        if earlier[: len(made)] == made and state not in seen:
            seen.add(state)
            yield paid, state, (*earlier[len(made) :], Place(*last))
