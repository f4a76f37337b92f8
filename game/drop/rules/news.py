"""What a Block Drop run tells its view."""

from enum import Enum, auto
from typing import NamedTuple

from game.drop.rules import scoring
from game.drop.rules.pieces import Piece
from game.drop.rules.well import Well


class Lock(NamedTuple):
    """A piece settled."""

    piece: Piece
    fell: int  # rows of the hard drop that put it there
    cleared: dict[int, str]
    award: scoring.Award
    new_level: int | None
    well: Well  # as it was before
    presses: int  # shifts and turns spent on it
    instant: bool  # gravity was instant


class Steered(Enum):
    SHIFTED = auto()
    TURNED = auto()
    HELD = auto()


class Drilled(NamedTuple):
    """The Trainer judged a piece."""

    missed: bool


News = Lock | Steered | Drilled
