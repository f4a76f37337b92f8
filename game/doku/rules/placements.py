"""Numbers all 2,061 ways to put a piece on the board, so that searches can treat them as bits.

A set of placements is one integer, with a bit for each number. A search can then ask about every
piece at once: finding all that fit takes nine look-ups, and all that fill a line takes 27.

After the numbers of each kind of piece comes one spare bit, its flag. Flags make sets of kinds.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from game.doku.rules.board import CELLS, LINES, WHOLE, bits, cleared, fills, union
from game.doku.rules.pieces import KINDS, ORIENTATIONS, SIZE


class Step(NamedTuple):
    """A piece, its clockwise rotations, and the cell at the top left of its rotated box."""

    kind: str
    turns: int
    row: int
    column: int


STEPS: dict[int, Step] = {}  # each placement, by its number
MASKS: dict[int, int] = {}  # the cells that each placement takes
FILLS: dict[int, int] = {}  # how many cells it adds to each line, packed a byte to a line
OF_KIND: dict[str, int] = {}  # the set of all placements of each kind
FLAG: dict[str, int] = {}
COVERING = [0] * CELLS  # the placements that take each cell


def _number_placements() -> None:
    number = 0
    cell_fills = [int.from_bytes(fills(1 << cell)) for cell in range(CELLS)]
    for kind in KINDS:
        first = number
        for orientation in ORIENTATIONS[kind]:
            for corner in bits(orientation.corners):
                STEPS[number] = Step(kind, orientation.turns, *divmod(corner, SIZE))
                MASKS[number] = orientation.mask << corner
                FILLS[number] = 0
                for offset in orientation.offsets:
                    FILLS[number] += cell_fills[corner + offset]
                    COVERING[corner + offset] |= 1 << number
                number += 1
        FLAG[kind] = 1 << number
        OF_KIND[kind] = FLAG[kind] - (1 << first)
        number += 1


def _row_table(row: int) -> list[int]:
    """For each of the 512 ways to fill this row, return the placements that miss its blocks."""
    table = [_EVERY]
    for covering in COVERING[row * SIZE : (row + 1) * SIZE]:
        elsewhere = _EVERY ^ covering
        table += [placements & elsewhere for placements in table]
    return table


_number_placements()
_EVERY = sum(OF_KIND.values())
EVERY_FLAG = sum(FLAG.values())
_ROW_TABLES = [_row_table(row) for row in range(SIZE)]


def of_kinds(kinds: Iterable[str]) -> int:
    """Return the set of all placements of those kinds."""
    return union([OF_KIND[kind] for kind in kinds])


def flags(placements: int) -> int:
    """Return the flag of each kind that has a placement in the set.

    Adding all ones to a kind's bits carries into its flag, unless none of those bits is set.
    """
    return (placements + _EVERY) & EVERY_FLAG


def fitting(board: int) -> int:
    """Return the set of placements that cover no block of the board."""
    found = _EVERY
    for table in _ROW_TABLES:
        found &= table[board & 511]
        board >>= SIZE
    return found


@cache
def _covering_all(cells: int) -> int:
    """Return the set of placements that cover every cell of a mask."""
    found = _EVERY
    for cell in bits(cells):
        found &= COVERING[cell]
    return found


def completing_by_line(board: int) -> Iterator[int]:
    """For each line that one piece could fill, yield the placements that would, fitting or not."""
    free = board ^ WHOLE
    return filter(None, map(_covering_all, [line & free for line in LINES]))


def completing(board: int) -> int:
    """Return the placements that would fill some line. They may overlap blocks elsewhere."""
    return union(completing_by_line(board))


def after(board: int, number: int) -> int:
    """Return the board after that placement, with its full lines cleared."""
    return cleared(board | MASKS[number])
