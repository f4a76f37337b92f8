"""A fumen's field: 23 rows, and one more under the floor that waits to rise.

Here it is one string of marks, in reading order. A page stores how each cell's number differs from
what the page before left, as runs of cells that differ alike.
"""

from collections.abc import Sequence
from itertools import groupby

from game.drop.fumen.digits import DAMAGED, Digits, spell
from game.drop.rules.pieces import Piece
from game.drop.rules.well import WIDTH, Well
from game.kit.core.cells import EMPTY, GARBAGE
from game.kit.core.validation import InputError

ROWS = 23
CELLS = (ROWS + 1) * WIDTH
BLANK = EMPTY * CELLS
MARKS = EMPTY + "ILOZTJS" + GARBAGE  # by their numbers

_FLOOR = ROWS * WIDTH
_NO_ROW = EMPTY * WIDTH
_SAME = len(MARKS) - 1  # added to each difference, so that none is negative


def field_of(well: Well) -> str:
    if well.height > ROWS:
        raise InputError(f"its board is {well.height} rows high, and a fumen holds {ROWS}")
    return _standing(well.paint[::-1]) + _NO_ROW


def board_of(field: str) -> tuple[str, ...]:
    """Its rows, top first, from the highest that has a block."""
    empty_rows = (CELLS - len(field.lstrip(EMPTY))) // WIDTH
    return tuple(_rows(field)[empty_rows:])


def painted(field: str, piece: Piece) -> str:
    """With as much of the piece as is not above the top."""
    for x, y in piece.cells:
        if y < 0 or not 0 <= x < WIDTH:
            raise InputError(DAMAGED)
        if y < ROWS:
            at = (ROWS - 1 - y) * WIDTH + x
            field = field[:at] + piece.kind + field[at + 1 :]
    return field


def locked(field: str, piece: Piece | None, rise: bool = False, mirror: bool = False) -> str:
    """What a page that locks leaves for the next."""
    rows = [row for row in _rows(painted(field, piece) if piece else field) if EMPTY in row]
    waiting = field[_FLOOR:]
    if rise:
        rows, waiting = [*rows, waiting][-ROWS:], _NO_ROW
    return _standing([row[::-1] for row in rows] if mirror else rows) + waiting


def read_field(digits: Digits, before: str, size: int) -> str:
    """`size` is how many cells the fumen's version has: an older one lacks the top rows."""
    field = before[: CELLS - size]
    while len(field) < CELLS:
        difference, more = divmod(digits.take(2), size)
        start, end = len(field), len(field) + more + 1
        run = before[start:end]
        if difference != _SAME:
            numbers = [MARKS.index(mark) + difference - _SAME for mark in run]
            run = "".join([MARKS[number] for number in numbers if 0 <= number < len(MARKS)])
        field += run
        if len(field) != end:  # the run went past the last cell, or gave a number that is no mark
            raise InputError(DAMAGED)
    return field


def write_field(field: str, before: str) -> str:
    differences = [MARKS.index(a) - MARKS.index(b) for a, b in zip(field, before, strict=True)]
    runs = [(difference, len(list(run))) for difference, run in groupby(differences)]
    return "".join(spell((difference + _SAME) * CELLS + count - 1, 2) for difference, count in runs)


def _rows(field: str) -> list[str]:
    return [field[at : at + WIDTH] for at in range(0, _FLOOR, WIDTH)]


def _standing(rows: Sequence[str]) -> str:
    return "".join(rows).rjust(_FLOOR, EMPTY)
