"""The one object that the page talks to: events in, a frame out, both as JSON text."""

import json
from collections.abc import Callable

from game.app import bests, saves
from game.app.host import Host, Screen
from game.app.menu import Help, Menu
from game.app.play import Play
from game.app.routes import game_at, table_at
from game.app.settings_screen import SettingsScreen
from game.kit import events
from game.kit.events import Address, Button, Event, Key, Pointer, Resize, Stored
from game.kit.fields import InputError
from game.kit.geometry import Box, Viewport

_EVENTS: dict[str, Callable[..., Event]] = {
    kind.__name__.lower(): kind for kind in events.Event.__args__
}
_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Shell:
    def __init__(self, stored: str, entropy: int) -> None:
        """`stored` is a JSON object of all that storage holds; `entropy` seeds new runs."""
        self.host = Host(json.loads(stored), entropy)
        self.screen: Screen = Menu(self.host)
        self._ended: Play | None = None  # a final screen, kept for coming back to
        self._address: str | None = None

    def step(self, batch: str, now: float) -> str:
        """Take the events since the last frame, and return what to change on the page."""
        host, frame = self.host, self.host.frame
        frame.now = now
        for fields in json.loads(batch):
            self._handle(_EVENTS[fields.pop("type")](**fields))
        self.screen.draw(frame)
        frame.page["screen"] = self.screen.name
        frame.page["touch"] = host.viewport.touch
        if host.question:
            host.question.draw(frame)
        host.notices.draw(frame)
        host.store.flush(frame)
        return _encode(frame.finish())

    def state(self) -> str:
        return _encode(self.screen.state() | {"screen": self.screen.name})

    def _handle(self, event: Event) -> None:
        host = self.host
        match event:
            case Button() | Key() | Pointer() if host.question:
                if isinstance(event, Button):
                    host.question.answer(event)
                return
            case Address(fragment=address):
                if question := host.question:
                    host.question = None
                    question.close()
                self._open(address)
            case Button(action="launch", value=address):
                self._open(address)
                if isinstance(self.screen, Play):
                    self.screen.play()
            case Button(action="back"):
                host.frame.effect("back")
            case Button(action="dismiss", value=text):
                host.notices.dismiss(text)
            case Resize():
                host.viewport = Viewport(Box(*event.area), event.ratio, event.rem, event.touch)
                host.preferences.calm = event.calm
            case Stored():
                host.store.hear(event)
                if bests.ITEM in event.items:
                    host.bests.reload()
        self.screen.handle(event)

    def _open(self, address: str) -> None:
        if address == self._address:
            return
        self._address = address
        self.screen.leave()
        if isinstance(self.screen, Play):
            self._ended = self.screen if self.screen.name == "over" else None
        try:
            self.screen = self._screen_at(address)
        except InputError as error:
            self.host.notices.warn(f"That address does not open: {error}.")
            self.screen = Menu(self.host)

    def _screen_at(self, address: str) -> Screen:
        page, _, rest = address.partition("/")
        if not page:
            self._ended = None
            return Menu(self.host)
        if page == "settings":
            return SettingsScreen(self.host)
        if page == "help":
            return Help(self.host, game_at(rest))
        table = table_at(address)
        if self._ended and self._ended.table == table and not saves.exists(self.host.store, table):
            self._ended.come_back()
            return self._ended
        return Play(self.host, table)
