"""The one object that the page talks to: events in, a frame out, both as JSON text."""

import json
from enum import StrEnum, auto

from game.app.host import Host, Screen
from game.app.input import gamepad
from game.app.input.key_names import PAD
from game.app.jobs import JobValues
from game.app.notices import NoticeValues
from game.app.pages import menu
from game.app.question import QuestionValues
from game.app.router import Router
from game.app.storage import bests, settings
from game.kit.core.validation import InputError
from game.kit.ui.events import (
    EVENTS,
    Address,
    Button,
    Copied,
    Event,
    File,
    Key,
    Keyboard,
    Pointer,
    Resize,
    Stored,
)
from game.kit.ui.frame import Frame
from game.kit.ui.geometry import Box, Viewport
from game.kit.ui.page import Seam, Values

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Do(StrEnum):
    """The actions that mean the same on every screen."""

    BACK = auto()
    CANCEL = auto()
    DISMISS = auto()
    YES = auto()
    NO = auto()


class ShellValues(Values):
    screen: str


SEAM = Seam(values=(ShellValues, JobValues, QuestionValues, NoticeValues), actions=list(Do))


def open_shell(stored: str, entropy: int) -> "Shell":
    """`stored` is a JSON object of all that storage holds; `entropy` seeds new runs."""
    host = Host(json.loads(stored), entropy)
    host.bests.reload()
    host.settings.reload()
    return Shell(host)


class Shell:
    def __init__(self, host: Host) -> None:
        self.host = host
        self._router = Router(self.host)

    @property
    def screen(self) -> Screen:
        return self._router.screen

    def step(self, batch: str, now: float, local_ms: float) -> str:
        """Take the events since the last frame, and return what to change on the page.

        `now` is the page's clock, and `local_ms` the date and time where the player is.
        """
        host, frame = self.host, self.host.frame
        frame.now, host.moment = now, max(0, int(local_ms // 1000))
        for fields in json.loads(batch):
            self._handle(EVENTS[fields.pop("type")](**fields))
        self._router.catch_up()
        self.screen.update(now)
        host.notices.update(now)
        self.draw(frame)
        host.store.flush(host.effects)
        effects = host.effects.take()
        return _encode(frame.finish() | ({"effects": effects} if effects else {}))

    def think(self) -> bool:
        """Do one short slice of long thinking. Returns whether there is more."""
        try:
            return self.host.jobs.think()
        except InputError as error:
            self.host.notices.warn(f"This run’s moves cannot be played again: {error}.")
            return False

    def state(self) -> str:
        return _encode(self.screen.state() | {"screen": self.screen.name})

    def draw(self, frame: Frame) -> None:
        host, screen = self.host, self.screen
        screen.draw(frame)
        frame.show(ShellValues(screen=screen.name))
        host.jobs.draw(frame)
        if host.question:
            host.question.draw(frame)
        host.notices.draw(frame)

    def _handle(self, event: Event) -> None:
        host = self.host
        self._note_device(event)
        match event:
            case Key() if not self.screen.takes_gamepad and gamepad.navigate(event, host.effects):
                return
            case Button() | Key() | Pointer() if host.question:
                if isinstance(event, Button) and event.action in (Do.YES, Do.NO):
                    host.question.answer(event.action == Do.YES)
                return
            case Address(fragment=address):
                host.site = event.site
                question, host.question = host.question, None
                self._router.open(address)
                if question:
                    question.close()
            case Button(action=menu.Do.LAUNCH, value=address):
                host.launching = address
                self._router.open(address)
            case Button(action=Do.BACK):
                host.effects.back()
            case Button(action=Do.CANCEL):
                host.jobs.cancel()
            case Button(action=Do.DISMISS, value=notice_id):
                host.notices.dismiss(notice_id)
            case Copied():
                from game.app.replays import sharing

                sharing.report(host, event)
            case File():
                self._take_file(event)
            case Keyboard(printed=printed):
                host.settings.use_layout(printed)
            case Resize():
                host.viewport = Viewport(Box(*event.area), event.ratio, event.rem, event.touch)
                host.preferences.calm = event.calm
            case Stored():
                host.store.hear(event)
                if bests.ITEM in event.items:
                    host.bests.reload()
                if settings.ITEM in event.items:
                    host.settings.reload()
        self.screen.handle(event)

    def _take_file(self, file: File) -> None:
        """An export or a replay, whichever button it was picked with."""
        from game.app.replays import sharing
        from game.app.storage import transfer

        try:
            if sharing.is_replay_file(file):
                sharing.open_file(self.host, file)
            else:
                self.host.notices.warn(transfer.merge(self.host, file))
        except InputError as error:
            self.host.notices.warn(f"Nothing was taken from that file: {error}.")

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
        elif isinstance(event, Resize) and event.touch and not host.viewport.touch:
            host.device = "touch"
