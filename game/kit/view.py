"""What a game gives the app to show a run."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from typing import Generic, Literal, Protocol

from game.kit.advice import Advice, paint_sketches
from game.kit.controls import InputKind, Keypad
from game.kit.core.run import RunT
from game.kit.ui import blocks
from game.kit.ui.feedback import Feedback
from game.kit.ui.frame import Frame, Layers
from game.kit.ui.geometry import Box, Grid, Viewport
from game.kit.ui.motion import Animations
from game.kit.ui.page import Seam, Values
from game.kit.ui.preferences import PATTERNS, Preferences
from game.kit.ui.words import Figure

Shape = Literal["row", "column", "grid"]


class LayoutBoxes(Protocol):
    """What the app needs of a game's layout."""

    @property
    def board(self) -> Box: ...

    @property
    def stats(self) -> Box: ...

    @property
    def shape(self) -> Shape:
        """How the readouts are arranged in `stats`."""


class View(ABC, Generic[RunT]):
    """Lays a run out and draws it."""

    layout: LayoutBoxes

    def __init__(self, run: RunT, preferences: Preferences) -> None:
        self.run = run
        self.preferences = preferences
        self.animations = Animations(preferences)
        self.advice: Advice | None = None  # what the coach is pointing at
        self.covered = False  # paused: a game with a clock must give no time to plan

    @property
    @abstractmethod
    def colours(self) -> Mapping[str, str]:
        """By piece, as the player has chosen them."""

    @abstractmethod
    def arrange(self, viewport: Viewport, buttons: bool) -> None:
        """Fit the viewport's area, with or without room for buttons."""

    @abstractmethod
    def catch_up(self, now: float, feedback: Feedback) -> None:
        """Take the run's news, and start showing it."""

    @abstractmethod
    def call_out(self, now: float, words: list[str]) -> None:
        """Put words on the board for a moment."""

    def celebrate(self, now: float, words: str) -> None:
        self.call_out(now, [words])

    def show_rival(self, run: RunT, label: str) -> None:
        """From the next `arrange` on, in a game that has a `rival_switch`."""
        raise NotImplementedError

    def spare_room(self) -> Box:
        """Room for a line of words, off the board."""
        return self.layout.stats

    def goal_box(self) -> Box | None:
        """Where a position's goal is written, if there is room."""
        return self.layout.stats

    def goal_progress(self) -> str:
        """A few words to go with the goal, unless the readouts show beside it."""
        return ""

    @abstractmethod
    def hint_box(self) -> Box:
        """Where a hint is least in the way."""

    @abstractmethod
    def lesson(self, device: InputKind, step: int) -> str:
        """A first-time hint. `{action}` names its key."""

    @abstractmethod
    def paint(self, layers: Layers) -> None:
        """Describe the canvases."""

    @abstractmethod
    def page_values(self) -> Values:
        """For the game's buttons. Only a screen's main view is asked."""

    @abstractmethod
    def readouts(self) -> list[Figure]:
        """The figures on the screen, the most important first."""

    @abstractmethod
    def summary(self) -> list[Figure]:
        """The figures for the final screen."""

    @abstractmethod
    def highlight(self) -> str:
        """A few words on how the run went, to go with its result."""

    @abstractmethod
    def places(self) -> dict[str, Box | Sequence[Box]]:
        """The public `layout`."""

    def mode_advice(self) -> Advice | None:
        """What the mode itself points at, when the coach has nothing to say."""
        return None

    def sketch_layer(self, layers: Layers, box: Box, grid: Grid) -> None:
        advice = self.advice or self.mode_advice()
        if advice and (sketches := advice.sketches):
            layers.add("sketches", box, sketches, lambda it: paint_sketches(it, grid, sketches))

    def update(self, now: float, advice: Advice | None = None) -> None:
        self.advice = advice
        self.animations.update(now)

    def draw(self, layers: Layers) -> None:
        blocks.send_sprites(layers.frame, self.colours, self.preferences[PATTERNS])
        self.paint(layers)


class Preview(Keypad, Protocol):
    """A small board on the settings page, for trying a game's settings."""

    actions: Collection[str]  # those that it takes
    seam: Seam

    def elapse(self, ms: int) -> None: ...

    def release(self) -> None: ...

    def draw(self, frame: Frame, viewport: Viewport) -> None: ...
