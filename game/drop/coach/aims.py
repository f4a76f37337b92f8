"""What the solver knows about each kind of goal: when it is met, and when it is out of reach.

The solver is exact, so these tests may only rule out what is impossible. For example, none gives up
on a hole just because it is sealed, since a clear may open it.
"""

from collections.abc import Iterable

from game.drop.coach import bitboard, reach
from game.drop.coach.bitboard import FIRST_COLUMN, STRIDE, WALLS
from game.drop.rules.scoring import Spin
from game.drop.rules.well import FULL, WIDTH
from game.kit.core.goal import Goal

_BLOCKS = 4  # of a piece
_ALL_CELLS = WALLS - FIRST_COLUMN
_EVEN_COLUMNS = FIRST_COLUMN * 0b0101010101
_QUICK = 3  # with up to this many pieces, a whole search is quick
_FEW = 6  # with more pieces, nearly every hole can be dug out, so checking is a waste


class Lines:
    """The aim of clearing `amount` lines. The other aims refine it.

    A budget is how many more pieces may be placed, and `kinds` are those that could be among them.
    """

    def __init__(self, amount: int) -> None:
        self.amount = amount

    def budgets(self, stack: int, pieces: int) -> Iterable[int]:
        """Return the budgets to search with, one after another."""
        return [pieces]

    def is_met(self, stack: int, cleared: int, lines: int, spin: Spin) -> bool:
        """Whether a piece that left `stack` and cleared `lines` (`cleared` in all) meets it."""
        return cleared >= self.amount

    def out_of_bounds(self, stack: int, budget: int) -> int:
        """Return the cells that the next piece must keep off."""
        return 0

    def distance(self, stack: int, cleared: int, budget: int, kinds: str) -> int | None:
        """Return roughly how many cells are still to fill, or None if the goal cannot be met."""
        return _cells_to_clear(stack, self.amount - cleared, budget, _air(stack))


class TSpin(Lines):
    """The aim of a full T-spin that clears exactly `amount` lines."""

    def budgets(self, stack: int, pieces: int) -> Iterable[int]:
        """Try a few pieces first, to find a short solution, and then all of them."""
        return [*range(1, min(pieces, _QUICK + 1)), pieces]

    def is_met(self, stack: int, cleared: int, lines: int, spin: Spin) -> bool:
        return spin == "full" and lines == self.amount

    def distance(self, stack: int, cleared: int, budget: int, kinds: str) -> int | None:
        if "T" not in kinds:
            return None
        slots = reach.t_slots(stack)
        if budget == 1:
            ready = (three and not self._gaps(stack, cells) for cells, three, _ in slots)
            return 0 if any(ready) else None
        if (needed := super().distance(stack, 0, budget, kinds)) is None:
            return None
        # The rest only orders the search: it likes a slot with at most one cell under a roof.
        solid, distances = bitboard.shadow(stack), [needed + 2 * _BLOCKS]
        for cells, three_corners, front_corners in slots:
            if front_corners and (cells & solid).bit_count() <= 1:
                distances.append(self._gaps(stack, cells) + (0 if three_corners else _BLOCKS))
        return min(distances)

    def _gaps(self, stack: int, cells: int) -> int:
        """Return how many more cells must be filled for a T on `cells` to clear enough rows."""
        bottom = (cells & -cells).bit_length() // STRIDE * STRIDE  # where its lowest row starts
        its_rows = _fullest_rows(stack | cells, bottom, cells.bit_length())
        # Rows that were full from the start go with the first piece, wherever they are.
        return _total_gaps(its_rows, self.amount - ((stack + FIRST_COLUMN) & WALLS).bit_count())


class PerfectClear(Lines):
    """The aim of an empty well. It uses up its whole budget, which fixes the rows to clear."""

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
        if in_use.bit_count() > rows or not _has_column_parity(stack, budget, kinds):
            return None
        if in_use.bit_count() < rows:
            return _cells_to_clear(stack, rows, budget, _air(stack))
        air = in_use * FULL ^ stack
        return _cells_to_clear(stack, rows, budget, air) if _splits_into_fours(air) else None


