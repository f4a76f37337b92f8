"""What a game's coach does for the app. Its searches are generators, spread over frames."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from enum import Enum, auto
from typing import Generic, NamedTuple, Protocol

from game.kit.advice import Advice
from game.kit.core.replay import Replay
from game.kit.core.run import Move, RunT
from game.kit.core.start import Mode, ModeT, ModeT_co, Position, Start, Target
from game.kit.core.thinking import Thinking
from game.kit.ui.preferences import Preferences


class Opens(Enum):
    WATCH = auto()
    REVIEW = auto()  # watching, with the coach's notes
    RETRY = auto()  # playing on from there


class Offer(NamedTuple):
    """A button on the final screen that opens a replay at one of its pieces."""

    id: str
    label: str
    replay: Replay[Mode]
    pieces: int = 0
    opens: Opens = Opens.WATCH
    goal: int | None = None  # a retry succeeds once this many pieces have settled
    caption: str = ""  # tells, in the viewer, what this is and what to see in it
    spoils: bool = False  # it tries, or gives away, the puzzle that the run left


class Debrief:
    """Filled in as the thinking goes, so that the first findings show at once."""

    def __init__(self) -> None:
        self.findings: list[str] = []
        self.offers: list[Offer] = []


class Review:
    """By pieces settled; filled in as the thinking goes."""

    def __init__(self) -> None:
        self.legend = ""
        self.notes: dict[int, Advice] = {}
        self.graph: list[float] = []  # each from 0 to 1
        # For a piece that is not the one in play when the last settled: the moves used once it is.
        self.shown_at: dict[int, int] = {}


class Played(NamedTuple, Generic[ModeT_co]):
    replay: Replay[ModeT_co]
    pieces: int  # the player's own, which are its last: a branch inherits the rest


class Habit(NamedTuple):
    """A place where presses are wasted. Its presses are told with `{action}` names."""

    target: Target
    name: str  # the piece and its place, in words
    outline: str  # an SVG path of the piece, over a floor 10 wide and at a depth of 4
    faults: int
    tries: int
    wasted: int  # presses, in all
    pressed: str
    better: str


class Diagnosis(NamedTuple, Generic[ModeT_co]):
    runs: int  # that were looked at
    habits: Sequence[Habit]  # the costliest first
    trainer: ModeT_co  # the mode that takes their targets


class Opponent(Protocol):
    """Plays the other side of a run in a mode that is a `duel`."""

    def act(self) -> Thinking[None] | None:
        """Make any move that is due, and return what must be thought before the next call.

        That thinking may be dropped, and is then asked for again.
        """


class Coach(ABC, Generic[ModeT, RunT]):
    suggests_in_review = False  # a note on a blunder shows a better place

    @abstractmethod
    def hint(self, run: RunT, preferences: Preferences) -> Thinking[list[Advice]]:
        """The steps of one hint, each telling more than the one before."""

    def follow(self, hint: Advice, run: RunT) -> Advice | None:
        """What is left of a hint once the run has reached a milestone without settling a piece."""
        return hint.then

    @abstractmethod
    def debrief(self, replay: Replay[ModeT], into: Debrief) -> Thinking[None]:
        """Why a run ended as it did."""

    @abstractmethod
    def review(self, replay: Replay[ModeT], into: Review) -> Thinking[None]: ...

    def solve(self, run: RunT) -> Thinking[list[Move] | None]:
        """Moves that meet the run's goal from where it stands, or None if none do.

        In a mode that is `set_up` they come at a pace to be watched. The run is read at the first
        slice, and never changed. Past the game's limit of work this raises UndecidedError.
        """
        raise NotImplementedError

    def puzzle_from(self, replay: Replay[ModeT]) -> Thinking[Position | None]:
        """The last moment at which a lost run could still have been saved, if there was one."""
        yield 0
        return None

    def habits(self, recent: Sequence[Played[ModeT]]) -> Thinking[Diagnosis[ModeT] | None]:
        """What costs most in those runs, which come latest first, in a game that has `finesse`."""
        yield 0
        return None

    def par(self, start: Start[ModeT]) -> Thinking[RunT | None]:
        """The run to measure a Daily by, if the game has one."""
        yield 0
        return None

    def meter(self, run: RunT) -> Thinking[str]:
        """A live readout, for modes that have `meter`."""
        raise NotImplementedError

    def perform(self, run: RunT, pace: float) -> Thinking[None]:
        """Play a run to its end at so many pieces a second, for modes that have `bot`."""
        raise NotImplementedError
