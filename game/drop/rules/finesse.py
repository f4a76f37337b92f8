"""The fewest presses that bring a new piece to its place.

A tap, a slide to the wall and a turn cost one press each, and the hard drop is free. The search is
breadth first over the real rules, with no time passing and no soft drop.
"""

from collections.abc import Iterator
from functools import cache

from game.drop.rules.moves import DIRECTIONS, QUARTERS, Effort
from game.drop.rules.news import Fault, Lock
from game.drop.rules.pieces import SHAPES, Piece
from game.drop.rules.well import Well

Presses = tuple[str, ...]

SLIDES = {"wall left": "left", "wall right": "right"}
# Of equally short routes, the one that comes first in this order is taught.
PRESSES = ("left", "right", *SLIDES, "cw", "ccw", "half")
# These reach the same places, by longer routes, for half the searching.
TAPS = tuple(press for press in PRESSES if press not in SLIDES)

# No press takes a new piece below this row unless it meets a block, so in every well that is no
# higher the routes are the same.
OPEN_AIR = 17


def fewest(well: Well, target: Piece) -> Presses | None:
    """The presses after which a hard drop lands on the target's cells; None if there are none."""
    target = _plainest(target)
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
        spent, needed = effort.turns, sum(press in QUARTERS for press in route)
    return Fault(spent, needed, effort.dragged, route) if spent - effort.paired > needed else None


def fault_of(lock: Lock) -> Fault | None:
    """Under instant gravity a piece cannot travel above the stack, so every place is exempt."""
    if lock.instant or not lock.effort.presses:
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
    seen = {start}
    queue: list[tuple[Piece, Presses]] = [(start, ())]
    for piece, presses in queue:
        landing = well.landing(piece)
        yield _plainest(landing), presses
        for press in allowed:
            after = _pressed(well, landing if sinking else piece, press)
            if after not in seen:
                seen.add(after)
                queue.append((after, (*presses, press)))


def _pressed(well: Well, piece: Piece, press: str) -> Piece:
    """The piece after one press. It stays where it is if the press is refused."""
    if press in QUARTERS:
        turned = well.turned(piece, QUARTERS[press])
        return turned[0] if turned else piece
    if press in DIRECTIONS:
        shifted = piece.moved(DIRECTIONS[press], 0)
        return shifted if well.fits(shifted) else piece
    return well.slid(piece, DIRECTIONS[SLIDES[press]])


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


def _plainest(piece: Piece) -> Piece:
    """The same cells with the fewest turns, so that places which look alike compare equal."""
    turn = [shape.rows for shape in SHAPES[piece.kind]].index(piece.shape.rows)
    return Piece.at(piece.kind, turn, piece.left, piece.bottom)
