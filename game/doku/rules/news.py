"""What a BlockDoku run tells its view."""

from enum import Enum, auto
from typing import NamedTuple

from game.doku.rules.held import Held


class Placement(NamedTuple):
    piece: Held
    lines: list[int]
    paint: str  # the board with the piece on it, before the lines went
    points: int
    streak: int
    dealt: bool


class Handled(Enum):
    """What the player did, short of placing a piece."""

    CHOSE = auto()
    PUT_BACK = auto()
    MOVED = auto()
    TURNED = auto()
    REFUSED = auto()
    ASKED_STATUS = auto()


class Reading(NamedTuple):
    """The player asked to hear the board."""

    line_kind: str


News = Placement | Handled | Reading
