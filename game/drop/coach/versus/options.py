"""The places that the Versus bot tries for a piece.

None of them needs a 180. Few players know its kicks, and the bot protocol's rules do not have it.
"""

from game.drop.coach import bitboard, reach
from game.drop.coach.bitboard import FIRST_COLUMN, STRIDE, WALLS
from game.drop.rules.pieces import Piece
from game.drop.rules.scoring import Spin


def every(stack: int, kind: str, origin: Piece | None = None) -> dict[int, Spin]:
    """Return the cells of every place that the piece can reach, each with its best spin."""
    return reach.places(stack, kind, origin, with_180=False)


def promising(stack: int, kind: str) -> dict[int, Spin]:
    """Return the places that a good player would consider, or all that were found if none are.

    Such a place leaves no gap under the piece, or is a T-spin, or clears a line, or covers just one
    cell that stays open, as the roof of a T-spin slot does.
    """
    solid = bitboard.shadow(stack)
    has_overhang = solid != stack and _has_overhang(stack, solid)
    if stack.bit_length() > reach.LOW_STACK * STRIDE or (kind == "T" and has_overhang):
        places = every(stack, kind)
    else:
        places = dict.fromkeys(reach.drops(stack, kind, tucks=has_overhang), "")
    kept = {}
    for cells, spin in places.items():
        placed = stack | cells
        below = cells >> STRIDE
        gap = below ^ below & placed  # the empty cells just under the piece
        if (
            not gap
            or spin
            or (placed + FIRST_COLUMN) & WALLS
            or (gap.bit_count() == 1 and _is_open(gap, placed))
        ):
            kept[cells] = spin
    return kept or places


def _is_open(gap: int, placed: int) -> bool:
    """Whether a covered cell has an empty cell to its left or right, or beneath it."""
    beside = gap << 1 | gap >> 1
    return beside & (placed | WALLS) != beside or not gap >> STRIDE & placed


def _has_overhang(stack: int, solid: int) -> bool:
    """Whether some covered empty cell is beside a cell that is open to the sky."""
    sky = ~(solid | WALLS)
    return bool((solid ^ stack) & (sky << 1 | sky >> 1))
