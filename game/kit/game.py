"""What a game gives the app: rules, a view and controls. The app does the rest."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple, Protocol

from game.kit.advice import Advice, paint_sketches
from game.kit.core.run import Mode, Move, Run
from game.kit.core.validation import Fields, Json
from game.kit.ui import blocks
from game.kit.ui.events import Pointer
from game.kit.ui.feedback import Feedback
from game.kit.ui.frame import Frame
from game.kit.ui.geometry import Box, Grid, Viewport
from game.kit.ui.motion import Animations
from game.kit.ui.preferences import Preferences

if TYPE_CHECKING:
    from game.kit.coach import Coach


class Action(NamedTuple):
    name: str
    label: str
    keys: tuple[str, ...]
    holds: bool = False  # it acts for as long as it is held


SHARED_ACTIONS = (
    Action("undo", "Undo", ("KeyU", "Pad6")),
    Action("redo", "Redo", ("KeyY", "Pad7")),
    Action("hint", "Hint", ("KeyH", "Pad8")),
    Action("pause", "Pause", ("Escape", "KeyP", "Pad9")),
)


class View(ABC):
    """Lays a run out and draws it."""

    colours: Mapping[str, str]  # by piece
    run: Run

    def __init__(self, preferences: Preferences) -> None:
        self.preferences = preferences
        self.animations = Animations(preferences)
        self.advice: Advice | None = None  # what the coach is pointing at

    @abstractmethod
    def arrange(self, viewport: Viewport, buttons: bool) -> None:
        """Fit the viewport's area, with or without room for buttons."""

    @abstractmethod
    def show(self, news: object, now: float, feedback: Feedback) -> None:
        """Start showing one item of the run's news."""

    @abstractmethod
    def call_out(self, now: float, words: list[str]) -> None:
        """Put words on the board for a moment."""

    @abstractmethod
    def hint_box(self) -> Box:
        """Somewhere on the board where a hint is least in the way."""

    @abstractmethod
    def lesson(self, device: str, step: int) -> str:
        """A first-time hint for `keys`, `mouse`, `touch` or `pad`. `{action}` names its key."""

    @abstractmethod
    def paint(self, frame: Frame) -> None:
        """Name the frame's layers, and place the page's boxes."""

    @abstractmethod
    def readouts(self) -> dict[str, str]:
        """The figures on the screen, by label, the most important first."""

    @abstractmethod
    def summary(self) -> dict[str, str]:
        """The figures for the final screen, by label."""

    @abstractmethod
    def highlight(self) -> str:
        """A few words on how the run went, to go with its result."""

    @abstractmethod
    def places(self) -> Json:
        """The public `layout`."""

    def mode_advice(self) -> Advice | None:
        """What the mode itself points at, when the coach has nothing to say."""
        return None

    def sketch_layer(self, frame: Frame, box: Box, grid: Grid) -> None:
        advice = self.advice or self.mode_advice()
        if advice and (sketches := advice.sketches):
            frame.layer("sketches", box, sketches, lambda it: paint_sketches(it, grid, sketches))

    def catch_up(self, now: float, feedback: Feedback) -> None:
        while self.run.news:
            self.show(self.run.news.popleft(), now, feedback)

    def draw(self, frame: Frame) -> None:
        blocks.send_sprites(frame, self.colours, self.preferences.patterns)
        self.paint(frame)


class Keypad(Protocol):
    """Takes actions by name. Only those that hold are pressed and lifted; the rest are tapped."""

    def press(self, action: str) -> None: ...

    def lift(self, action: str) -> None: ...

    def tap(self, action: str) -> None: ...


class Controls(Keypad, Protocol):
    """Turns input into moves."""

    def tick(self, now: float) -> float | None:
        """Called before each input and each frame. Returns when it next needs calling."""

    def point(self, pointer: Pointer) -> None: ...

    def drop_pointers(self) -> None:
        """Forget the strokes under way, as when the layout changes beneath them."""

    def release(self) -> None:
        """Let go of everything, and do nothing that was under way."""


class Game(ABC):
    """A game's entry in the catalogue. Its methods import the game, so the menu need not."""

    name: str
    title: str
    tagline: str
    defeat: str  # the final screen's headline when a run is lost
    modes: Mapping[str, Mode]  # the first is the default
    actions: tuple[Action, ...]
    realtime: bool  # it has a clock, so it must pause when the player looks away
    ctrl_plays: bool  # keys keep their meaning while Ctrl is down

    @property
    def main_modes(self) -> list[Mode]:
        """Without the variants."""
        return [mode for mode in self.modes.values() if "-" not in mode.name]

    def shorten(self, moves: list[Move]) -> list[Move]:
        """Fewer moves, if there are fewer that play exactly the same."""
        return moves

    @abstractmethod
    def duration(self, moves: Sequence[Move]) -> int:
        """How many ms the moves take, without playing them."""

    @abstractmethod
    def new_run(self, mode: Any, seed: int) -> Run:
        """A fresh run of one of this game's modes."""

    @abstractmethod
    def play_scenario(self, scenario: Fields, mode: Any, seed: int) -> Run: ...

    def analyse(self, run: Any) -> Json:
        """What a scenario's `"analyse": true` adds to the state of one of this game's runs."""
        return {}

    @abstractmethod
    def coach(self) -> "Coach": ...

    @abstractmethod
    def stage(self, run: Any, preferences: Preferences) -> tuple[View, Controls]:
        """A view and controls for one of this game's runs."""
