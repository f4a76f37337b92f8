"""Makes the services once, and hands each screen the ones that it uses.

No screen sees this module. Screens are imported when first wanted, so that the start page does not
wait for them.
"""

from collections.abc import Mapping
from functools import partial
from typing import TYPE_CHECKING

from game.app.days import Clock
from game.app.input.device import Device
from game.app.jobs import Jobs
from game.app.navigation import Navigator
from game.app.notices import Notices
from game.app.question import Questions
from game.app.screen import Screen
from game.app.storage.bests import Bests
from game.app.storage.settings import Settings
from game.app.storage.slots import SaveSlot
from game.app.storage.store import Store
from game.kit.core.chance import Chance
from game.kit.core.replay import Replay
from game.kit.core.start import Mode
from game.kit.game import SomeGame
from game.kit.ui.effects import Effects
from game.kit.ui.feedback import Feedback
from game.kit.ui.preferences import Preferences

if TYPE_CHECKING:
    from game.app.replays.sharing import Sharing
    from game.app.replays.unranked import UnrankedRuns

SEEDS = 2**40


class Wiring:
    def __init__(self, items: Mapping[str, str], entropy: int) -> None:
        self.clock = Clock()
        self.effects = Effects()
        self.jobs = Jobs()
        self.notices = Notices()
        self.navigator = Navigator(self.effects)
        self.questions = Questions(self.effects)
        self.store = Store(items, self.notices.warn)
        self.bests = Bests(self.store)
        self.preferences = Preferences()
        self.settings = Settings(self.store, self.preferences)
        self.device = Device(self.settings.bindings)
        self.feedback = Feedback(self.effects, self.preferences)
        self._new_seed = partial(Chance(entropy).below, SEEDS)

    def sharing(self) -> "Sharing":
        from game.app.replays.sharing import Sharing

        return Sharing(self.navigator, self.effects, self.notices)

    def _unranked(self) -> "UnrankedRuns":
        from game.app.replays.unranked import UnrankedRuns

        return UnrankedRuns(self.store, self.clock, self.questions, self.navigator)

    def menu(self) -> Screen:
        from game.app.pages.menu import Menu

        return Menu(self.store, self.bests, self.clock)

    def help(self, game: SomeGame) -> Screen:
        from game.app.pages.help import Help

        return Help(game, self.settings.bindings, self.device)

    def records(self, slot: SaveSlot) -> Screen:
        from game.app.pages.calendar import Calendar
        from game.app.pages.records import RecordsScreen

        calendar = Calendar(slot, self.store, self.bests, self.clock)
        return RecordsScreen(slot, self.store, calendar, self.sharing(), self.navigator)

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
            settings, keys, self.store, device, self.effects, feedback, notices, self.questions
        )

    def viewer(self, replay: Replay[Mode]) -> Screen:
        from game.app.replays.playback import Playback
        from game.app.replays.viewer import Viewer

        playback = Playback(replay, self.preferences, self.clock, self.feedback)
        return Viewer(
            playback, self.jobs, self.device, self.navigator, self.sharing(), self._unranked()
        )

    def play(self, slot: SaveSlot) -> Screen:
        from game.app.input.inputs import Inputs
        from game.app.play.bot_games import BotGames
        from game.app.play.coaching import Coaching
        from game.app.play.final import FinalCard
        from game.app.play.flow import Flow
        from game.app.play.lessons import Lessons
        from game.app.play.screen import PlayScreen
        from game.app.play.session import Session
        from game.app.play.slot_storage import SlotStorage

        clock, device, feedback, jobs = self.clock, self.device, self.feedback, self.jobs
        notices, preferences, questions = self.notices, self.preferences, self.questions
        sharing, unranked = self.sharing(), self._unranked()
        storage = SlotStorage(slot, self.store, self.bests, clock, self._new_seed)
        flow = Flow(
            storage,
            Inputs(slot.game, self.settings.bindings),
            clock,
            device,
            feedback,
            jobs,
            notices,
            new_session=partial(Session, storage, preferences, clock, feedback, notices),
            new_coaching=partial(Coaching, preferences, device, feedback, jobs, questions),
            new_final=partial(FinalCard, storage, feedback, jobs, sharing, unranked),
        )
        lessons = Lessons(slot.game, self.settings, device)
        bot = BotGames(slot, preferences, self._new_seed, jobs, sharing, unranked)
        return PlayScreen(flow, lessons, bot, device, self.navigator, notices, questions)
