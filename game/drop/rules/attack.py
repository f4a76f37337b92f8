"""How many rows a lock earns in Versus.

A clear earns its table value. It earns one more if it chains, ten more if it empties the well, and
more as a combo goes on.
"""

ROWS = {  # by spin, then by lines
    "": (0, 0, 1, 2, 4),
    "mini": (0, 0, 1),
    "full": (0, 2, 4, 6),
}
COMBO_ROWS = (0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5)
CHAIN_ROWS = 1
EMPTIED_ROWS = 10
MOST_RISING = 8  # rows of garbage, at one lock


def earned(lines: int, spin: str, chained: bool, combo: int, emptied: bool) -> int:
    if not lines:
        return 0
    # A scenario's board may start with full rows, and so clear more than a piece can.
    rows = ROWS[spin][min(lines, len(ROWS[spin]) - 1)]
    rows += COMBO_ROWS[min(combo, len(COMBO_ROWS) - 1)]
    return rows + CHAIN_ROWS * chained + EMPTIED_ROWS * emptied
