"""What a game gives the app: rules, a view and controls. The app does the rest."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, Generic

from game.kit.controls import Action, Controls
from game.kit.core.goal import GoalKind
from game.kit.core.run import Move, Run, RunT
from game.kit.core.start import Mode, ModeT, Position, Start
from game.kit.core.validation import Fields, Json, JsonValue
from game.kit.puzzles import Pack
from game.kit.ui.page import Seam
from game.kit.ui.preferences import Group, Palette, Preferences, Setting, SomeSetting

if TYPE_CHECKING:
    from game.kit.artwork import Artwork
    from game.kit.coach import Coach, Opponent
    from game.kit.notation import Notation
    from game.kit.pads import PadPlan
    from game.kit.ui.geometry import Viewport
    from game.kit.view import Preview, View
    from game.kit.workbench import Workbench


class Game(ABC, Generic[ModeT, RunT]):
    """A game's entry in the catalogue. Its methods import the game, so the menu need not."""

    name: str
    title: str
    tagline: str
    defeat: str  # the final screen's headline when a run is lost
    meter_label = ""  # of the coach's live readout, for modes that have `meter`
    meter_job = ""  # shown while the coach works that readout out
    solved = ""  # the notice when a retry that the coach offered reaches its goal
    notation_name = ""  # of the text form that it shares with other programs, if it has one
    modes: Mapping[str, ModeT]  # the first is the default
    actions: tuple[Action, ...]
    goals: Mapping[str, GoalKind] = MappingProxyType({})  # that a position can have
    packs: Sequence[Pack] = ()
    own_puzzles = ""  # what its coach makes puzzles of, in a sentence, if it makes any
    settings: Sequence[SomeSetting] = ()
    palette: Palette = MappingProxyType({})  # those of its settings that colour its pieces
    pads: tuple[str, ...] = ()  # the actions whose touch buttons the player can arrange
    preview_group: Group | None = None  # the settings that `preview` is shown under
    quick_controls: Setting[bool] | None = None  # switched from the start and pause cards too
    realtime: bool  # it has a clock, so it must pause when the player looks away
    ctrl_plays: bool  # keys keep their meaning while Ctrl is down
    rival_switch: Setting[bool] | None = None  # if its view can show the rival in a race
    finesse = False  # presses are judged, so its records chart them and its coach names habits
    fastest_pace: int | None = None  # pieces a second; above it, a run is a program's

    @property
    def main_modes(self) -> list[ModeT]:
        """Those that have a start card of their own."""
        return [mode for mode in self.modes.values() if not (mode.variant_of or mode.set_up)]

    def levels_of(self, mode: ModeT) -> list[ModeT]:
        """A duel's variants, from the weakest bot up."""
        return [it for it in self.modes.values() if it.family == mode.family and it.variant_label]

    @property
    def daily(self) -> ModeT | None:
        return next((mode for mode in self.modes.values() if mode.daily), None)

    def shorten(self, moves: list[Move]) -> list[Move]:
        """Fewer moves, if there are fewer that play exactly the same."""
        return moves

    def longest_burst(self, moves: Sequence[Move]) -> int:
        """The most moves made on one piece within one ms, without playing them."""
        return 0

    @abstractmethod
    def duration(self, moves: Sequence[Move]) -> int:
        """How many ms the moves take, without playing them."""

    @abstractmethod
    def new_run(self, start: Start[ModeT]) -> RunT: ...

    @abstractmethod
    def read_position(self, scenario: Fields, mode: ModeT) -> Position:
        """What a scenario sets up."""

    @abstractmethod
    def play_scenario(self, scenario: Fields, run: RunT) -> None:
        """Make a scenario's moves in a fresh run."""

    def analyse(self, run: RunT) -> Json:
        """What a scenario's `"analyse": true` adds to the state."""
        return {}

    def solve_scenario(self, scenario: Fields, run: RunT) -> JsonValue:
        """What a scenario with a goal must go on with to meet it. None if nothing would."""
        raise NotImplementedError

    def puzzles(self) -> str:
        """Those of `packs`: a scenario a line, each with its `id`, `pack` and `grade`."""
        return ""

    @abstractmethod
    def coach(self) -> "Coach[ModeT, RunT]": ...

    @abstractmethod
    def stage(self, run: RunT, preferences: Preferences) -> "tuple[View[RunT], Controls]":
        """A view of the run, and the controls that go with it."""

    def opponent(self, run: RunT) -> "Opponent":
        """For a mode that is a `duel`."""
        raise NotImplementedError

    def notation(self) -> "Notation[ModeT]":
        """For a game that has a `notation_name`."""
        raise NotImplementedError

    def preview(self, preferences: Preferences) -> "Preview":
        """For a game that has a `preview_group`."""
        raise NotImplementedError

    def workbench(self) -> "Workbench":
        """For a game that has `goals`."""
        raise NotImplementedError

    def pad_plan(self, viewport: "Viewport", preferences: Preferences) -> "PadPlan":
        """For a game that has `pads`."""
        raise NotImplementedError

    @abstractmethod
    def seam(self) -> Seam:
        """What the game's own buttons.html binds: its view's `page_values`, and its actions."""

    @abstractmethod
    def artwork(self) -> "Artwork": ...


# A game as the app sees it, without knowing which.
SomeGame = Game[Mode, Run]
