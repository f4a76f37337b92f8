"""What a locked piece pays.

A clear pays its table value times the level before it. A Quad whose previous clear was a Quad
pays half as much again. Consecutive pieces that clear are a combo, the first being combo 0.
"""

from typing import NamedTuple

SOFT_DROP_POINTS = 1
HARD_DROP_POINTS = 2
COMBO_POINTS = 50

CLEAR_NAMES = ("Single", "Double", "Triple", "Quad")
CLEAR_POINTS = (0, 100, 300, 500, 800)


class Momentum(NamedTuple):
    """What earlier pieces add to the next clear."""

    clears: int = 0  # consecutive pieces that cleared
    chain: bool = False  # the last clear was a hard one


class Award(NamedTuple):
    points: int
    combo: int
    chained: bool


def pay(lines: int, level: int, before: Momentum) -> tuple[Award, Momentum]:
    if not lines:
        return Award(0, 0, False), before._replace(clears=0)
    lines = min(lines, 4)  # a scenario's board may start with full rows
    points = CLEAR_POINTS[lines]
    hard = lines == 4
    chained = hard and before.chain
    if chained:
        points += points // 2
    points += COMBO_POINTS * before.clears
    return Award(points * level, before.clears, chained), Momentum(before.clears + 1, hard)
