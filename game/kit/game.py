"""What a game gives the app: rules, a view and controls. The app does the rest."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from game.kit.controls import Action, Controls
from game.kit.core.run import Mode, Move, Run
from game.kit.core.validation import Fields, Json
from game.kit.ui.preferences import Preferences
from game.kit.view import View

if TYPE_CHECKING:
    from game.kit.coach import Coach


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
