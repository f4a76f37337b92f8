"""The most natural presses to a place, soft drops included: a cheapest-first search of the rules.

Beside the presses of `finesse`, "floor" is a soft drop all the way and "down" is one row of it.
"""

from collections.abc import Iterator
from typing import NamedTuple

from game.drop.coach import bitboard
from game.drop.rules import finesse, scoring
from game.drop.rules.finesse import SLIDES
from game.drop.rules.moves import DIRECTIONS, QUARTERS, Press, Presses, Tap
from game.drop.rules.pieces import LAST_OFFSET, Piece
from game.drop.rules.scoring import Spin
from game.drop.rules.well import Well
from game.kit.core.thinking import Thinking

_COSTS: dict[Press, int] = {"cw": 3, "ccw": 3, "half": 5, "left": 3, "right": 3, "floor": 3}
_COSTS |= dict.fromkeys(SLIDES, 4)
_AMONG_BLOCKS = 1  # more, for a press that is not made above the stack
_HALF_TURN_AMONG_BLOCKS = 8  # more again: few players know where that kicks
_STOPPING_SHORT = 40  # a soft drop that must be let go at the right row
_ONE_ROW: Presses = ("down",)
_TURNING_ROOM = 2  # rows over the stack in which a turn can meet it


class NoRouteError(ValueError):
    """The piece cannot get to the place that was asked for."""


class Stance(NamedTuple):
    """A piece in play."""

    piece: Piece
    spin: Spin = ""  # if it locked just there
    # With its lock timer run out, it locks on touching down, until it gets below this row.
    spent_from: int | None = None

    @classmethod
    def appearing(cls, well: Well, kind: str) -> "Stance":
        piece = Piece.appearing(kind)
        return cls(piece.moved(0, -well.room_below(piece, 1)))


def route(well: Well, start: Stance, cells: int, spin: Spin = "") -> Thinking[Presses]:
    """The presses after which a hard drop locks on the cells, and as that spin if one is given."""
    kind = start.piece.kind
    if not spin and start == Stance.appearing(well, kind) and well.height <= finesse.OPEN_AIR:
        plain = finesse.fewest(well, bitboard.to_piece(kind, cells))
        if plain is not None:
            return plain
    for place, spun, presses in search(well, start):
        if place == cells and spin in ("", spun):
            return presses
        yield 0
    raise NoRouteError(f"{kind} cannot get there")


def taps_for(well: Well, piece: Piece, press: Press) -> list[Tap]:
    """Return the taps that do what one press of a route does, with no key held down."""
    if press == "wall left" or press == "wall right":
        side = SLIDES[press]
        return [side] * abs(well.slid(piece, DIRECTIONS[side]).x - piece.x)
    if press == "floor":
        return ["down"] * well.room_below(piece)
    return [press]


def as_taps(well: Well, piece: Piece, presses: Presses) -> list[Tap]:
    """Return a whole route as taps, for a player whose soft drop is instant."""
    taps: list[Tap] = []
    for press in presses:
        taps += ["soft"] if press == "floor" else taps_for(well, piece, press)
        piece, _ = _after(well, piece, press, well.room_below(piece))
    return taps


def search(well: Well, start: Stance) -> Iterator[tuple[int, Spin, Presses]]:
    """For each stance, the easiest first: where a hard drop ends, its spin, and the way to it."""
    seen = set()
    by_cost: dict[int, list[tuple[Stance, Presses]]] = {0: [(start, ())]}
    while by_cost:
        cost = min(by_cost)
        for stance, presses in by_cost.pop(cost):
            if stance in seen:
                continue
            seen.add(stance)
            piece, spin, spent_from = stance
            room = well.room_below(piece)
            yield bitboard.of_piece(piece.moved(0, -room)), "" if room else spin, presses
            if spent_from is not None and not room:
                continue
            for price, more, moved, spun in _steps(well, piece, room, spent_from is None):
                still_spent = spent_from is not None and moved.bottom >= spent_from
                after = Stance(moved, spun, spent_from if still_spent else None)
                if after not in seen:
                    by_cost.setdefault(cost + price, []).append((after, presses + more))


def _steps(
    well: Well, piece: Piece, room: int, slides: bool
) -> Iterator[tuple[int, Presses, Piece, Spin]]:
    """Each thing to do next: its cost, its presses, the piece after it, and its spin."""
    low = piece.bottom < well.height
    for press, cost in _COSTS.items():
        moved, spin = _after(well, piece, press, room)
        if moved != piece and (slides or press not in SLIDES):
            awkward = _AMONG_BLOCKS + _HALF_TURN_AMONG_BLOCKS * (press == "half")
            yield cost + awkward * low, (press,), moved, spin
    for rows in range(max(1, piece.bottom - well.height - _TURNING_ROOM), room):
        yield _STOPPING_SHORT, _ONE_ROW * rows, piece.moved(0, -rows), ""


def _after(well: Well, piece: Piece, press: Press, room: int) -> tuple[Piece, Spin]:
    """The piece after a press, and its spin. `room` is how far it can fall."""
    if press in QUARTERS:
        if not (turned := well.turned(piece, QUARTERS[press])):
            return piece, ""
        moved, far = turned[0], press != "half" and turned[1] == LAST_OFFSET
        return moved, scoring.spin_of(well, moved, far) if piece.kind == "T" else ""
    if press in DIRECTIONS:
        shifted = piece.moved(DIRECTIONS[press], 0)
        return shifted if well.fits(shifted) else piece, ""
    if press in SLIDES:
        return well.slid(piece, DIRECTIONS[SLIDES[press]]), ""
    return piece.moved(0, -room if press == "floor" else -min(1, room)), ""
