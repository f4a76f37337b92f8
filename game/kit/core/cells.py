"""How a board is written as text: a piece's letter for each of its blocks, and these two."""

EMPTY = "."
RUBBLE = "#"  # a block that no piece left
