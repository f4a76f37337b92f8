"""The fewest presses that bring a new piece to its place.

A tap, a slide to the wall and a turn cost one press each, and the hard drop is free. The search is
breadth first, with no time passing and no soft drop. Every lock is judged in its own frame, so the
search moves no `Piece`: a position is a turn and a bit, in a number that says where the piece fits.
"""

from collections.abc import Iterator
from functools import cache

from game.drop.rules.moves import DIRECTIONS, QUARTERS, Effort, Press, Presses, Side
from game.drop.rules.news import Fault, Lock
from game.drop.rules.pieces import OFFSETS, SHAPES, Piece
from game.drop.rules.well import CEILING, FULL, Well

SLIDES: dict[Press, Side] = {"wall left": "left", "wall right": "right"}
# Of equally short routes, the one that comes first in this order is taught.
PRESSES: Presses = ("left", "right", *SLIDES, "cw", "ccw", "half")
# These reach the same places, by longer routes, for half the searching.
TAPS: Presses = tuple(press for press in PRESSES if press not in SLIDES)

# No press takes a new piece below this row unless it meets a block, so in every well that is no
# higher the routes are the same.
OPEN_AIR = 17

# Bits to a row, and the bit of the well's bottom left. The margins hold any box that a turn tries.
_ROW, _CORNER = 16, 5 * 16 + 4
_COLUMN = sum(1 << _ROW * y for y in range(CEILING + 5))
_EMPTY_WELL = sum(FULL << _CORNER + _ROW * y for y in range(CEILING))
# For each turn, the first that looks the same.
_PLAINEST = {
    kind: [[it.rows for it in shapes].index(shape.rows) for shape in shapes]
    for kind, shapes in SHAPES.items()
}


def fewest(well: Well, target: Piece) -> Presses | None:
    """The presses after which a hard drop lands on the target's cells; None if there are none."""
    target = plainest(target)
    if well.height > OPEN_AIR:
        return next((keys for place, keys in search(well, target.kind) if place == target), None)
    start = _above(well, target)
    if not well.fits(start) or well.landing(start) != target:
        return None
    return _open_air_routes(target.kind)[_above(Well(), target)]


def fault(effort: Effort, route: Presses) -> Fault | None:
    """The verdict on a piece whose place `route` reaches in the fewest presses.

    One pair of quarter turns the same way counts as a half turn. A drag has no presses to count,
    so a dragged piece is judged on its turns alone.
    """
    spent, needed = effort.presses, len(route)
    if effort.dragged:
        spent, needed = effort.rotations, sum(press in QUARTERS for press in route)
    allowed = needed + 1 if effort.rotated_twice_one_way else needed
    return Fault(spent, needed, effort.dragged, route) if spent > allowed else None


def fault_of(lock: Lock) -> Fault | None:
    """Under instant gravity a piece cannot travel above the stack, so every place is exempt."""
    if lock.instant_gravity or not lock.effort.presses:
        return None
    route = fewest(lock.well, lock.piece)
    return None if route is None else fault(lock.effort, route)


def landings(well: Well, kind: str, *, sinking: bool = False) -> dict[Piece, Presses]:
    """Every distinct place that can be reached from above, the fewest presses first.

    With `sinking`, the piece is at the bottom at once after each tap, as at the top levels.
    """
    if sinking:
        return _first_routes(search(well, kind, TAPS, sinking=True))
    if well.height > OPEN_AIR:
        return _first_routes(search(well, kind))
    routes = _open_air_routes(kind).items()
    return {well.landing(_above(well, place)): presses for place, presses in routes}


def search(
    well: Well,
    kind: str,
    allowed: Presses = PRESSES,
    *,
    sinking: bool = False,
    origin: Piece | None = None,
) -> Iterator[tuple[Piece, Presses]]:
    """For each position a piece can be steered to: its landing, and the way to it.

    The piece is a new one, unless `origin` says where it is.
    """
    start = origin or Piece.appearing(kind)
    if not well.fits(start):
        return
    if not origin and well.fits(lower := start.moved(0, -1)):
        start = lower
    room, first = _room(well, kind), (start.turn, _CORNER + _ROW * start.y + start.x)
    routes: dict[tuple[int, int], Presses] = {first: ()}
    queue = [first]
    for turn, bit in queue:
        blocked_below = ~room[turn] & _COLUMN << bit % _ROW & (1 << bit) - 1
        landing, presses = blocked_below.bit_length() - 1 + _ROW, routes[turn, bit]
        y, x = divmod(landing, _ROW)
        yield plainest(Piece(kind, turn, x - _CORNER % _ROW, y - _CORNER // _ROW)), presses
        for press in allowed:
            after = _pressed(room, kind, turn, landing if sinking else bit, press)
            if after not in routes:
                routes[after] = (*presses, press)
                queue.append(after)


def _room(well: Well, kind: str) -> list[int]:
    """For each turn, a bit for each position of the piece's box at which it fits."""
    free = _EMPTY_WELL - sum(mask << _CORNER + _ROW * y for y, mask in enumerate(well.masks))
    room = [-1] * len(SHAPES[kind])
    for turn, shape in enumerate(SHAPES[kind]):
        for x, y in shape.cells:
            room[turn] &= free >> _ROW * y + x
    return room


def _pressed(room: list[int], kind: str, turn: int, bit: int, press: Press) -> tuple[int, int]:
    """The position after one press. It stays as it is if the press is refused."""
    if press in QUARTERS:
        new = (turn + QUARTERS[press]) % 4
        for right, up in OFFSETS[kind][turn, new]:
            if room[new] >> (kicked := bit + _ROW * up + right) & 1:
                return new, kicked
        return turn, bit
    step = DIRECTIONS[press if press in DIRECTIONS else SLIDES[press]]
    while room[turn] >> bit + step & 1:
        bit += step
        if press not in SLIDES:
            break
    return turn, bit


def _first_routes(found: Iterator[tuple[Piece, Presses]]) -> dict[Piece, Presses]:
    routes: dict[Piece, Presses] = {}
    for place, presses in found:
        routes.setdefault(place, presses)
    return routes


@cache
def _open_air_routes(kind: str) -> dict[Piece, Presses]:
    return _first_routes(search(Well(), kind))


def _above(well: Well, piece: Piece) -> Piece:
    return piece.moved(0, well.height - piece.bottom)


def plainest(piece: Piece) -> Piece:
    """The same cells with the fewest turns, so that places which look alike compare equal."""
    turn = _PLAINEST[piece.kind][piece.turn]
    return piece if turn == piece.turn else Piece.at(piece.kind, turn, piece.left, piece.bottom)
