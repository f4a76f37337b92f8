"""In a board written as text, a cell is its piece's letter or one of these two marks."""

from collections.abc import Iterable

EMPTY = "."
GARBAGE = "#"  # a block that did not come from a piece


def plain(rows: Iterable[str], kinds: str) -> tuple[str, ...]:
    """Return the rows with GARBAGE in place of any mark that is not EMPTY or one of `kinds`."""
    known = kinds + EMPTY
    return tuple("".join([cell if cell in known else GARBAGE for cell in row]) for row in rows)
