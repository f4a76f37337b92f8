"""A field is a fumen's board: 23 rows, and one more under the floor that waits to rise.

Here it is one string of marks, in reading order. A page stores how each cell's number differs from
what the page before left, as runs of cells that have the same difference.
"""

from collections.abc import Sequence
from itertools import groupby

from game.drop.fumen.digits import DAMAGED, Digits, to_digits
from game.drop.rules.pieces import Piece
from game.drop.rules.well import WIDTH, Well
from game.kit.core.cells import EMPTY, GARBAGE
from game.kit.core.messages import ngettext
from game.kit.core.validation import InputError

ROWS = 23
CELLS = (ROWS + 1) * WIDTH
BLANK = EMPTY * CELLS
MARKS = EMPTY + "ILOZTJS" + GARBAGE  # a mark's index is its number in a fumen

_ABOVE_FLOOR = ROWS * WIDTH
_NO_ROW = EMPTY * WIDTH
_NO_CHANGE = len(MARKS) - 1  # added to each difference, so that none is negative


def field_of(well: Well) -> str:
    if well.height > ROWS:
        raise InputError(
            ngettext(
                "The board is too high. A fumen has only {count} row.",
                "The board is too high. A fumen has only {count} rows.",
                ROWS,
            )
        )
    return _padded_to_top(well.paint[::-1]) + _NO_ROW


def board_of(field: str) -> tuple[str, ...]:
    """Return the field's rows, top first, from the highest that has a block."""
    empty_rows = (CELLS - len(field.lstrip(EMPTY))) // WIDTH
    return tuple(_rows(field)[empty_rows:])


def painted(field: str, piece: Piece) -> str:
    """Return the field with the piece drawn in, leaving out any cell above the top."""
    for x, y in piece.cells:
        if y < 0 or not 0 <= x < WIDTH:
            raise InputError(str(DAMAGED))
        if y < ROWS:
            at = (ROWS - 1 - y) * WIDTH + x
            field = field[:at] + piece.kind + field[at + 1 :]
    return field


def locked(field: str, piece: Piece | None, rise: bool = False, mirror: bool = False) -> str:
    """Return the next page's field: lock the piece, clear full rows, then rise and mirror."""
    rows = [row for row in _rows(painted(field, piece) if piece else field) if EMPTY in row]
    waiting = field[_ABOVE_FLOOR:]
    if rise:
        rows, waiting = [*rows, waiting][-ROWS:], _NO_ROW
    return _padded_to_top([row[::-1] for row in rows] if mirror else rows) + waiting


def read_field(digits: Digits, before: str, cell_count: int) -> str:
    """Read a page's field, given the one `before`. Version 110 has fewer rows at the top."""
    field = before[: CELLS - cell_count]
    while len(field) < CELLS:
        difference, extra = divmod(digits.take(2), cell_count)
        start, end = len(field), len(field) + 1 + extra
        run = before[start:end]
        if difference != _NO_CHANGE:
            numbers = [MARKS.index(mark) + difference - _NO_CHANGE for mark in run]
            run = "".join([MARKS[number] for number in numbers if 0 <= number < len(MARKS)])
        field += run
        if len(field) != end:  # the run went past the last cell, or gave a number that is no mark
            raise InputError(str(DAMAGED))
    return field


def write_field(field: str, before: str) -> str:
    differences = [MARKS.index(a) - MARKS.index(b) for a, b in zip(field, before, strict=True)]
    runs = [(difference, len(list(run))) for difference, run in groupby(differences)]
    return "".join(to_digits((step + _NO_CHANGE) * CELLS + count - 1, 2) for step, count in runs)


def _rows(field: str) -> list[str]:
    return [field[at : at + WIDTH] for at in range(0, _ABOVE_FLOOR, WIDTH)]


def _padded_to_top(rows: Sequence[str]) -> str:
    return "".join(rows).rjust(_ABOVE_FLOOR, EMPTY)
