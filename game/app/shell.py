"""The one object that the page talks to: events in, a frame out, both as JSON text."""

import json
from collections.abc import Callable

from game.app import bests, gamepad, saves, settings
from game.app.host import Host, Screen
from game.app.key_names import PAD
from game.app.menu import Help, Menu
from game.app.play import Play
from game.app.routes import game_at, table_at
from game.kit import events
from game.kit.events import Address, Button, Event, Key, Keyboard, Pointer, Resize, Stored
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
        if host.question:
            host.question.draw(frame)
        host.notices.draw(frame)
        host.store.flush(frame)
        return _encode(frame.finish())

    def state(self) -> str:
        return _encode(self.screen.state() | {"screen": self.screen.name})

    def _handle(self, event: Event) -> None:
        host = self.host
        self._note_device(event)
        match event:
            case Key() if not self.screen.takes_gamepad and gamepad.navigate(event, host.frame):
                return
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
            case Keyboard(printed=printed):
                host.settings.learn_keys(printed)
            case Resize():
                if event.touch and not host.viewport.touch:
                    host.device = "touch"
                host.viewport = Viewport(Box(*event.area), event.ratio, event.rem, event.touch)
                host.preferences.calm = event.calm
            case Stored():
                host.store.hear(event)
                if bests.ITEM in event.items:
                    host.bests.reload()
                if settings.ITEM in event.items:
                    host.settings.reload()
        self.screen.handle(event)

    def _note_device(self, event: Event) -> None:
        host = self.host
        if isinstance(event, Key) and event.down:
            host.device = "pad" if event.code.startswith(PAD) else "keys"
            host.pad_seen |= host.device == "pad"
            if event.printed:
                host.settings.learn_keys({event.code: event.printed})
        elif isinstance(event, Pointer) and event.phase == "down":
            host.device = "mouse" if event.mouse else "touch"
        elif isinstance(event, Button) and event.device:
            host.device = event.device

    def _open(self, address: str) -> None:
        if address == self._address:
            return
        self._address = address
        self.host.notices.clear()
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
            from game.app.settings_screen import SettingsScreen

            return SettingsScreen(self.host)
        if page == "help":
            return Help(self.host, game_at(rest))
        table = table_at(address)
        if self._ended and self._ended.table == table and not saves.exists(self.host.store, table):
            self._ended.come_back()
            return self._ended
        return Play(self.host, table)
