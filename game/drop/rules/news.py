"""What the rules have just done. The view reads these to start animations, sounds and speech."""

from enum import Enum, auto
from typing import NamedTuple

from game.drop.rules import scoring
from game.drop.rules.moves import Effort, Presses
from game.drop.rules.pieces import Piece
from game.drop.rules.well import Well


class Lock(NamedTuple):
    """A piece locked."""

    piece: Piece
    fell: int  # rows of the hard drop that put it there
    cleared: dict[int, str]  # each full row, by its height
    award: scoring.Award
    new_level: int | None
    well: Well  # as it was before the lock
    effort: Effort
    instant_gravity: bool


class Steered(Enum):
    SHIFTED = auto()
    ROTATED = auto()
    HELD = auto()


class Fault(NamedTuple):
    """A piece took more presses than it needed."""

    spent: int
    needed: int
    counts_rotations: bool  # the two figures count rotations alone, since the piece was dragged
    route: Presses  # the fewest presses


class Drilled(NamedTuple):
    """The Trainer judged a piece."""

    missed: bool
    target: Piece
    route: Presses
    fault: Fault | None  # if the piece is on its target, but took too many presses


class Attacked(NamedTuple):
    """A clear earned rows of attack. Some cancelled waiting garbage, and the rest were sent."""

    cancelled: int
    sent: int


class GarbageArrived(NamedTuple):
    rows: int


class GarbageRose(NamedTuple):
    rows: int


class RoundDealt(NamedTuple):
    number: int  # from 0


News = Lock | Steered | Drilled | Attacked | GarbageArrived | GarbageRose | RoundDealt
