"""Upper bounds on what pieces can clear. The goal solver skips only what these rule out."""

from game.doku.rules.board import LINES, WHOLE, bits, fills, union
from game.doku.rules.pieces import SIZE
from game.doku.rules.placements import COVERING

# The ways for two pieces to cover some cells between them. Each way is a pair of sets: the first
# piece's placements that cover its share of the cells, and the second piece's that cover the rest.
_Shares = list[tuple[int, int]]


def most_lines(board: int, cells: int) -> int:
    """Return an upper bound on the lines that clear if `cells` more cells are filled."""
    filled, lines = fills(board), 0
    for first in range(0, len(LINES), SIZE):  # a cell can serve a row, a column and a box at once
        spare = cells
        for blocks in sorted(filled[first : first + SIZE], reverse=True):
            if spare < SIZE - blocks:
                break
            spare -= SIZE - blocks
            lines += 1
        lines += spare // SIZE  # a line that has been cleared can be filled again
    return lines


def most_points(lines: int, moves: int, streak: int) -> int:
    """Return the most that so many lines can score: spread over the longest possible streak."""
    clears = min(lines, moves)
    return 150 * lines + 25 * clears * (2 * streak + clears - 3)


def setting_up(board: int, firsts: int, seconds: int, lines: int) -> int:
    """Return the placements in `firsts` that fill so many lines together with one of `seconds`."""
    if not (firsts and seconds):
        return 0
    free, shares = board ^ WHOLE, [(firsts, seconds)]
    fillable = [line & free for line in LINES if lines and _also_covering(shares, line & free)]
    return _firsts_that_fill(shares, fillable, lines)


def _firsts_that_fill(shares: _Shares, fillable: list[int], lines: int) -> int:
    """Return the first piece's placements in shares that can cover `lines` masks of `fillable`."""
    if not lines:
        return union(firsts for firsts, _ in shares)
    found = 0
    for tried, cells in enumerate(fillable[: max(0, len(fillable) - lines + 1)], 1):
        if narrower := _also_covering(shares, cells):
            later = [other & ~cells for other in fillable[tried:]]
            found |= _firsts_that_fill(narrower, later, lines - 1)
    return found


def _also_covering(shares: _Shares, cells: int) -> _Shares:
    """Narrow the shares so that they cover these cells too, each by one piece or the other."""
    for cell in bits(cells):
        covering, narrower = COVERING[cell], []
        for firsts, seconds in shares:
            if kept := firsts & covering:
                narrower.append((kept, seconds))
            if kept := seconds & covering:
                narrower.append((firsts, kept))
        if not (shares := narrower):
            break
    return shares
