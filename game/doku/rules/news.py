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
    broken: int  # the streak that it ended
    emptied: bool
    dealt: bool

    @property
    def strength(self) -> int:
        """How much to make of it: 1 for a lone line, and more for each line and for the streak."""
        return len(self.lines) + max(0, self.streak - 1)


class Handled(Enum):
    """What the player did, short of placing a piece."""

    CHOSE = auto()
    PUT_BACK = auto()
    MOVED = auto()
    TURNED = auto()
    REFUSED = auto()
    ASKED_STATUS = auto()


class TurnedInTray(NamedTuple):
    slot: int


class SentBack(NamedTuple):
    """A carried piece was let go where it could not land."""

    piece: Held
    row: float
    column: float


class Reading(NamedTuple):
    """The player asked to hear the board."""

    line_kind: str


News = Placement | Handled | TurnedInTray | SentBack | Reading
