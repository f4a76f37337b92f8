"""The router turns the page's address into the screen that it shows."""

import re

from game.app import days
from game.app.catalogue import GAMES, editor_of, game_at, mode_at
from game.app.navigation import Intent, Launch, Refusal, Reopen, Route, Watch
from game.app.play.phases import Phase
from game.app.records import library
from game.app.records.waiting import latest_slot
from game.app.screen import Screen
from game.app.storage.slots import SaveSlot, slot_at, slot_of
from game.app.wiring import Wiring
from game.kit.core.messages import gettext, language, sentences
from game.kit.core.start import POSITION, PUZZLE
from game.kit.core.validation import InputError, quote
from game.kit.features import HasPads

_MONTH = re.compile(r"/\d{4}-\d\d$")
_DAY = re.compile(r"\d{4}-\d\d-\d\d")


class Router:
    def __init__(self, wiring: Wiring) -> None:
        self._wiring = wiring
        self._address = ""
        self._redirect: str | None = None  # where an address such as `play/GAME` led
        self._long_link = ""  # what LONG_REPLAY stands for, kept for Back and Forward
        # The screen of the run that ended last, by address, so that Back from its replay finds it.
        self._final_screen: dict[str, Screen] = {}
        self._bookmark: dict[str, Intent] = {}  # of the last screen that had one, by address
        self._language = language.tag
        self.screen = wiring.menu()

    def follow_address(self) -> bool:
        """Open the screen at the page's address, and return whether the screen changed.

        This loops because a screen may send the player straight on, as yesterday's Daily does.
        """
        navigator, before = self._wiring.navigator, self.screen
        while (intent := navigator.take_intent()) or navigator.address != self._address:
            address = navigator.address
            if isinstance(intent, Watch) and address == Route.LONG_REPLAY:
                self._long_link = intent.link
            if address != self._address or isinstance(intent, Launch | Reopen):
                try:
                    self._open(address)
                except InputError as error:
                    intent = Refusal(sentences(gettext("This link cannot be opened."), str(error)))
            if isinstance(intent, Refusal):
                self._wiring.notices.warn(intent.reason)
                self.screen = self._wiring.menu()
            elif intent:
                self.screen.on_intent(intent)
        return self.screen is not before

    def pin_address(self) -> None:
        """Switch to an address that a reload can rely on, such as a Daily's with its date."""
        permanent = self.screen.permanent_address or self._redirect
        if permanent and permanent != self._address:
            self._address = permanent
            self._wiring.navigator.rename(permanent)
        self._redirect = None

    def _open(self, address: str) -> None:
        wiring = self._wiring
        wiring.notices.drop_read(wiring.clock.now)
        wiring.jobs.drop_screen_jobs()
        self.screen.leave()
        if self.screen.name == Phase.OVER:
            self._final_screen = {self._address: self.screen}
        if self._language != language.tag:  # a final card cannot be reworded, so it goes
            self._final_screen, self._language = {}, language.tag
        if bookmark := self.screen.bookmark:
            self._bookmark = {self._address: bookmark}
        self._address, self._redirect = address, None
        ended = self._final_screen.pop(address, None)
        self.screen = ended if ended and wiring.navigator.returning else self._screen_at(address)
        self.screen.enter()
        if wiring.navigator.returning and address in self._bookmark:
            self.screen.on_intent(self._bookmark[address])

    def _screen_at(self, address: str) -> Screen:
        wiring = self._wiring
        page, _, rest = address.partition("/")
        if not address:
            self._final_screen = {}
            return wiring.menu()
        if page == Route.HELP:
            if not rest:
                example = f"#{Route.HELP}/{next(iter(GAMES))}"
                raise InputError(gettext("It needs a game’s name, as in {link}.", link=example))
            return wiring.help(game_at(rest))
        if page == Route.SETTINGS:
            return wiring.settings_screen()
        if page == Route.BUTTONS:
            game = game_at(rest or next(name for name in GAMES if GAMES[name].pads))
            if not isinstance(game, HasPads):
                raise InputError(gettext("{game} has no buttons to arrange.", game=game.title))
            return wiring.pad_editor(game)
        if page == Route.PLAYERS:
            return wiring.players_settings(game_at(rest))
        if page == Route.LICENCES:
            return wiring.licences()
        if page == Route.RECORDS:
            day = "-01" if _MONTH.search(rest) else ""  # a month stands for its first day
            return wiring.records_screen(slot_at(rest + day, wiring.clock.today))
        if page == Route.RESULT:
            return self._result(rest)
        if page in (Route.PUZZLES, Route.EDITOR, PUZZLE, POSITION):
            return self._position_screen(page, rest)
        if page == Route.RULES:
            return self._rules(rest)
        if page == Route.CONTINUE:
            slot = latest_slot(game_at(rest), wiring.records) or slot_at(rest)
            self._redirect = slot.address
            return wiring.play(slot)
        if page in GAMES:
            return self._play(address) if rest else wiring.game_page(GAMES[page])
        return self._viewer(address)

    def _position_screen(self, page: str, rest: str) -> Screen:
        """Return the screen of a puzzle, a pack, the list of packs, or the editor."""
        from game.app.storage import links

        wiring = self._wiring
        if page == PUZZLE:
            game = library.game_of(rest)
            puzzle = library.find(wiring.records.puzzles.of(game), rest)
            return wiring.play_position(wiring.records.slot_of_puzzle(game, rest), puzzle)
        if page == Route.PUZZLES and "/" in rest:
            game_name, _, pack = rest.partition("/")
            return wiring.pack(game_at(game_name), pack)
        start = links.position_in(rest) if page == POSITION else None
        game = game_at(start.game if start else rest or next(iter(GAMES)))
        editor_of(game)  # refuses a game that has no positions
        return wiring.packs(game) if page == Route.PUZZLES else wiring.editor(game, start)

    def _rules(self, code: str) -> Screen:
        from game.app.storage import links

        setup, name = links.rules_in(code)
        return self._wiring.play_custom(slot_of(setup), setup, name)

    def _viewer(self, address: str) -> Screen:
        from game.app.storage import links

        link = self._long_link if address == Route.LONG_REPLAY else address
        if not link:
            raise InputError(gettext("Open this long replay again from Records or from its file."))
        if not links.is_link(link):
            raise InputError(
                gettext("There is no page or game called {name}.", name=quote(address))
            )
        return self._wiring.viewer(links.header_of(link), links.address_in(link))

    def _result(self, rest: str) -> Screen:
        """Return the page of one result, at `GAME/MODE/KEY` or for a Daily `GAME/MODE/DATE`."""
        mode_address, _, key = rest.rpartition("/")
        slot = SaveSlot(*mode_at(mode_address))
        history = self._wiring.records.journals.history(slot)
        record = history.best_on(days.parse(key)) if _DAY.fullmatch(key) else history.find(key)
        if not record:
            raise InputError(gettext("That result is not on this device."))
        return self._wiring.result(slot, record)

    def _play(self, address: str) -> Screen:
        """Return the play screen of a save slot. An empty slot for positions redirects."""
        wiring = self._wiring
        slot = slot_at(address, wiring.clock.today)
        is_early = slot.day and not days.is_open(slot.day, wiring.clock.today)
        if is_early and not wiring.records.waiting_in(slot):  # the clock may have been put back
            raise InputError(gettext("That day has not come yet."))
        if not slot.mode.set_up:
            return wiring.play(slot)
        if slot.ranked and slot.mode.name == PUZZLE and not slot.puzzle:
            slot = next((run.slot for run in wiring.records.waiting(slot)), slot)
        if wiring.records.waiting_in(slot):
            return wiring.play_position(slot)
        page = Route.PUZZLES if slot.mode.name == PUZZLE else Route.EDITOR
        self._redirect = f"{page}/{slot.game.name}"
        return self._position_screen(page, slot.game.name)
