"""The shell is the one object that the page talks to: JSON events go in, a frame comes out."""

import json
from collections.abc import Iterator, Mapping
from enum import StrEnum, auto

from game.app.first_picture import FirstPictures
from game.app.input.early import EarlyInput
from game.app.input.gamepad import MenuPad
from game.app.input.timestamps import with_plausible_time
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
from game.kit.core.messages import gettext, language, lazy_gettext, sentences
from game.kit.core.validation import InputError
from game.kit.ui import events
from game.kit.ui.events import EVENTS, Button, Event, Key
from game.kit.ui.frame import Frame
from game.kit.ui.page import Seam, Values
from game.kit.ui.preferences import LANGUAGE, MOTION, THEME

_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_LANGUAGE_DID_NOT_LOAD = lazy_gettext(
    "That language did not load. Check your internet connection, then try again."
)


class Do(StrEnum):
    """The actions that mean the same on every screen."""

    LAUNCH = auto()  # a Play link; it carries its address, as it may be clicked while Python loads
    BACK = auto()
    CANCEL = auto()
    DISMISS = auto()
    READ = auto()  # a tap on a notice that play has cut short


class ShellValues(Values):
    screen: str
    language: str  # the player's choice, which may be to follow the browser
    theme: str
    motion: str
    on_the_clock: bool


SEAM = Seam(values=(ShellValues, JobValues, QuestionValues, NoticeValues), actions=[*Do, *Answer])


def open_shell(stored: str, entropy: int) -> "Shell":
    """Start the app. `stored` is all of storage as a JSON object; `entropy` is 128 random bits."""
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
        self._language = language.tag  # that of the screen's words
        self._wake_lock = WakeLock(wiring.effects)
        self._menu_pad = MenuPad(wiring.effects)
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
        self._router.follow_address()  # a job may have navigated since the last frame
        for fields in json.loads(batch):
            event = with_plausible_time(EVENTS[fields.pop("type")](**fields), now)
            if accepted := self._early.accept(event, now):
                self._handle(accepted)
                self._router.follow_address()
        self._early.end()
        self._follow_language()
        self._router.pin_address()
        self.screen.update(now)
        if self._router.follow_address():  # as when a Daily's start card moves on at midnight
            self.screen.update(now)
        self._pictures.remember_run(self.screen.run_address)
        wiring.safekeeping.update(self.screen.is_on_the_clock)
        wiring.late_checks.update(in_play=self.screen.takes_gamepad)
        wiring.notices.update(now, in_play=self.screen.takes_gamepad)
        self._wake_lock.update(now, in_play=self.screen.takes_gamepad)
        self.draw(frame)
        wiring.store.flush(wiring.effects)
        changes = frame.finish()
        if effects := wiring.effects.take():
            changes["effects"] = effects
        return _encode(changes)

    def think(self) -> bool:
        """Run one short slice of the background jobs, and return whether there is more."""
        try:
            return self.wiring.jobs.think()
        except InputError as error:
            self.wiring.notices.warn_of_bad_moves(error)
            return False

    def read_ahead(self) -> Iterator[None]:
        """Prepare what later screens need, a slice at a time. The page calls it when idle."""
        return self.wiring.records.journals.read_ahead()

    def state(self) -> str:
        return _encode(self.screen.state() | {"screen": self.screen.name, "language": language.tag})

    def first_pictures(self, viewport: str) -> str:
        """Return new pictures for the next visit. The page asks when idle, and on leaving."""
        is_busy = self.screen.is_on_the_clock
        return _encode(None if is_busy else self._pictures.take_new(json.loads(viewport)))

    def draw(self, frame: Frame) -> None:
        self.screen.draw(frame)
        choice = self.wiring.preferences.choice
        frame.show(
            ShellValues(
                screen=self.screen.name,
                language=choice(LANGUAGE),
                theme=choice(THEME),
                motion=choice(MOTION),
                on_the_clock=self.screen.is_on_the_clock,
            )
        )
        self.wiring.jobs.draw(frame)
        self.wiring.questions.draw(frame)
        self.wiring.notices.draw(frame)
        self._wake_lock.draw(frame)

    def _handle(self, event: Event) -> None:
        """Deal with the events that mean the same everywhere, then pass them to the screen."""
        wiring = self.wiring
        wiring.device.observe(event)
        self._wake_lock.observe(event)
        self._menu_pad.observe(event)
        if isinstance(event, Key) and event.down and event.printed:
            wiring.settings.learn_keys({event.code: event.printed})
        match event:
            case Key() if not self.screen.takes_key(event) and self._menu_pad.navigate(event):
                return
            case Button() | Key() | events.Pointer() if wiring.questions.is_open:
                if isinstance(event, Button) and event.action in tuple(Answer):
                    wiring.questions.answer(Answer(event.action))
                return
            case events.Unplugged(pad=pad) if wiring.device.is_playing_with(pad):
                # The player has lost control, just as when the page loses the focus. A gamepad
                # that was put aside switches itself off too, and that must not pause the game.
                event = events.Blur(event.time)
            case events.Address():
                wiring.navigator.arrive(event)
                self._router.follow_address()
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
            case Button(action=Do.READ) if self.screen.takes_gamepad:
                event = event._replace(action="pause")  # which leaves room for all of it
            case events.Copied():
                wiring.sharing.report(event)
            case events.File():
                self._take_file(event)
            case events.Keyboard(printed=printed):
                wiring.settings.use_layout(printed)
            case events.Resize(calm=calm):
                wiring.preferences.system_is_calm = calm
            case events.Protection():
                wiring.safekeeping.hear(event)
            case events.Stored():
                self._take_storage_change(event)
            case events.Language(loaded=False):
                wiring.notices.warn(_LANGUAGE_DID_NOT_LOAD)
        self.screen.handle(event)

    def _follow_language(self) -> None:
        """Open the screen afresh after a change of language, as it may have kept some old words.

        An open question belongs to the screen that asked it, so that is answered first.
        """
        if self._language != language.tag and not self.wiring.questions.is_open:
            self._language = language.tag
            self._frame.repaint_all()
            self.wiring.navigator.reopen()
            self._router.follow_address()

    def _take_storage_change(self, event: events.Stored) -> None:
        """Accept what another tab wrote. If storage was wiped, write our copy back."""
        wiring, store, device = self.wiring, self.wiring.store, self.wiring.records.journals.device
        if rescue := clearing.rescue_from(event, store, device):
            others = {name: event.items[name] for name in event.items.keys() - rescue.missing}
            event = event._replace(items=others)
        store.hear(event)
        if rescue:
            rescue.carry_out(store, device)
            wiring.notices.warn(str(clearing.MESSAGE))
            if rescue.overwritten:
                wiring.importer.restore()
        wiring.records.journals.hear(event)
        if settings.ITEM in event.items:
            wiring.settings.reload()

    def _take_file(self, file: events.File) -> None:
        """Open a picked file as a replay or import it as an export, going by its content."""
        from game.app.storage import links
        from game.app.transfer import export_file

        wiring = self.wiring
        try:
            if not export_file.looks_like_one(file) and links.is_link(file.text):
                wiring.sharing.open_file(file)
            else:
                wiring.importer.take(file)
        except InputError as error:
            wiring.notices.warn(sentences(gettext("Nothing was imported."), str(error)))
