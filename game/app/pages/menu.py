"""The start page is written in HTML. This module fills in its Dailies and its Continue buttons.

If the browser may erase storage, the page also offers to install the game or to save a backup.
"""

from collections.abc import Callable, Iterator
from enum import StrEnum, auto

from game.app import titles
from game.app.catalogue import GAMES
from game.app.daily import Day
from game.app.days import Clock
from game.app.pages import tutorial
from game.app.pages.tutorial import LessonLink
from game.app.records.records import Records, Waiting
from game.app.records.safekeeping import Safekeeping
from game.app.records.waiting import to_continue, under_way
from game.app.screen import Screen
from game.app.storage.settings import Settings
from game.app.storage.slots import SaveSlot
from game.kit.core.messages import gettext
from game.kit.ui.effects import Effects
from game.kit.ui.events import Button, Event, Protection
from game.kit.ui.frame import Frame
from game.kit.ui.page import Seam, Values


class Do(StrEnum):
    EXPORT = auto()
    INSTALL = auto()
    HIDE_TUTORIAL = auto()


class BackupValues(Values):
    can_install: bool
    offers_backup: bool
    has_home_screen: bool


class GameCard(Values):
    continues: bool
    address: str | None  # of the run that Continue opens
    link: str | None
    about: str


class DailyCard(Values):
    stars: str
    stars_label: str
    status: str
    note: str


class MenuValues(Values):
    """Each dict is by game."""

    cards: dict[str, GameCard]
    dailies: dict[str, DailyCard]
    lessons: dict[str, LessonLink]
    has_lessons: bool


class Menu(Screen):
    name = "menu"

    def __init__(
        self,
        records: Records,
        clock: Clock,
        settings: Settings,
        safekeeping: Safekeeping,
        export: Callable[[], None],
        effects: Effects,
    ) -> None:
        self._records, self._clock, self._settings = records, clock, settings
        self._safekeeping, self._export, self._effects = safekeeping, export, effects
        self._refusal: Protection | None = None  # the browser's refusal to protect storage
        self._has_offered_install = False
        self._values: MenuValues | None = None
        self._cached_for: object = None

    @classmethod
    def seams(cls) -> Iterator[Seam]:
        keys = {"cards": list(GAMES)}
        keys["dailies"] = [name for name, game in GAMES.items() if game.daily]
        keys["lessons"] = [name for name, game in GAMES.items() if game.packs]
        yield Seam([cls.name], values=(MenuValues, BackupValues), keys=keys, actions=list(Do))

    def enter(self) -> None:
        """Decide now whether to offer a backup. A later offer would move buttons under a finger."""
        self._refusal = self._safekeeping.take_refusal()

    def handle(self, event: Event) -> None:
        match event:
            case Button(action=Do.EXPORT):  # the offer stays, as an iPhone has more steps to do
                self._export()
            case Button(action=Do.INSTALL):  # the player may decline, so a backup is offered next
                self._effects.install()
                self._has_offered_install = True
            case Button(action=Do.HIDE_TUTORIAL):
                tutorial.hide(self._settings)

    def update(self, now: float) -> None:
        records, today = self._records, self._clock.today
        if self._cached_for == (records.store.revision, today):
            return
        games, runs = GAMES.values(), records.waiting()
        waiting = {game: under_way(game, runs) for game in games}
        slots = (SaveSlot(game, game.daily, today) for game in games if game.daily)
        days = filter(None, (Day.of(slot, records, today) for slot in slots))
        lessons = {game.name: tutorial.next_lesson(game, records, self._settings) for game in games}
        self._values = MenuValues(
            cards={game.name: _card(waiting[game]) for game in games},
            dailies={day.slot.game.name: _daily(day, waiting[day.slot.game]) for day in days},
            lessons=lessons,
            has_lessons=any(lesson["link"] for lesson in lessons.values()),
        )
        self._cached_for = records.store.revision, today

    def draw(self, frame: Frame) -> None:
        if self._values:
            frame.show(self._values)
        if refusal := self._refusal:
            can_install = refusal.install_by == "prompt" and not self._has_offered_install
            offer = BackupValues(
                can_install=can_install,
                offers_backup=not can_install,
                has_home_screen=refusal.install_by == "home_screen",
            )
            frame.show(offer)
        frame.wake_at(self._clock.midnight)


def _card(waiting: list[Waiting]) -> GameCard:
    """Return a game's card. Its big button continues the run played last, if there is one."""
    if run := to_continue(waiting):
        address, about = run.slot.address, titles.waiting_run(run)
        return GameCard(continues=True, address=address, link=f"#{address}", about=about)
    return GameCard(continues=False, address=None, link=None, about="")


def _daily(day: Day, waiting: list[Waiting]) -> DailyCard:
    mode, status = day.slot.mode, gettext("Play")
    if best := day.best:
        notes = titles.record_notes(mode, best)
        status = titles.with_notes(titles.record_result(mode, best), notes)
    if any(run.slot == day.slot for run in waiting):
        status = gettext("Continue")
    values = day.values()
    return DailyCard(
        stars=values["stars"],
        stars_label=values["stars_label"],
        status=status,
        note=values["days_in_a_row"] or gettext("New every day"),
    )
