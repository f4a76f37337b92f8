"""From an address to the screen that it shows."""

from game.app.catalogue import GAMES, game_at
from game.app.navigation import LONG_REPLAY, Refusal, Watch
from game.app.screen import Screen
from game.app.storage import saves
from game.app.storage.slots import SaveSlot, slot_at
from game.app.wiring import Wiring
from game.kit.core.validation import InputError, quote


class Router:
    def __init__(self, wiring: Wiring) -> None:
        self._wiring = wiring
        self._address = ""
        self._long_link = ""  # what `LONG_REPLAY` stands for, kept for Back and Forward
        # The last final screen, kept so that Back from its replay returns to it.
        self._ended: dict[tuple[str, SaveSlot], Screen] = {}
        self._slot: SaveSlot | None = None  # of the latest play screen
        self.screen = wiring.menu()

    def catch_up(self) -> None:
        """Show the address that the page is at, and hand over any intent for it."""
        navigator = self._wiring.navigator
        address, intent = navigator.address, navigator.take_intent()
        if isinstance(intent, Watch) and address == LONG_REPLAY:
            self._long_link = intent.link
        if address != self._address:
            try:
                self._open(address)
            except InputError as error:
                intent = Refusal(f"That link does not open: {error}.")
        if isinstance(intent, Refusal):
            self._wiring.notices.warn(intent.reason)
            self.screen = self._wiring.menu()
        elif intent:
            self.screen.on_intent(intent)

    def pin_address(self) -> None:
        """Put a Daily's date in the address, or a reload after midnight would lose the run."""
        lasting, navigator = self.screen.lasting_address, self._wiring.navigator
        if lasting and lasting != self._address:
            self._address = navigator.address = lasting
            navigator.replace(lasting)

    def _open(self, address: str) -> None:
        wiring = self._wiring
        wiring.notices.move_on(wiring.clock.now)
        wiring.jobs.drop_all()
        self.screen.leave()
        if self._slot and self.screen.name == "over":
            self._ended = {(self._address, self._slot): self.screen}
        self._address = address
        self.screen = self._screen_at(address)
        self.screen.enter()

    def _screen_at(self, address: str) -> Screen:
        wiring = self._wiring
        page, _, rest = address.partition("/")
        if not address:
            self._ended = {}
            return wiring.menu()
        if page == "help":
            return wiring.help(game_at(rest))
        if page == "settings":
            return wiring.settings_screen()
        if page == "records":
            return wiring.records(slot_at(rest, wiring.clock.today))
        return self._play(address) if page in GAMES else self._viewer(address)

    def _viewer(self, address: str) -> Screen:
        from game.app.replays import links

        link = self._long_link if address == LONG_REPLAY else address
        if not link:
            raise InputError("a replay this long must be opened again from Records or its file")
        if not links.is_link(link):
            raise InputError(f"there is no page or game called {quote(address)}")
        return self._wiring.viewer(links.decode(link))

    def _play(self, address: str) -> Screen:
        today = self._wiring.clock.today
        self._slot = slot = slot_at(address, today)
        # It is already tomorrow somewhere, and a friend there may have sent its link.
        if slot.day and (slot.day - today).days > 1:
            raise InputError("that day has not come yet")
        ended = self._ended.pop((address, slot), None)
        if ended and not saves.exists(self._wiring.store, slot):
            return ended
        return self._wiring.play(slot)
