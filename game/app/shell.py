"""The one object that the page talks to: events in, a frame out, both as JSON text."""

import json
from collections.abc import Mapping
from enum import StrEnum, auto

from game.app.first_picture import FirstPictures
from game.app.input import gamepad
from game.app.input.early import EarlyInput
from game.app.input.stamps import with_likely_time
from game.app.input.wake_lock import WakeLock
from game.app.jobs import JobValues
from game.app.navigation import Launch
from game.app.notices import NoticeValues
from game.app.question import Answer, QuestionValues
from game.app.router import Router
from game.app.screen import Screen
from game.app.storage import clearing, settings
from game.app.storage.store import ASIDE, may_be_readable
from game.app.wiring import Wiring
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
    Protection,
    Resize,
    Stored,
)
from game.kit.ui.frame import Frame
from game.kit.ui.page import Seam, Values
from game.kit.ui.preferences import MOTION, THEME

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Do(StrEnum):
    """The actions that mean the same on every screen."""

    LAUNCH = auto()  # it may be queued while Python loads, behind other changes of address
    BACK = auto()
    CANCEL = auto()
    DISMISS = auto()


class ShellValues(Values):
    screen: str
    theme: str
    motion: str
    on_the_clock: bool


SEAM = Seam(values=(ShellValues, JobValues, QuestionValues, NoticeValues), actions=[*Do, *Answer])


def open_shell(stored: str, entropy: int) -> "Shell":
    """`stored` is a JSON object of all that storage holds; `entropy` is 128 random bits."""
    return _open_on(json.loads(stored), entropy)


def _open_on(items: Mapping[str, str], entropy: int) -> "Shell":
    wiring = Wiring(items, entropy)
    wiring.settings.reload()
    if any(may_be_readable(wiring.store.items[name]) for name in wiring.store.names(ASIDE)):
        wiring.importer.restore()
    return Shell(wiring)


class Shell:
    def __init__(self, wiring: Wiring) -> None:
        self.wiring = wiring
        self._router = Router(wiring)
        self._frame = Frame()
        self._wake_lock = WakeLock(wiring.effects)
        self._early = EarlyInput(lambda: self.screen.run_address, self.state)
        self._pictures = FirstPictures(wiring, lambda items: _open_on(items, 0).step)

    @property
    def screen(self) -> Screen:
        return self._router.screen

    def step(self, batch: str, now: float, local_ms: float) -> str:
        """Take the events since the last frame, and return what to change on the page.

        `now` is the page's clock, and `local_ms` the date and time where the player is.
        """
        wiring, frame = self.wiring, self._frame
        frame.now = now
        wiring.clock.set(now, local_ms)
        self._router.catch_up()  # a job may have navigated since the last frame
        for fields in json.loads(batch):
            event = with_likely_time(EVENTS[fields.pop("type")](**fields), now)
            if sifted := self._early.sift(event, now):
                self._handle(sifted)
                self._router.catch_up()
        self._early.end()
        self._router.pin_address()
        self.screen.update(now)
        if self._router.catch_up():  # as when a Daily's start card moves on at midnight
            self.screen.update(now)
        self._pictures.note(self.screen.run_address)
        wiring.safekeeping.update(self.screen.is_on_the_clock)
        wiring.notices.update(now)
        self._wake_lock.update(now, in_play=self.screen.takes_gamepad)
        self.draw(frame)
        wiring.store.flush(wiring.effects)
        changes = frame.finish()
        if effects := wiring.effects.take():
            changes["effects"] = effects
        return _encode(changes)

    def think(self) -> bool:
        """Do one short slice of long thinking. Returns whether there is more."""
        try:
            return self.wiring.jobs.think()
        except InputError as error:
            self.wiring.notices.warn_of_bad_moves(error)
            return False

    def state(self) -> str:
        return _encode(self.screen.state() | {"screen": self.screen.name})

    def first_pictures(self, viewport: str) -> str:
        """The page asks for these when it is at rest, and when the player leaves."""
        is_busy = self.screen.is_on_the_clock
        return _encode(None if is_busy else self._pictures.take_new(json.loads(viewport)))

    def draw(self, frame: Frame) -> None:
        self.screen.draw(frame)
        theme, motion = map(self.wiring.preferences.choice, (THEME, MOTION))
        screen, on_the_clock = self.screen.name, self.screen.is_on_the_clock
        frame.show(
            ShellValues(screen=screen, theme=theme, motion=motion, on_the_clock=on_the_clock)
        )
        self.wiring.jobs.draw(frame)
        self.wiring.questions.draw(frame)
        self.wiring.notices.draw(frame)
        self._wake_lock.draw(frame)

    def _handle(self, event: Event) -> None:
        wiring = self.wiring
        wiring.device.note(event)
        self._wake_lock.note(event)
        if isinstance(event, Key) and event.down and event.printed:
            wiring.settings.learn_keys({event.code: event.printed})
        match event:
            case Key() if not self.screen.takes_gamepad and gamepad.navigate(event, wiring.effects):
                return
            case Button() | Key() | Pointer() if wiring.questions.is_open:
                if isinstance(event, Button) and event.action in tuple(Answer):
                    wiring.questions.answer(Answer(event.action))
                return
            case Address():
                wiring.navigator.arrive(event)
                self._router.catch_up()
                wiring.questions.close()
            case Button(action=Do.LAUNCH, value=address):
                wiring.navigator.follow_link(address, Launch())
                return
            case Button(action=Do.BACK):
                wiring.navigator.back()
            case Button(action=Do.CANCEL):
                wiring.jobs.cancel()
            case Button(action=Do.DISMISS, value=notice_id):
                wiring.notices.dismiss(notice_id)
            case Copied():
                wiring.sharing().report(event)
            case File():
                self._take_file(event)
            case Keyboard(printed=printed):
                wiring.settings.use_layout(printed)
            case Resize(calm=calm):
                wiring.preferences.system_is_calm = calm
            case Protection():
                wiring.safekeeping.hear(event)
            case Stored():
                self._hear(event)
        self.screen.handle(event)

    def _hear(self, event: Stored) -> None:
        wiring, store, device = self.wiring, self.wiring.store, self.wiring.records.journals.device
        if rescue := clearing.rescue_from(event, store, device):
            others = {name: event.items[name] for name in event.items.keys() - rescue.missing}
            event = event._replace(items=others)
        store.hear(event)
        if rescue:
            rescue.carry_out(store, device)
            wiring.notices.warn(clearing.MESSAGE)
            if rescue.overwritten:
                wiring.importer.restore()
        wiring.records.journals.hear(event)
        if settings.ITEM in event.items:
            wiring.settings.reload()

    def _take_file(self, file: File) -> None:
        """An export or a replay, whichever button it was picked with."""
        from game.app.storage import links
        from game.app.transfer import export_file

        wiring = self.wiring
        try:
            if not export_file.looks_like_one(file) and links.is_link(file.text):
                wiring.sharing().open_file(file)
            else:
                wiring.importer.take(file)
        except InputError as error:
            wiring.notices.warn(f"Nothing was taken from that file: {error}.")
