"""What pieces can clear at the very best. The goal solver skips only what these rule out."""

from game.doku.rules.board import LINES, WHOLE, bits, fills, union
from game.doku.rules.pieces import SIZE
from game.doku.rules.placements import COVERING

# Ways for two pieces to share out some cells: in each, the placements that cover either's share.
_Shares = list[tuple[int, int]]


def most_lines(board: int, cells: int) -> int:
    """With so many more cells. A cell serves one row, one column and one box."""
    filled, lines = fills(board), 0
    for first in range(0, len(LINES), SIZE):
        spare = cells
        for blocks in sorted(filled[first : first + SIZE], reverse=True):
            if spare < SIZE - blocks:
                break
            spare -= SIZE - blocks
            lines += 1
        lines += spare // SIZE  # a line that has been cleared can be filled again
    return lines


def most_points(lines: int, moves: int, streak: int) -> int:
    """Lines pay the most when they are spread over as long a streak as can be."""
    clears = min(lines, moves)
    return 150 * lines + 25 * clears * (2 * streak + clears - 3)


def setting_up(board: int, firsts: int, seconds: int, lines: int) -> int:
    """Those of the placements `firsts` that fill so many lines together with one of `seconds`."""
    if not (firsts and seconds):
        return 0
    free, shares = board ^ WHOLE, [(firsts, seconds)]
    gaps = [line & free for line in LINES if lines and _shared(shares, line & free)]
    return _filling(shares, gaps, lines)


def _filling(shares: _Shares, gaps: list[int], lines: int) -> int:
    if not lines:
        return union(firsts for firsts, _ in shares)
    found = 0
    for tried, gap in enumerate(gaps[: max(0, len(gaps) - lines + 1)], 1):
        if narrower := _shared(shares, gap):
            found |= _filling(narrower, [other & ~gap for other in gaps[tried:]], lines - 1)
    return found


def _shared(shares: _Shares, gap: int) -> _Shares:
    """Give each cell of the gap to one piece or the other, in every way that placements allow."""
    for cell in bits(gap):
        covering, narrower = COVERING[cell], []
        for firsts, seconds in shares:
            if kept := firsts & covering:
                narrower.append((kept, seconds))
            if kept := seconds & covering:
                narrower.append((firsts, kept))
        if not (shares := narrower):
            break
    return shares
