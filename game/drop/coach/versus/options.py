"""The places that the Versus bot tries for a piece.

None needs a half turn, which few players know the kicks of, and the bot protocol's rules lack.
"""

from game.drop.coach import bitboard, reach
from game.drop.coach.bitboard import FIRST_COLUMN, FORMS, STRIDE, WALLS
from game.drop.rules.pieces import Piece
from game.drop.rules.scoring import Spin

_OPEN_AIR = 14  # over a stack no higher, a new piece can get above any column


def every(stack: int, kind: str, origin: Piece | None = None) -> dict[int, Spin]:
    """The cells of each, with its spin."""
    return reach.places(stack, kind, origin, half_turns=False)


def promising(stack: int, kind: str) -> dict[int, Spin]:
    """As `every`, without most of those that no good player would look at.

    What stays lies flush, or clears, or roofs a single cell as the slot for a spin needs.
    """
    solid = bitboard.shadow(stack)
    is_high = stack.bit_length() > _OPEN_AIR * STRIDE
    if is_high or (kind == "T" and _has_overhang(stack, solid)):
        places = every(stack, kind)
    else:
        places = _drops_and_tucks(stack, solid, kind)
    kept = {}
    for cells, spin in places.items():
        placed = stack | cells
        below = cells >> STRIDE
        gap = below ^ below & placed
        if (
            not gap
            or spin
            or (placed + FIRST_COLUMN) & WALLS
            or (not gap & gap - 1 and _is_open(gap, placed))
        ):
            kept[cells] = spin
    return kept or places


def _is_open(gap: int, placed: int) -> bool:
    """To one side, or downwards, as a shaft is that a spin will uncover."""
    beside = gap << 1 | gap >> 1
    return beside & (placed | WALLS) != beside or not gap >> STRIDE & placed


def _has_overhang(stack: int, solid: int) -> bool:
    sky = ~(solid | WALLS)
    return bool((solid ^ stack) & (sky << 1 | sky >> 1))


def _drops_and_tucks(stack: int, solid: int, kind: str) -> dict[int, Spin]:
    tucks = solid != stack and _has_overhang(stack, solid)
    places: dict[int, Spin] = {}
    for form in FORMS[kind]:
        free = reached = form.room(solid)
        if tucks:
            free = form.room(stack)
            landed = reached & ~(reached << STRIDE)
            reached |= (landed << 1 | landed >> 1) & free
        resting = reached & ~(free << STRIDE)
        while resting:
            corner = resting & -resting
            resting ^= corner
            places[form.cells * corner] = ""
    return places
