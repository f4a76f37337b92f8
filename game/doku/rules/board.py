"""A board is an integer: bit `9·row + column` is set where a block stands."""

from collections.abc import Iterable, Iterator, Sequence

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
LINES_BY_KIND = {"row": ROWS, "column": COLUMNS, "box": BOXES}
_BOX_CORNERS = sum(box & -box for box in BOXES)


def from_text(rows: Sequence[str]) -> int:
    """Nine rows, top first. Any mark but `.` is a block."""
    return sum(1 << cell for cell, mark in enumerate("".join(rows)) if mark != EMPTY)


def to_text(board: int) -> list[str]:
    marks = "".join(GARBAGE if board >> cell & 1 else EMPTY for cell in range(CELLS))
    return split_rows(marks)


def split_rows(marks: str) -> list[str]:
    return [marks[start : start + SIZE] for start in range(0, CELLS, SIZE)]


def bits(mask: int) -> Iterator[int]:
    """The numbers of the set bits, lowest first."""
    while mask:
        lowest = mask & -mask
        yield lowest.bit_length() - 1
        mask ^= lowest


def spots(board: int, orientation: Orientation) -> int:
    """Every cell where the orientation fits with its box's top left there."""
    free, found = board ^ WHOLE, orientation.corners
    for offset in orientation.offsets:
        found &= free >> offset
    return found


def fits_somewhere(board: int, kind: str) -> bool:
    return any(spots(board, orientation) for orientation in ORIENTATIONS[kind])


def full_lines(board: int) -> list[int]:
    return [line for line in LINES if board & line == line]


def fills(board: int) -> bytes:
    """How many blocks each line holds."""
    return bytes([(board & line).bit_count() for line in LINES])


def union(masks: Iterable[int]) -> int:
    joined = 0
    for mask in masks:
        joined |= mask
    return joined


def cleared(board: int) -> int:
    """The board without its full lines. Searches do this most, so all 27 are tested at once."""
    across = board & board >> 1 & board >> 2
    down = board & board >> 9 & board >> 18
    rows = across & across >> 3 & across >> 6 & COLUMNS[0]
    columns = down & down >> 27 & down >> 54 & ROWS[0]
    boxes = across & across >> 9 & across >> 18 & _BOX_CORNERS
    return board & ~(rows * ROWS[0] | columns * COLUMNS[0] | boxes * BOXES[0])
