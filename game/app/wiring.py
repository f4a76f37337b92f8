"""Makes each service once, and builds the screens from them.

A screen is given only the services that it uses, never the wiring itself, so its constructor lists
all that it can touch. Screens are imported when first needed, so that the start page loads fast.
"""

from collections.abc import Callable, Mapping
from functools import cached_property, partial
from typing import TYPE_CHECKING, TypeVar

from game.app.days import Clock
from game.app.input.device import Device
from game.app.jobs import Jobs
from game.app.navigation import Navigator
from game.app.notices import Notices
from game.app.question import Questions
from game.app.records.record import Record
from game.app.records.records import Records
from game.app.records.safekeeping import Safekeeping
from game.app.screen import Screen
from game.app.storage.ids import Ids
from game.app.storage.settings import Settings
from game.app.storage.slots import SaveSlot, slot_of
from game.app.storage.store import Store
from game.app.transfer.late_checks import LateChecks
from game.kit.core.chance import Chance
from game.kit.core.replay import Replay
from game.kit.core.start import POSITION, Mode, Start
from game.kit.game import SomeGame
from game.kit.puzzles import Puzzle
from game.kit.ui.effects import Effects
from game.kit.ui.feedback import Feedback
from game.kit.ui.preferences import Preferences

if TYPE_CHECKING:
    from game.app.input.inputs import Inputs
    from game.app.play.flow import Flow
    from game.app.play.slot_storage import SlotStorage
    from game.app.positions.editor.screen import Editor
    from game.app.records.runs import Runs
    from game.app.replays.ended_run import EndedRun
    from game.app.replays.habits import Habits
    from game.app.replays.sharing import Sharing
    from game.app.replays.starter import Starter
    from game.app.transfer.importer import Importer

SEEDS = 2**40

FlowT = TypeVar("FlowT", bound="Flow")


