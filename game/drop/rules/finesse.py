"""Finesse: the fewest presses that bring a new piece to its place.

A tap, a slide to the wall and a rotation cost one press each, and the hard drop is free. No time
passes and there is no soft drop, so a place under an overhang has no route and is never a fault.
"""

from collections.abc import Iterable, Iterator
from functools import cache

from game.drop.rules.moves import QUARTERS, Effort, Presses
from game.drop.rules.news import Fault, Lock
from game.drop.rules.pieces import DISTINCT_TURNS, Piece
from game.drop.rules.well import SLIDES, Well

# Of equally short routes, the one that comes first in this order is taught.
PRESSES: Presses = ("left", "right", *SLIDES, "cw", "ccw", "half")
# These reach the same places, by longer routes, for half the searching.
TAPS: Presses = tuple(press for press in PRESSES if press not in SLIDES)

# No press takes a new piece below this row unless it meets a block. So all wells up to this height
# have the same routes, which are searched for only once.
OPEN_AIR = 17


def shortest_route(well: Well, target: Piece, give_up_at: int | None = None) -> Presses | None:
    """Return the fewest presses after which a hard drop lands on the target's cells, if any do.

    A search also ends with None once its routes are `give_up_at` presses long.
    """
    target = canonical(target)
    if well.height > OPEN_AIR:
        left, rows = target.left, target.shape.rows
        for piece, route in _positions(well, well.spawn(target.kind), PRESSES):
            if len(route) == give_up_at:
                break
            is_lined_up = piece.shape.rows == rows and piece.left == left
            if is_lined_up and well.landing(piece).bottom == target.bottom:
                return route
        return None
    above = _above_stack(well, target)
    if not well.fits(above) or well.landing(above) != target:
        return None
    return _open_air_routes(target.kind)[_above_stack(Well(), target)]


def fault(effort: Effort, route: Presses) -> Fault | None:
    """Return a fault if the player spent more presses than the shortest `route` needs.

    One pair of rotations the same way counts as a 180. A drag has no presses to count, so a dragged
    piece is judged on its rotations alone.
    """
    spent, needed = effort.presses, len(route)
    if effort.dragged:
        spent, needed = effort.rotations, sum(press in QUARTERS for press in route)
    allowed = needed + 1 if effort.rotated_twice_one_way else needed
    return Fault(spent, needed, effort.dragged, route) if spent > allowed else None


def fault_of(lock: Lock) -> Fault | None:
    """Return a locked piece's fault, if it has one.

    Under instant gravity a piece cannot travel above the stack, so nothing is a fault there.
    """
    effort = lock.effort
    if lock.instant_gravity or not effort.presses:
        return None
    # This runs in the frame of the lock, so it looks only for a route shorter than the player's.
    route = shortest_route(lock.well, lock.piece, None if effort.dragged else effort.presses)
    return None if route is None else fault(effort, route)


def landings(well: Well, kind: str, *, instant_gravity: bool = False) -> dict[Piece, Presses]:
    """Return each place that a new piece can be hard dropped on, with a route. Shortest first."""
    if instant_gravity:
        return _first_routes(search(well, kind, TAPS, instant_gravity=True))
    if well.height > OPEN_AIR:
        return _first_routes(search(well, kind))
    routes = _open_air_routes(kind).items()
    return {well.landing(_above_stack(well, place)): route for place, route in routes}


def search(
    well: Well,
    kind: str,
    allowed: Presses = PRESSES,
    *,
    instant_gravity: bool = False,
    origin: Piece | None = None,
) -> Iterator[tuple[Piece, Presses]]:
    """Yield where a hard drop lands after each route. Several routes may land on one place.

    The piece is a new one, unless `origin` says where it is.
    """
    for piece, route in _positions(well, origin or well.spawn(kind), allowed, instant_gravity):
        yield canonical(well.landing(piece)), route


def _positions(
    well: Well, start: Piece, allowed: Presses, instant_gravity: bool = False
) -> Iterator[tuple[Piece, Presses]]:
    """Yield each position that the presses can steer a piece to, with its route, breadth first."""
    if not well.fits(start):
        return
    queue: list[tuple[Piece, Presses]] = [(start, ())]
    seen = {start}
    yield queue[0]
    for piece, route in queue:
        if instant_gravity:
            piece = well.landing(piece)
        for press in allowed:
            if (moved := well.after_press(piece, press)) not in seen:
                seen.add(moved)
                queue.append((moved, (*route, press)))
                yield queue[-1]


def _first_routes(found: Iterable[tuple[Piece, Presses]]) -> dict[Piece, Presses]:
    routes: dict[Piece, Presses] = {}
    for place, route in found:
        routes.setdefault(place, route)
    return routes


@cache
def _open_air_routes(kind: str) -> dict[Piece, Presses]:
    return _first_routes(search(Well(), kind))


def _above_stack(well: Well, piece: Piece) -> Piece:
    """Return the piece moved straight up or down, to just above the well's highest block."""
    return piece.moved(0, well.height - piece.bottom)


def canonical(piece: Piece) -> Piece:
    """Return the same cells with the lowest `turn`, so that places which look alike are equal."""
    turn = piece.turn % DISTINCT_TURNS[piece.kind]
    return piece if turn == piece.turn else Piece.at(piece.kind, turn, piece.left, piece.bottom)
