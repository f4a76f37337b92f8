"""From an address to the screen that it shows. Screens are imported when first wanted."""

from game.app.catalogue import GAMES, game_at
from game.app.host import Host, Screen
from game.app.pages.help import Help
from game.app.pages.menu import Menu
from game.app.storage import saves
from game.app.storage.slots import slot_at
from game.kit.core.validation import InputError, quote


class Router:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._address: str | None = None
        self._ended: dict[str, Screen] = {}  # a final screen by its address, for coming back to
        self.screen: Screen = Menu(host)

    def open(self, address: str) -> None:
        host = self._host
        if address != self._address:
            host.notices.move_on(host.frame.now)
            host.jobs.drop_all()
            self.screen.leave()
            if self.screen.name == "over":
                self._ended = {self._address or "": self.screen}
            self._address = address
            try:
                self.screen = self._screen_at(address)
                self.screen.enter()
            except InputError as error:
                host.refuse(f"That link does not open: {error}.")
            self._heed_refusal()
        if host.launching == address:
            host.launching = None
            self.screen.play()

    def catch_up(self) -> None:
        """Act on what a screen or a job has asked for since the last event."""
        host = self._host
        if host.launching is not None and host.launching == self._address:
            self.open(host.launching)  # no change of address will come to start it
        self._heed_refusal()
        # A daily under way takes its date into the address, or a reload after midnight would
        # show the next day's.
        lasting = self.screen.lasting_address
        if lasting and lasting != self._address:
            self._address = lasting
            host.effects.replace(lasting)

    def _heed_refusal(self) -> None:
        host = self._host
        if host.refusal:
            host.notices.warn(host.refusal)
            host.refusal = None
            self.screen = Menu(host)

    def _screen_at(self, address: str) -> Screen:
        host = self._host
        page, _, rest = address.partition("/")
        if not address:
            self._ended = {}
            return Menu(host)
        if page == "help":
            return Help(host, game_at(rest))
        if page == "settings":
            from game.app.pages.settings import SettingsScreen

            return SettingsScreen(host)
        if page == "records":
            from game.app.pages.records import RecordsScreen

            return RecordsScreen(host, slot_at(rest, host.today))
        return self._play(address) if page in GAMES else self._viewer(address)

    def _viewer(self, address: str) -> Screen:
        from game.app.replays import links, sharing
        from game.app.replays.viewer import Viewer

        link = self._host.held_link if address == sharing.HELD else address
        if not link:
            raise InputError("a replay this long must be opened again from Records or its file")
        if not links.is_link(link):
            raise InputError(f"there is no page or game called {quote(address)}")
        return Viewer(self._host, links.decode(link))

    def _play(self, address: str) -> Screen:
        from game.app.play.screen import PlayScreen

        host = self._host
        slot = slot_at(address, host.today)
        # It is already tomorrow somewhere, and a friend there may have sent its link.
        if slot.day and (slot.day - host.today).days > 1:
            raise InputError("that day has not come yet")
        ended = self._ended.pop(address, None)
        if (
            isinstance(ended, PlayScreen)
            and ended.slot == slot
            and not saves.exists(host.store, slot)
        ):
            return ended
        return PlayScreen(host, slot)
