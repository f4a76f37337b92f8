"""What the solver knows of each goal: when it is met, and when it is surely out of reach.

A bound may only rule out what is impossible. A clear joins what its row kept apart, so no bound
gives up on a hole just because it is sealed.
"""

from collections.abc import Iterable

from game.drop.coach import bitboard, reach
from game.drop.coach.bitboard import FIRST_COLUMN, STRIDE, WALLS
from game.drop.rules.scoring import Spin
from game.drop.rules.well import FULL, WIDTH
from game.kit.core.goal import Goal

_BLOCKS = 4  # of a piece
_CELLS = WALLS - FIRST_COLUMN
_EVEN_COLUMNS = FIRST_COLUMN * 0b0101010101
_QUICK = 3  # pieces whose every place is soon tried
_FEW = 6  # pieces; with more, nearly every hole can be dug out, and asking is wasted


class Lines:
    """Clear so many lines. The other aims refine it.

    A budget is how many more pieces may be placed, and `kinds` are those that could be among them.
    """

    def __init__(self, amount: int) -> None:
        self.amount = amount

    def budgets(self, stack: int, pieces: int) -> Iterable[int]:
        """One search for each, in turn."""
        return [pieces]

    def is_met(self, stack: int, cleared: int, lines: int, spin: Spin) -> bool:
        """By a piece that left `stack` and cleared `lines`, which makes `cleared` in all."""
        return cleared >= self.amount

    def out_of_bounds(self, stack: int, budget: int) -> int:
        """The cells that the next piece must keep off."""
        return 0

    def distance(self, stack: int, cleared: int, budget: int, kinds: str) -> int | None:
        """Roughly how many cells are still to fill. None if the goal cannot be met."""
        return _cells_to_clear(stack, self.amount - cleared, budget, _with_sky(stack))


class TSpin(Lines):
    def budgets(self, stack: int, pieces: int) -> Iterable[int]:
        """Few pieces first, for a short solution. With more, one search is all that fits."""
        return [*range(1, min(pieces, _QUICK + 1)), pieces]

    def is_met(self, stack: int, cleared: int, lines: int, spin: Spin) -> bool:
        return spin == "full" and lines == self.amount

    def distance(self, stack: int, cleared: int, budget: int, kinds: str) -> int | None:
        if "T" not in kinds:
            return None
        sockets = reach.sockets(stack)
        if budget == 1:
            ready = (snug and not self._gaps(stack, cells) for cells, snug, _ in sockets)
            return 0 if any(ready) else None
        if (needed := super().distance(stack, 0, budget, kinds)) is None:
            return None
        # The rest only orders the search: it likes a cradle that is open, or has a small roof.
        solid, distances = bitboard.shadow(stack), [needed + 2 * _BLOCKS]
        for cells, snug, cradled in sockets:
            if cradled and (cells & solid).bit_count() <= 1:
                distances.append(self._gaps(stack, cells) + _BLOCKS * (not snug))
        return min(distances)

    def _gaps(self, stack: int, cells: int) -> int:
        """The cells that are lacking for a T there to clear enough rows."""
        bottom = (cells & -cells).bit_length() // STRIDE * STRIDE
        starts = range(bottom, cells.bit_length(), STRIDE)
        own = sorted([(WIDTH - ((stack | cells) >> at & FULL).bit_count(), at) for at in starts])
        # Rows that were full from the start go with the first piece, wherever they are.
        return _emptiness(own, self.amount - ((stack + FIRST_COLUMN) & WALLS).bit_count())


class Empty(Lines):
    """A budget is exact here, so it tells how many rows are left to clear."""

    def budgets(self, stack: int, pieces: int) -> Iterable[int]:
        blocks = stack.bit_count()
        return (used for used in range(1, pieces + 1) if not (blocks + _BLOCKS * used) % WIDTH)

    def is_met(self, stack: int, cleared: int, lines: int, spin: Spin) -> bool:
        return not stack

    def out_of_bounds(self, stack: int, budget: int) -> int:
        # Empty rows under floating blocks need not be filled, and lift the limit.
        unused = bitboard.height(stack) - _rows_in_use(stack).bit_count()
        return -1 << STRIDE * (_rows_to_empty(stack, budget) + unused)

    def distance(self, stack: int, cleared: int, budget: int, kinds: str) -> int | None:
        rows, in_use = _rows_to_empty(stack, budget), _rows_in_use(stack)
        if in_use.bit_count() > rows or not _evens_out(stack, budget, kinds):
            return None
        if in_use.bit_count() < rows:
            return _cells_to_clear(stack, rows, budget, _with_sky(stack))
        air = in_use * FULL ^ stack
        return _cells_to_clear(stack, rows, budget, air) if _divides(air) else None