def aim_at(goal: Goal) -> Lines:
    return {"lines": Lines, "spin": TSpin, "empty": PerfectClear}[goal.kind](goal.amount)


def _rows_to_empty(stack: int, budget: int) -> int:
    return (stack.bit_count() + _BLOCKS * budget) // WIDTH


def _rows_in_use(cells: int) -> int:
    """Return the first cell of each row that has any of `cells`. Such a row's sum carries."""
    return (cells + _ALL_CELLS & WALLS) >> WIDTH


def _air(stack: int) -> int:
    """Return the empty cells, up to and including the row above the stack."""
    return ~(stack | WALLS) & (1 << STRIDE * (bitboard.height(stack) + 1)) - 1


def _has_column_parity(stack: int, budget: int, kinds: str) -> bool:
    """Whether the pieces can leave as many blocks in even columns as in odd, as full rows have.

    J and L always change the difference by 2, T can by 2, I can by 4, and the rest never do.
    """
    half_difference = abs(2 * (stack & _EVEN_COLUMNS).bit_count() - stack.bit_count()) // 2
    j_and_l, t_pieces = kinds.count("J") + kinds.count("L"), kinds.count("T")
    if half_difference > j_and_l + t_pieces + 2 * kinds.count("I"):
        return False
    can_leave_one_out = j_and_l > 0 and len(kinds) > budget
    return t_pieces > 0 or can_leave_one_out or half_difference % 2 == j_and_l % 2


def _splits_into_fours(air: int) -> bool:
    """Whether the empty cells are a multiple of four, left of every divide between two columns.

    A divide is where no row has both columns empty, so that no piece can lie across it.
    """
    crossings, left = air & air >> 1, 0
    for x in range(WIDTH - 1):
        left |= FIRST_COLUMN << x
        if not crossings & FIRST_COLUMN << x and (air & left).bit_count() % _BLOCKS:
            return False
    return True


def _cells_to_clear(stack: int, lines: int, budget: int, air: int) -> int | None:
    """Return the fewest cells of `air` that complete `lines` rows, or None if over the budget.

    A row cannot be completed while one of its gaps is in a pocket too small for a piece. So this
    goes piece by piece, and assumes the best: every row that the pieces so far could fill is gone,
    which may join a pocket to more air.
    """
    rows = _fullest_rows(stack, 0, stack.bit_length())
    needed, gone = _total_gaps(rows, lines), 0
    if needed <= _BLOCKS * budget <= _BLOCKS * _FEW:
        for supply in range(_BLOCKS, _BLOCKS * budget + 1, _BLOCKS):
            if not (cramped := air & ~_in_regions_of_four(air | gone)):
                return needed
            ready = [row for row in rows if row[0] <= supply and not cramped >> row[1] & FULL]
            for _, start in ready:
                gone |= FULL << start
        needed = _total_gaps(ready, lines)
    return needed if needed <= _BLOCKS * budget else None


def _fullest_rows(stack: int, first_bit: int, end_bit: int) -> list[tuple[int, int]]:
    """Return each row in that range as its number of gaps and its first bit, fewest gaps first."""
    starts = range(first_bit, end_bit, STRIDE)
    return sorted([(WIDTH - (stack >> start & FULL).bit_count(), start) for start in starts])


def _total_gaps(rows: list[tuple[int, int]], lines: int) -> int:
    """Add up the gaps of the first `lines` rows. If there are too few, the rest count as empty."""
    return sum([gaps for gaps, _ in rows[: max(0, lines)]]) + WIDTH * max(0, lines - len(rows))


def _in_regions_of_four(air: int) -> int:
    """Return the cells of `air` that belong to a connected region of four or more.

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