class Wiring:
    def __init__(self, items: Mapping[str, str], entropy: int) -> None:
        self.clock = Clock()
        self.effects = Effects()
        self.jobs = Jobs()
        self.notices = Notices()
        self.navigator = Navigator(self.effects)
        self.questions = Questions(self.effects)
        self.store = Store(items, self.notices.warn)
        self._ids = Ids(entropy >> 64, self.clock)
        self.records = Records(self.store, self._ids)
        self.store.list_expendable = self.records.replays_by_value
        self.safekeeping = Safekeeping(self.records.journals, self.effects)
        self.late_checks = LateChecks(self.records, self.jobs, self.notices)
        self.preferences = Preferences()
        self.settings = Settings(self.store, self.preferences)
        self.device = Device(self.settings.bindings)
        self.feedback = Feedback(self.effects, self.preferences)
        self._new_seed = partial(Chance(entropy).below, SEEDS)
        self._recent_editors: list[Editor] = []  # kept so that undo still works after Back
        self._chart_marks: dict[str, tuple[str, str]] = {}  # kept so that Back finds the same point

    @property
    def sharing(self) -> "Sharing":
        from game.app.replays.sharing import Sharing

        return Sharing(self.navigator, self.effects, self.notices, self.jobs)

    @cached_property
    def runs(self) -> "Runs":
        from game.app.records.runs import Runs

        return Runs(self.records, self.clock, self._ids, warn=self.notices.warn)

    @cached_property
    def importer(self) -> "Importer":
        from game.app.transfer.importer import Importer
        from game.app.transfer.merge import Merge

        return Importer(
            self.store,
            self.jobs,
            self.notices,
            self.late_checks,
            records_in=partial(Records, ids=self._ids),
            new_merge=partial(Merge, self.records, self.runs, self.settings, self.questions),
        )

    def _export(self) -> None:
        from game.app.transfer import export_file

        export_file.download(self.records, self.effects, self.jobs)

    @property
    def _starter(self) -> "Starter":
        from game.app.replays.starter import Starter

        return Starter(
            runs=self.runs,
            records=self.records,
            clock=self.clock,
            jobs=self.jobs,
            notices=self.notices,
            questions=self.questions,
            navigator=self.navigator,
        )

    def _ended_run_factory(self) -> "partial[EndedRun]":
        from game.app.replays.ended_run import EndedRun

        return partial(
            EndedRun,
            records=self.records,
            clock=self.clock,
            feedback=self.feedback,
            jobs=self.jobs,
            sharing=self.sharing,
            starter=self._starter,
            new_habits=self._habits,
        )

    def _habits(self, game: SomeGame) -> "Habits":
        from game.app.replays.habits import Habits

        return Habits(
            game,
            records=self.records,
            clock=self.clock,
            device=self.device,
            preferences=self.preferences,
            feedback=self.feedback,
            starter=self._starter,
            new_seed=self._new_seed,
        )

    def menu(self) -> Screen:
        from game.app.pages.menu import Menu

        return Menu(
            self.records,
            self.clock,
            settings=self.settings,
            safekeeping=self.safekeeping,
            export=self._export,
            effects=self.effects,
        )

    def game_page(self, game: SomeGame) -> Screen:
        from game.app.pages.game_page import GamePage

        return GamePage(game, records=self.records, clock=self.clock, settings=self.settings)

    def help(self, game: SomeGame) -> Screen:
        from game.app.pages.help import Help

        return Help(game, self.settings, self.device, self.records)

    def licences(self) -> Screen:
        from game.app.pages.licences import Licences

        return Licences(self.effects)

    def records_screen(self, slot: SaveSlot) -> Screen:
        from game.app.pages.records import RecordsScreen

        return RecordsScreen(
            slot,
            records=self.records,
            clock=self.clock,
            navigator=self.navigator,
            chart_marks=self._chart_marks,
        )

    def result(self, slot: SaveSlot, record: Record) -> Screen:
        from game.app.pages.result import ResultScreen

        link = self.records.shelf.link(slot, record)
        return ResultScreen(self._ended_run_factory()(slot, record, link), self.records)

    def settings_screen(self) -> Screen:
        from game.app.pages.settings import SettingsScreen

        return SettingsScreen(
            settings=self.settings,
            records=self.records,
            device=self.device,
            export=self._export,
            feedback=self.feedback,
            notices=self.notices,
            questions=self.questions,
        )

    def players_settings(self, game: SomeGame) -> Screen:
        from game.app.duo.settings_page import PlayersScreen

        return PlayersScreen(game, self.settings, self.device, self.feedback, self.notices)

    def pad_editor(self, game: SomeGame) -> Screen:
        from game.app.pages.pad_editor import PadEditor

        return PadEditor(game, settings=self.settings, device=self.device, feedback=self.feedback)

    def viewer(self, header: Replay[Mode], link: str) -> Screen:
        from game.app.replays.playback import Playback
        from game.app.replays.spoiler_guard import SpoilerGuard
        from game.app.replays.viewer import Viewer

        slot, today = slot_of(header.start), self.clock.today
        return Viewer(
            Playback(header, link, self.preferences, clock=self.clock, feedback=self.feedback),
            SpoilerGuard(slot, link, today, records=self.records, questions=self.questions),
            jobs=self.jobs,
            device=self.device,
            navigator=self.navigator,
            sharing=self.sharing,
            starter=self._starter,
        )

    def packs(self, game: SomeGame) -> Screen:
        from game.app.positions.packs_page import PacksScreen

        return PacksScreen(game, self.records, self.clock, self.preferences)

    def pack(self, game: SomeGame, name: str) -> Screen:
        from game.app.positions.packs_page import PackScreen

        return PackScreen(game, self.records, self.clock, self.preferences, name)

    def editor(self, game: SomeGame, start: Start[Mode] | None = None) -> Screen:
        """Return the editor at `start`, or an empty one whose short seed keeps its links short."""
        from game.app.positions.editor.screen import Editor

        start = start or Start(game.name, game.modes[POSITION], self._new_seed() % 2**16)
        recent = next((editor for editor in self._recent_editors if editor.is_at(start)), None)
        return recent or Editor(
            start,
            preferences=self.preferences,
            clock=self.clock,
            device=self.device,
            feedback=self.feedback,
            jobs=self.jobs,
            notices=self.notices,
            sharing=self.sharing,
            starter=self._starter,
            recent_editors=self._recent_editors,
        )

    def play(self, slot: SaveSlot) -> Screen:
        from game.app.play.commands import Commands
        from game.app.play.flow import Flow
        from game.app.play.overlay import Overlay
        from game.app.play.screen import PlayScreen
        from game.app.play.slot_storage import SlotStorage

        if slot.mode.two_players:
            return self._play_duo(slot)
        if slot.mode.custom_rules:
            return self.play_custom(slot)
        if slot.mode.openers:
            return self._play_openers(slot)
        flow = self._flow(Flow, SlotStorage(slot, *self._for_storage))
        commands = Commands(flow, starter=self._starter, sharing=self.sharing)
        return PlayScreen(commands, Overlay(commands, self.settings))

    @property
    def _for_storage(self) -> "tuple[Records, Runs, Clock, Callable[[], int]]":
        """The services that every `SlotStorage` takes."""
        return self.records, self.runs, self.clock, self._new_seed

    def play_custom(
        self, slot: SaveSlot, setup: Start[Mode] | None = None, name: str = ""
    ) -> Screen:
        """Return the play screen of custom rules. With a `setup`, it opens on its start card."""
        from game.app.custom.flow import CustomFlow, CustomStorage
        from game.app.custom.screen import CustomOverlay, CustomScreen
        from game.app.play.commands import Commands

        flow = self._flow(CustomFlow, CustomStorage(slot, *self._for_storage, offered=setup))
        commands = Commands(flow, starter=self._starter, sharing=self.sharing)
        return CustomScreen(commands, CustomOverlay(commands, self.settings), self.sharing, name)

    def _play_openers(self, slot: SaveSlot) -> Screen:
        from game.app.openers.flow import OpenerFlow
        from game.app.openers.screen import OpenerCommands, OpenerOverlay, OpenerScreen
        from game.app.openers.slot_storage import OpenerStorage

        flow = self._flow(OpenerFlow, OpenerStorage(slot, *self._for_storage))
        commands = OpenerCommands(flow, starter=self._starter, sharing=self.sharing)
        return OpenerScreen(commands, OpenerOverlay(commands, self.settings))

    def _play_duo(self, slot: SaveSlot) -> Screen:
        from game.app.duo.flow import DuoFlow, DuoStorage
        from game.app.duo.inputs import DuoInputs
        from game.app.duo.screen import DuoOverlay, DuoScreen
        from game.app.duo.seating import Seating
        from game.app.duo.sitting import StoredSitting
        from game.app.play.commands import Commands

        sitting = StoredSitting(self.store, self.clock)
        seating = Seating(sitting, self.device)
        storage = DuoStorage(slot, *self._for_storage, sitting=sitting)
        flow = self._flow(DuoFlow, storage, DuoInputs(slot.game, self.settings.bindings, seating))
        commands = Commands(flow, starter=self._starter, sharing=self.sharing)
        return DuoScreen(commands, DuoOverlay(commands, self.settings), seating)

    def play_position(self, slot: SaveSlot, puzzle: Puzzle | None = None) -> Screen:
        from game.app.positions.commands import PositionCommands
        from game.app.positions.flow import PositionFlow
        from game.app.positions.overlay import PositionOverlay
        from game.app.positions.screen import PositionScreen
        from game.app.positions.slot_storage import PositionStorage

        storage = PositionStorage(slot, *self._for_storage, puzzle=puzzle)
        flow = self._flow(PositionFlow, storage)
        commands = PositionCommands(flow, starter=self._starter, sharing=self.sharing)
        return PositionScreen(commands, PositionOverlay(commands, self.settings))

    def _flow(
        self, kind: type[FlowT], storage: "SlotStorage", inputs: "Inputs | None" = None
    ) -> FlowT:
        from game.app.input.inputs import Inputs

        slot = storage.slot
        return kind(
            storage,
            inputs or Inputs(slot.game, self.settings.bindings, has_undo=slot.has_undo),
            clock=self.clock,
            device=self.device,
            feedback=self.feedback,
            jobs=self.jobs,
            notices=self.notices,
            navigator=self.navigator,
            preferences=self.preferences,
            questions=self.questions,
            new_ended_run=partial(self._ended_run_factory(), slot),
        )
