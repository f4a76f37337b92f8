"""What a locked piece pays.

A clear pays its table value times the level before it. A hard clear (a Quad, or a spin that clears)
straight after another pays half as much again. Consecutive pieces that clear are a combo, the first
being combo 0.

Where spins count, a T that locks where a turn left it, with three corners of its box filled, is
one. It is full if both corners it points at are filled, or a quarter turn took its last offset.
"""

from enum import StrEnum
from typing import NamedTuple

from game.drop.rules.pieces import Piece
from game.drop.rules.well import Well

SOFT_DROP_POINTS = 1
HARD_DROP_POINTS = 2
COMBO_POINTS = 50

POINTS = {  # by spin, then by lines
    "": (0, 100, 300, 500, 800),
    "mini": (100, 200, 400),
    "full": (400, 800, 1200, 1600),
}
EMPTIED_POINTS = (0, 800, 1200, 1800, 2000)

# Clockwise from the top left, so that a T in state n points at corners n and n + 1.
_CORNERS = ((0, 2), (2, 2), (2, 0), (0, 0))


class Count(StrEnum):
    """What a run's tally counts. Saves hold these values, and no screen shows them."""

    SINGLE = "Single"
    DOUBLE = "Double"
    TRIPLE = "Triple"
    QUAD = "Quad"
    SPIN = "Spin"
    FAULT = "Fault"


CLEARS = (Count.SINGLE, Count.DOUBLE, Count.TRIPLE, Count.QUAD)


class Momentum(NamedTuple):
    """What earlier pieces add to the next clear."""

    clears: int = 0  # consecutive pieces that cleared
    chain: bool = False  # the last clear was a hard one


class Award(NamedTuple):
    points: int
    combo: int = 0
    chained: bool = False
    spin: str = ""
    emptied: bool = False


def spin_of(well: Well, turned: Piece, by_last_offset: bool) -> str:
    filled = [well.is_filled(turned.x + x, turned.y + y) for x, y in _CORNERS]
    if turned.kind != "T" or sum(filled) < 3:
        return ""
    points_at_two = filled[turned.turn] and filled[(turned.turn + 1) % 4]
    return "full" if points_at_two or by_last_offset else "mini"


def pay(
    lines: int, level: int, before: Momentum, spin: str = "", emptied: bool = False
) -> tuple[Award, Momentum]:
    # A scenario's board may start with full rows, and so clear more than a piece can.
    lines = min(lines, len(POINTS[spin]) - 1)
    points = POINTS[spin][lines]
    if not lines:
        return Award(points * level, spin=spin), before._replace(clears=0)
    hard = lines == 4 or bool(spin)
    chained = hard and before.chain
    if chained:
        points += points // 2
    points += COMBO_POINTS * before.clears + EMPTIED_POINTS[lines] * emptied
    award = Award(points * level, before.clears, chained, spin, emptied)
    return award, Momentum(before.clears + 1, hard)
