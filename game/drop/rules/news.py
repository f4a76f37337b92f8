"""What a Block Drop run tells its view."""

from enum import Enum, auto
from typing import NamedTuple

from game.drop.rules import scoring
from game.drop.rules.moves import Effort
from game.drop.rules.pieces import Piece
from game.drop.rules.well import Well


class Lock(NamedTuple):
    """A piece settled."""

    piece: Piece
    fell: int  # rows of the hard drop that put it there
    cleared: dict[int, str]
    award: scoring.Award  # its feats are named in every mode, also where they pay nothing
    new_level: int | None
    well: Well  # as it was before
    effort: Effort
    instant: bool  # gravity was instant


class Steered(Enum):
    SHIFTED = auto()
    TURNED = auto()
    HELD = auto()


class Fault(NamedTuple):
    """A piece took more than it needed."""

    spent: int
    needed: int
    in_turns: bool  # those count turns alone, not every press
    route: tuple[str, ...]  # the fewest presses


class Drilled(NamedTuple):
    """The Trainer judged a piece."""

    missed: bool
    target: Piece
    route: tuple[str, ...]
    fault: Fault | None  # of a piece that is on its target


class Attacked(NamedTuple):
    """What became of the rows that a lock earned."""

    cancelled: int
    sent: int


class Threatened(NamedTuple):
    rows: int  # that have begun to wait


class Risen(NamedTuple):
    rows: int


class Round(Enum):
    """Of a match that goes on."""

    WON = auto()
    LOST = auto()
    DEALT = auto()


News = Lock | Steered | Drilled | Attacked | Threatened | Risen | Round
