"""What a game gives the app: rules, a view and controls. The app does the rest."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Generic

from game.kit.controls import Action, Controls
from game.kit.core.goal import GoalKind, GoalName
from game.kit.core.messages import Text
from game.kit.core.run import Move, Run, RunT
from game.kit.core.start import Mode, ModeT, Position, Start
from game.kit.core.thinking import Thinking
from game.kit.core.validation import Fields, Json
from game.kit.puzzles import Pack
from game.kit.ui.page import Seam
from game.kit.ui.preferences import Group, Palette, Preferences, Setting, SomeSetting

if TYPE_CHECKING:
    from game.kit.artwork import Artwork
    from game.kit.coach import Coach
    from game.kit.view import View


class Game(ABC, Generic[ModeT, RunT]):
    """A game's entry in the catalogue. `features.py` has the things that it may add.

    Its methods import the game's other modules when called, so the start page loads no game.
    """

    name: str
    title: str  # a name, which is not translated
    tagline: Text
    defeat: Text  # the final card's headline when a run is lost
    modes: Mapping[str, ModeT]  # the first is the default
    actions: tuple[Action, ...]
    realtime: bool  # it has a clock, so it must pause when the player looks away
    ctrl_plays: bool  # keys keep their meaning while Ctrl is down

    settings: Sequence[SomeSetting] = ()
    palette: Palette = MappingProxyType({})  # the settings that colour its pieces
    pads: tuple[str, ...] = ()  # the actions whose touch buttons the player can arrange
    preview_group: Group | None = None  # the settings that its preview is shown under
    quick_controls: Setting[bool] | None = None  # also offered on the start and pause cards
    rival_switch: Setting[bool] | None = None  # whether to show the rival's board in a race

    goals: Mapping[GoalName, GoalKind] = MappingProxyType({})  # the kinds that a position can have
    packs: Sequence[Pack] = ()
    notation_name = ""  # what its notation is called, if it has one
    own_puzzles: Text = ""  # a sentence on which of the player's runs become puzzles, if any do
    meter_label: Text = ""  # the name of the coach's live reading
    meter_buttons: tuple[Text, Text] = ("", "")  # they switch it on, and off
    meter_note: Text = ""  # what it shows
    meter_job: Text = ""  # shown while the coach works that reading out
    solved: Text = ""  # the notice when a retry that the coach offered succeeds
    finesse = False  # presses are judged, so the records chart them and the coach names habits
    fastest_pace: int | None = None  # pieces a second; a faster run counts as a program's

    @property
    def main_modes(self) -> list[ModeT]:
        """The modes that have a start card of their own."""
        return [mode for mode in self.modes.values() if not (mode.variant_of or mode.set_up)]

    def variants_of(self, mode: ModeT) -> list[ModeT]:
        """Return the variants that share a start card with this mode, such as a bot's levels."""
        family = (other for other in self.modes.values() if other.family == mode.family)
        return [level for level in family if level.variant_label]

    @property
    def daily(self) -> ModeT | None:
        return next((mode for mode in self.modes.values() if mode.daily), None)

    @property
    def custom(self) -> ModeT | None:
        """The mode whose rules the player chooses. A game that has one is `HasCustomRules`."""
        return next((mode for mode in self.modes.values() if mode.custom_rules), None)

    def shorten(self, moves: list[Move]) -> list[Move]:
        """Return fewer moves that play exactly the same, if there are any, for a shorter link."""
        return moves

    def longest_burst(self, moves: Sequence[Move]) -> Thinking[int]:
        """Return the most moves made on one piece within one ms, without playing them."""
        yield from ()
        return 0

    @abstractmethod
    def duration(self, moves: Sequence[Move]) -> int:
        """Return how many ms the moves take, without playing them."""

    @abstractmethod
    def new_run(self, start: Start[ModeT]) -> RunT: ...

    @abstractmethod
    def read_position(self, scenario: Fields, mode: ModeT) -> Position:
        """Return the position that a scenario sets up."""

    @abstractmethod
    def play_scenario(self, scenario: Fields, run: RunT) -> None:
        """Make a scenario's moves in a fresh run."""

    def analyse(self, run: RunT) -> Json:
        """Return what a scenario's `"analyse": true` adds to the state."""
        return {}

    def puzzles(self) -> str:
        """Return the puzzles of `packs`: a scenario a line, with its `id`, `pack` and `grade`."""
        return ""

    @abstractmethod
    def coach(self) -> "Coach[ModeT, RunT]": ...

    @abstractmethod
    def stage(self, run: RunT, preferences: Preferences) -> "tuple[View[RunT], Controls]":
        """Return a view of the run, and the controls that go with it."""

    @abstractmethod
    def seam(self) -> Seam:
        """Declare the values and actions that the game's buttons.html uses."""

    @abstractmethod
    def artwork(self) -> "Artwork": ...


# A game as the app sees it, without knowing which.
SomeGame = Game[Mode, Run]