def aim_at(goal: Goal) -> Lines:
    return {"lines": Lines, "spin": TSpin, "empty": Empty}[goal.kind](goal.amount)


def _rows_to_empty(stack: int, budget: int) -> int:
    return (stack.bit_count() + _BLOCKS * budget) // WIDTH


def _rows_in_use(cells: int) -> int:
    """The first cell of each row that has any of them."""
    return (cells + _CELLS & WALLS) >> WIDTH


def _with_sky(stack: int) -> int:
    """The empty cells, up to the row above the stack."""
    return ~(stack | WALLS) & (1 << STRIDE * (bitboard.height(stack) + 1)) - 1


def _evens_out(stack: int, budget: int, kinds: str) -> bool:
    """Whether the pieces can leave as many blocks in even columns as in odd, as full rows have.

    J and L always tip the balance by 2, and T can. I can by 4, and the rest never do.
    """
    tilt = abs(2 * (stack & _EVEN_COLUMNS).bit_count() - stack.bit_count()) // 2
    hooks, tees = kinds.count("J") + kinds.count("L"), kinds.count("T")
    if tilt > hooks + tees + 2 * kinds.count("I"):
        return False
    can_spare_a_hook = hooks > 0 and len(kinds) > budget
    return tees > 0 or can_spare_a_hook or tilt % 2 == hooks % 2


def _divides(air: int) -> bool:
    """Whether whole pieces can fill each side of every line between columns that none can cross."""
    crossings, left = air & air >> 1, 0
    for x in range(WIDTH - 1):
        left |= FIRST_COLUMN << x
        if not crossings & FIRST_COLUMN << x and (air & left).bit_count() % _BLOCKS:
            return False
    return True


def _cells_to_clear(stack: int, lines: int, budget: int, air: int) -> int | None:
    """The fewest cells of `air` that would complete so many rows. None if the budget is too small.

    A row must wait while one of its gaps is too cramped for a piece. Each piece is taken to clear
    every row that it might, which then counts as air.
    """
    starts = range(0, stack.bit_length(), STRIDE)
    rows = sorted([(WIDTH - (stack >> start & FULL).bit_count(), start) for start in starts])
    needed, gone = _emptiness(rows, lines), 0
    if needed <= _BLOCKS * budget <= _BLOCKS * _FEW:
        for supply in range(_BLOCKS, _BLOCKS * budget + 1, _BLOCKS):
            if not (cramped := air & ~_roomy(air | gone)):
                return needed
            ready = [row for row in rows if row[0] <= supply and not cramped >> row[1] & FULL]
            for _, start in ready:
                gone |= FULL << start
        needed = _emptiness(ready, lines)
    return needed if needed <= _BLOCKS * budget else None


def _emptiness(rows: list[tuple[int, int]], lines: int) -> int:
    """The gaps of the first so many rows. New rows make up for those that are lacking."""
    return sum([gaps for gaps, _ in rows[: max(0, lines)]]) + WIDTH * max(0, lines - len(rows))


def _roomy(air: int) -> int:
    """The cells of its regions of four or more.

    Such a region has a cell with three neighbours, or two adjacent cells with two each, and all its
    cells are beside one of those.
    """
    east, west, north, south = air >> 1, air << 1, air >> STRIDE, air << STRIDE
    across, upright = east & west, north & south
    two = air & (across | upright | (east | west) & (north | south))
    core = two & (across & (north | south) | upright & (east | west) | _beside(two))
    return air & (core | _beside(core))


def _beside(cells: int) -> int:
    return cells >> 1 | cells << 1 | cells >> STRIDE | cells << STRIDE
