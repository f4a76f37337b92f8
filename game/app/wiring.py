"""Makes the services once, and hands each screen the ones that it uses.

No screen sees this module. Screens are imported when first wanted, so that the start page does not
wait for them.
"""

from collections.abc import Mapping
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
from game.kit.core.chance import Chance
from game.kit.core.replay import Replay
from game.kit.core.start import POSITION, Mode, Start
from game.kit.game import SomeGame
from game.kit.puzzles import Puzzle
from game.kit.ui.effects import Effects
from game.kit.ui.feedback import Feedback
from game.kit.ui.preferences import Preferences

if TYPE_CHECKING:
    from game.app.play.bot_games import BotGames
    from game.app.play.commands import Commands
    from game.app.play.flow import Flow
    from game.app.play.screen import PlayScreen
    from game.app.play.slot_storage import SlotStorage
    from game.app.positions.editor.screen import Editor
    from game.app.records.runs import Runs
    from game.app.replays.ending import Ending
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
        self.preferences = Preferences()
        self.settings = Settings(self.store, self.preferences)
        self.device = Device(self.settings.bindings)
        self.feedback = Feedback(self.effects, self.preferences)
        self._new_seed = partial(Chance(entropy).below, SEEDS)
        self._left_editors: list[Editor] = []  # kept so that Back finds their steps of undo

    def sharing(self) -> "Sharing":
        from game.app.replays.sharing import Sharing

        return Sharing(self.navigator, self.effects, self.notices)

    @cached_property
    def runs(self) -> "Runs":
        from game.app.records.runs import Runs

        return Runs(self.records, self.clock, self._ids, self.notices.warn)

    @cached_property
    def importer(self) -> "Importer":
        from game.app.transfer.importer import Importer
        from game.app.transfer.merge import Merge

        records_in = partial(Records, ids=self._ids)
        new_merge = partial(Merge, self.records, self.runs, self.settings, self.questions)
        return Importer(self.store, self.jobs, self.notices, records_in, new_merge)

    def _starter(self) -> "Starter":
        from game.app.replays.starter import Starter

        services = self.clock, self.jobs, self.notices, self.questions, self.navigator
        return Starter(self.runs, self.records, *services)

    def _new_ending(self) -> "partial[Ending]":
        from game.app.replays.ending import Ending

        services = self.records, self.clock, self.feedback, self.jobs
        return partial(Ending, *services, self.sharing(), self._starter(), self._habits)

    def _habits(self, game: SomeGame) -> "Habits":
        from game.app.replays.habits import Habits

        services = self.records, self.clock, self.device, self.preferences, self.feedback
        return Habits(game, *services, self._starter(), self._new_seed)

    def menu(self) -> Screen:
        from game.app.pages.backup_offer import BackupOffer
        from game.app.pages.menu import Menu

        offer = BackupOffer(self.safekeeping, self.records, self.effects)
        return Menu(self.records, self.clock, offer)

    def help(self, game: SomeGame) -> Screen:
        from game.app.pages.help import Help

        return Help(game, self.settings.bindings, self.device)

    def licences(self) -> Screen:
        from game.app.pages.licences import Licences

        return Licences(self.effects)

    def records_screen(self, slot: SaveSlot) -> Screen:
        from game.app.pages.records import RecordsScreen

        return RecordsScreen(slot, self.records, self.clock, self.sharing(), self.navigator)

    def result(self, slot: SaveSlot, record: Record) -> Screen:
        from game.app.pages.result import ResultScreen

        link = self.records.shelf.link(slot, record)
        return ResultScreen(self._new_ending()(slot, record, link), self.records)

    def settings_screen(self) -> Screen:
        from game.app.input.key_editor import KeyEditor
        from game.app.pages.settings import SettingsScreen

        settings, device, feedback, notices = (
            self.settings,
            self.device,
            self.feedback,
            self.notices,
        )
        keys = KeyEditor(settings.bindings, settings.keep, device, feedback, notices)
        return SettingsScreen(
            settings, keys, self.records, device, self.effects, feedback, notices, self.questions
        )

    def pad_editor(self, game: SomeGame) -> Screen:
        from game.app.pages.pad_editor import PadEditor

        return PadEditor(game, self.settings, self.device, self.feedback)

    def viewer(self, replay: Replay[Mode], link: str) -> Screen:
        from game.app.replays.playback import Playback
        from game.app.replays.veil import Veil
        from game.app.replays.viewer import Viewer

        playback = Playback(replay, self.preferences, self.clock, self.feedback)
        veil = Veil(self.records, self.questions, slot_of(replay.start), link, self.clock.today)
        return Viewer(
            playback, self.jobs, self.device, self.navigator, self.sharing(), self._starter(), veil
        )

    def packs(self, game: SomeGame) -> Screen:
        from game.app.positions.packs_page import PacksScreen

        return PacksScreen(game, self.records, self.clock)

    def editor(self, game: SomeGame, start: Start[Mode] | None = None) -> Screen:
        """Without a start it is empty. A short seed keeps its links short."""
        from game.app.positions.editor.screen import Editor

        start = start or Start(game.name, game.modes[POSITION], self._new_seed() % 2**16)
        services = self.preferences, self.clock, self.device, self.feedback, self.jobs, self.notices
        left = next((editor for editor in self._left_editors if editor.is_at(start)), None)
        return left or Editor(start, *services, self.sharing(), self._starter(), self._left_editors)

    def play(self, slot: SaveSlot) -> Screen:
        from game.app.play.commands import Commands
        from game.app.play.flow import Flow
        from game.app.play.screen import PlayScreen
        from game.app.play.slot_storage import SlotStorage

        storage = SlotStorage(slot, self.records, self.runs, self.clock, self._new_seed)
        flow, bot = self._flow(Flow, storage), self._bot(slot)
        commands = Commands(flow, bot, self._starter(), self.questions)
        return self._play_screen(PlayScreen, flow, commands, bot)

    def play_position(self, slot: SaveSlot, puzzle: Puzzle | None = None) -> Screen:
        from game.app.positions.commands import PositionCommands
        from game.app.positions.flow import PositionFlow
        from game.app.positions.screen import PositionScreen
        from game.app.positions.slot_storage import PositionStorage

        storage = PositionStorage(slot, self.records, self.runs, self.clock, self._new_seed, puzzle)
        flow, bot = self._flow(PositionFlow, storage), self._bot(slot)
        services = self._starter(), self.questions, self.jobs, self.notices, self.sharing()
        return self._play_screen(PositionScreen, flow, PositionCommands(flow, bot, *services), bot)

    def _bot(self, slot: SaveSlot) -> "BotGames":
        from game.app.play.bot_games import BotGames

        sharing, starter = self.sharing(), self._starter()
        return BotGames(slot, self.preferences, self._new_seed, self.jobs, sharing, starter)

    def _flow(self, kind: type[FlowT], storage: "SlotStorage") -> FlowT:
        from game.app.input.inputs import Inputs
        from game.app.play.coaching import Coaching
        from game.app.play.session import Session

        clock, device, feedback, jobs = self.clock, self.device, self.feedback, self.jobs
        notices, preferences, questions = self.notices, self.preferences, self.questions
        slot = storage.slot
        return kind(
            storage,
            Inputs(slot.game, self.settings.bindings, slot.mode.undo),
            clock,
            device,
            feedback,
            jobs,
            notices,
            self.navigator,
            new_session=partial(Session, storage, preferences, clock, feedback, notices),
            new_coaching=partial(Coaching, preferences, device, feedback, jobs, questions),
            new_ending=partial(self._new_ending(), slot),
        )

    def _play_screen(
        self, kind: "type[PlayScreen]", flow: "Flow", commands: "Commands", bot: "BotGames"
    ) -> Screen:
        from game.app.play.cards.lessons import Lessons
        from game.app.play.cards.quick_switch import QuickSwitch

        lessons = Lessons(flow.slot.game, self.settings, self.device)
        switch = QuickSwitch(flow.slot.game, self.settings, self.device)
        return kind(
            flow, commands, lessons, switch, bot, self.device, self.navigator, self.questions
        )
