"""A board is an integer, with bit `9·row + column` set for each cell that has a block.

Any other set of cells, such as a piece or a line, is a mask with the same bits. A line is a row, a
column or one of the nine 3×3 boxes.
"""

from collections.abc import Iterable, Iterator, Sequence
from typing import Literal

from game.doku.rules.pieces import ORIENTATIONS, SIZE, Orientation
from game.kit.core.cells import EMPTY, GARBAGE

CELLS = SIZE * SIZE
WHOLE = 2**CELLS - 1

ROWS = tuple(0b111111111 << row * SIZE for row in range(SIZE))
COLUMNS = tuple(sum(1 << row * SIZE + column for row in range(SIZE)) for column in range(SIZE))
BOXES = tuple(
    sum(0b111 << (top + row) * SIZE + left for row in range(3))
    for top in (0, 3, 6)
    for left in (0, 3, 6)
)
LINES = ROWS + COLUMNS + BOXES
LineKind = Literal["row", "column", "box"]
LINES_BY_KIND: dict[LineKind, tuple[int, ...]] = {"row": ROWS, "column": COLUMNS, "box": BOXES}
_BOX_CORNERS = sum(box & -box for box in BOXES)  # the top left cell of each box


def from_text(rows: Sequence[str]) -> int:
    """Return the board for nine rows of text, top first. Any mark but `.` is a block."""
    return sum(1 << cell for cell, mark in enumerate("".join(rows)) if mark != EMPTY)


def to_text(board: int) -> list[str]:
    marks = "".join(GARBAGE if board >> cell & 1 else EMPTY for cell in range(CELLS))
    return split_rows(marks)


def split_rows(marks: str) -> list[str]:
    return [marks[start : start + SIZE] for start in range(0, CELLS, SIZE)]


def bits(mask: int) -> Iterator[int]:
    """Yield the number of each set bit, lowest first."""
    while mask:
        lowest = mask & -mask  # this keeps only the lowest set bit
        yield lowest.bit_length() - 1
        mask ^= lowest


def spots(board: int, orientation: Orientation) -> int:
    """Return a mask of the cells where the top left of the piece's box can go so that it fits."""
    free, found = board ^ WHOLE, orientation.corners
    for offset in orientation.offsets:
        found &= free >> offset
    return found


def fits_somewhere(board: int, kind: str) -> bool:
    return any(spots(board, orientation) for orientation in ORIENTATIONS[kind])


def full_lines(board: int) -> list[int]:
    return [line for line in LINES if board & line == line]


def fills(board: int) -> bytes:
    """Return how many blocks each of the 27 lines holds, one byte for each."""
    return bytes([(board & line).bit_count() for line in LINES])


def union(masks: Iterable[int]) -> int:
    joined = 0
    for mask in masks:
        joined |= mask
    return joined


def cleared(board: int) -> int:
    """Return the board without its full lines. It tests all 27 at once, for the searches' sake."""
    across = board & board >> 1 & board >> 2  # the cells that begin three blocks across
    down = board & board >> 9 & board >> 18  # and three blocks down
    # Find the first cell of each full line. Multiplying then spreads it over its whole line.
    rows = across & across >> 3 & across >> 6 & COLUMNS[0]
    columns = down & down >> 27 & down >> 54 & ROWS[0]
    boxes = across & across >> 9 & across >> 18 & _BOX_CORNERS
    return board & ~(rows * ROWS[0] | columns * COLUMNS[0] | boxes * BOXES[0])
