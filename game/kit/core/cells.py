"""How a board is written as text: a piece's letter for each of its blocks, and these two."""

from collections.abc import Iterable

EMPTY = "."
GARBAGE = "#"  # a block that no piece left


def plain(rows: Iterable[str], kinds: str) -> tuple[str, ...]:
    """With every other mark as garbage."""
    known = kinds + EMPTY
    return tuple("".join([cell if cell in known else GARBAGE for cell in row]) for row in rows)
