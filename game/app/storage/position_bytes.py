"""Packs a position into few bytes, for links.

The position's scenario fields come first, as deflated JSON. There the board is only `[marks, rows,
width]`, where `marks` has each character that the board uses. The cells follow as one big-endian
number in base `len(marks)`, with a digit for each cell in reading order.
"""

import zlib

from game.app.storage.store import compact
from game.kit.core.messages import lazy_gettext
from game.kit.core.start import Mode, Position
from game.kit.core.validation import Fields, InputError, parse_json, whole
from game.kit.game import SomeGame

MOST_CHARACTERS = 20_000  # of the JSON

# The preset dictionary for deflate. Existing links depend on it, so it must never change.
_WORDS = (
    b'"targets":[{"piece":{"kind":"turn":,"x":,"y":"goal":{"spin":"goal":{"lines":"goal":{"score":'
    b'"goal":{"place":true}}","hold":"","goal":{"empty":true}}{"board":["#.",9,9],"queue":",10],"'
)
_RAW_DEFLATE = -15
_LONGEST_SIDE = 50  # cells
_MOST_LINES = 10**9
_DAMAGED = lazy_gettext("The position in the link is damaged.")


def pack(position: Position) -> bytes | None:
    """Return the position's bytes, or None if it is too large."""
    fields, cells, number = position.as_scenario(), "".join(position.board or ()), 0
    marks = "".join(sorted(set(cells)))
    for cell in cells:
        number = number * len(marks) + marks.index(cell)
    if position.board:
        fields["board"] = [marks, len(position.board), len(position.board[0])]
    text = compact(fields).encode()
    if len(text) > MOST_CHARACTERS or position.lines > _MOST_LINES:
        return None
    deflater = zlib.compressobj(9, wbits=_RAW_DEFLATE, zdict=_WORDS)
    return deflater.compress(text) + deflater.flush() + number.to_bytes(_size(marks, len(cells)))


def unpack(data: bytes, game: SomeGame, mode: Mode) -> tuple[Position, bytes]:
    """Return the position that `data` begins with, and the bytes after it."""
    inflater = zlib.decompressobj(_RAW_DEFLATE, zdict=_WORDS)
    try:
        text = inflater.decompress(data, MOST_CHARACTERS + 1).decode()
    except (zlib.error, UnicodeDecodeError):
        raise InputError(_DAMAGED) from None
    if not inflater.eof:
        raise InputError(_DAMAGED)
    fields, rest = Fields(parse_json(text), "position"), inflater.unused_data
    fields.whole("lines", 0, _MOST_LINES, default=0)
    if fields.items("board"):
        marks, *sides = fields.items("board", 3)
        rows, width = (whole(side, "board", 1, _LONGEST_SIDE) for side in sides)
        if not isinstance(marks, str) or not marks:
            raise InputError(_DAMAGED)
        size = _size(marks, rows * width)
        number, rest, cells = int.from_bytes(rest[:size]), rest[size:], ""
        for _ in range(rows * width):
            number, digit = divmod(number, len(marks))
            cells = marks[digit] + cells
        fields.data["board"] = [cells[at : at + width] for at in range(0, len(cells), width)]
    return game.read_position(fields, mode), rest


def _size(marks: str, cells: int) -> int:
    """Return how many bytes the board's number takes."""
    largest: int = len(marks) ** cells - 1
    return (largest.bit_length() + 7) // 8
