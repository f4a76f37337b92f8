"""News is what has just happened in a run. The view takes it, and shows and speaks it."""

from enum import Enum, auto
from typing import NamedTuple

from game.doku.rules.board import LineKind
from game.doku.rules.held import Held


class Placement(NamedTuple):
    piece: Held
    lines: list[int]  # the mask of each line that it cleared
    paint: str  # a mark for each cell, with the piece placed but no line cleared yet
    points: int
    streak: int
    lost_streak: int  # the length of the streak that it ended, or 0
    emptied: bool  # it left no block on the board
    dealt: bool  # a new hand followed it

    @property
    def strength(self) -> int:
        """How big its effects are: 1 for each line, and 1 for each earlier move of the streak."""
        return len(self.lines) + max(0, self.streak - 1)


class Handling(Enum):
    """What the player did, short of placing a piece."""

    CHOSE = auto()
    PUT_BACK = auto()
    MOVED = auto()
    ROTATED = auto()
    PARKED = auto()  # a drag ended, and left the piece waiting to be placed
    ASKED_STATUS = auto()


class Refusal(Enum):
    """Why the player could not do what they tried."""

    NOTHING_HELD = auto()
    SLOT_IS_EMPTY = auto()
    CHOICE_IS_FINAL = auto()
    FITS_NOWHERE = auto()
    DOES_NOT_FIT_HERE = auto()


class RotatedInTray(NamedTuple):
    slot: int


class SentBack(NamedTuple):
    """A dragged piece was let go, at this row and column, where it could not land."""

    piece: Held
    row: float
    column: float


class ReadAloud(NamedTuple):
    """The player asked to hear the board, by rows, by columns or by boxes."""

    line_kind: LineKind


News = Placement | Handling | Refusal | RotatedInTray | SentBack | ReadAloud
