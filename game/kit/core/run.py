"""A run is a mode, a seed and moves. Only moves change it, so it can always be played again."""

from abc import ABC, abstractmethod
from collections import deque
from dataclasses import dataclass
from typing import NamedTuple

from game.kit.core.tally import Tally
from game.kit.core.validation import Fields, Json

# Raised only if the same seed and moves would come to give another game.
RULES_VERSION = 1


class Move(NamedTuple):
    """Two small numbers that only the game understands, so one format stores every game."""

    code: int
    amount: int


@dataclass(frozen=True)
class Mode:
    """What the app needs to know of a way to play. Each game adds its own rules data."""

    name: str
    title: str
    blurb: str
    race: bool = False  # the best run is the fastest finish, not the highest score
    countdown: bool = False
    daily: bool = False  # the date is the seed
    undo: bool = False
    hints: bool = False
    meter: bool = False
    bot: bool = False  # it can be watched, or raced
    variant: str = ""  # tells apart modes that share a title: `name`, then `name-…`

    @property
    def full_title(self) -> str:
        return f"{self.title}, {self.variant.lower()}" if "-" in self.name else self.title


class Run(ABC):
    """One game from its first piece to its last."""

    mode: Mode

    def __init__(self, seed: int) -> None:
        self.seed = seed
        self.score = 0
        self.lines = 0
        self.pieces = 0
        self.time = 0
        self.over = False
        self.finished = False  # it ended by reaching the mode's goal
        self.tally = Tally()
        self.moves: list[Move] = []
        # What just happened, for whoever is watching. Bounded, since often nobody is.
        self.news: deque[object] = deque(maxlen=64)

    @property
    def milestone(self) -> object:
        """Changes whenever something is done that a reload must not take back."""
        return self.pieces

    @property
    def chosen(self) -> int | None:
        """The slot of the piece that the player has picked, in a game with a tray."""
        return None

    @abstractmethod
    def apply(self, move: Move) -> None:
        """Make a move and add it to `moves`. An illegal one raises InputError."""

    @abstractmethod
    def due(self, move: Move) -> int:
        """The time in ms at which `move` happens, if it is the next one."""

    def advance(self, until: int) -> bool:
        """Let time pass up to `until`. Stop early and return True if that settles a piece."""
        return False

    def wait(self, until: int) -> None:
        while self.advance(until):
            pass

    def seal(self) -> None:  # noqa: B027 (a game with no clock has nothing to add)
        """Make `moves` reach the present, so that playing them again ends exactly here."""

    def put_back(self) -> bool:
        """Take back a choice that is not yet a move, if the mode allows. Returns whether it did."""
        return False

    @abstractmethod
    def state(self) -> Json:
        """The public state, as `python3 -m game run` prints it."""

    def snapshot(self) -> Json:
        """All that `restore` needs to carry on from here without the moves."""
        return {
            "score": self.score,
            "lines": self.lines,
            "pieces": self.pieces,
            "time": self.time,
            "over": self.over,
            "finished": self.finished,
            "tally": self.tally.snapshot(),
        }

    def restore(self, saved: Fields) -> None:
        """Become the run of a snapshot, with an empty `moves`."""
        self.score = saved.whole("score")
        self.lines = saved.whole("lines")
        self.pieces = saved.whole("pieces")
        self.time = saved.whole("time")
        self.over = saved.flag("over")
        self.finished = saved.flag("finished")
        self.tally = Tally.restored(saved.child("tally"))
        self.moves = []
        self.news.clear()
