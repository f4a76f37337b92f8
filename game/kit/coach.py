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
    caption: str = ""  # tells the viewer's reader what this is, and what to look for
    spoils: bool = False  # it gives away the puzzle that was made from the run


class Debrief:
    """What the coach says of an ended run."""

    def __init__(self) -> None:
        # The final card has room for one sentence. It gives the verdict, if there is one.
        self.verdict = ""  # why the run was lost
        self.tip = ""  # gives way to praise for a new best
        # The button beside it is one of these: a second try, or a look at what went wrong.
        self.retry: Offer | None = None
        self.why: Offer | None = None
        # These go under Details.
        self.findings: list[str] = []
        self.offers: list[Offer] = []


class Review:
    """The coach's notes on a replay, each under the number of pieces settled before it."""

    def __init__(self) -> None:
        self.legend = ""
        self.notes: dict[int, Advice] = {}
        self.graph: list[float] = []  # each from 0 to 1
        # Where Hold swapped the piece, its note shows only after this many moves of the replay.
        self.shown_at: dict[int, int] = {}


class Side:
    """What one side did in one round of a duel. Times are in ms since the round began."""

    def __init__(self) -> None:
        self.pieces = 0
        self.attack = 0  # rows earned. Those that were not sent cancelled garbage.
        self.sent = 0
        self.received = 0  # rows that came, also if they were then cancelled
        self.back_to_back = 0  # the longest
        self.heights = [(0, 0)]  # a time, and the rows of the stack from then on
        self.attacks: list[tuple[int, int]] = []  # a time, and the rows sent


class Round:
    def __init__(self, begins: int, top: int) -> None:
        self.begins = begins  # on the run's clock
        self.top = top  # the height of a full board
        self.length = 0  # ms
        self.is_decided = False  # or else the duel was stopped during it
        self.winner: int | None = None  # an index of `sides`
        self.sides = Side(), Side()


class Played(NamedTuple, Generic[ModeT_co]):
    replay: Replay[ModeT_co]
    pieces: int  # how many of the last pieces the player placed; a branch inherits the others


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
    runs: int  # how many were looked at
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
        """Return the steps of one hint, each telling more than the one before."""

    def follow(self, hint: Advice, run: RunT) -> Advice | None:
        """Return what is left of a hint after a move that placed no piece, such as a Hold."""
        return hint.then

    @abstractmethod
    def debrief(self, replay: Replay[ModeT], into: Debrief) -> Thinking[None]:
        """Explain why a run ended as it did."""

    @abstractmethod
    def review(self, replay: Replay[ModeT], into: Review) -> Thinking[None]: ...

    def rounds(self, replay: Replay[ModeT]) -> Thinking[list[Round]]:
        """Count what both sides did in each round of a duel."""
        yield 0
        return []

    def puzzle_from(self, replay: Replay[ModeT]) -> Thinking[Position | None]:
        """Find the last moment at which a lost run could still have been saved, if any."""
        yield 0
        return None

    def habits(self, recent: Sequence[Played[ModeT]]) -> Thinking[Diagnosis[ModeT] | None]:
        """Find where presses are wasted in these runs, which come latest first."""
        yield 0
        return None

    def par(self, start: Start[ModeT]) -> Thinking[RunT | None]:
        """Play the computer's run that a Daily is measured against, if the game has one."""
        yield 0
        return None


class Solver(ABC, Generic[RunT]):
    """A coach that can solve a position's goal."""

    @abstractmethod
    def solve(self, run: RunT) -> Thinking[list[Move] | None]:
        """Find moves that meet the run's goal from where it is now, or None if none do.

        In a mode that is `set_up` they come at a pace to be watched. The run is read at the first
        slice, and never changed. Past the game's limit of work this raises UndecidedError.
        """


class Meter(ABC, Generic[RunT]):
    """A coach that gives a live reading of the board, in modes that have `meter`."""

    @abstractmethod
    def meter(self, run: RunT) -> Thinking[str]: ...


class Performer(ABC, Generic[RunT]):
    """A coach that can be watched or raced, in modes that have `bot`."""

    @abstractmethod
    def perform(self, run: RunT, pace: float) -> Thinking[None]:
        """Play a run to its end, at `pace` pieces a second."""
