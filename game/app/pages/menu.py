"""The start page is written in HTML. This module fills in its bests, Dailies and waiting runs.

If the browser may erase storage, the page also offers to install the game or to save a backup.
"""

from collections.abc import Iterator
from enum import StrEnum, auto

from game.app import titles
from game.app.catalogue import GAMES
from game.app.days import Clock
from game.app.navigation import Route
from game.app.records import library
from game.app.records.progress import OWN_TITLE
from game.app.records.records import Records, Waiting, latest_of
from game.app.records.safekeeping import Safekeeping
from game.app.screen import Screen
from game.app.storage import results
from game.app.storage.slots import SaveSlot, slot_at
from game.kit.core.standing import Standing
from game.kit.game import SomeGame
from game.kit.ui.effects import Effects
from game.kit.ui.events import Button, Event, Protection
from game.kit.ui.frame import Frame
from game.kit.ui.page import Seam, Values
from game.kit.ui.words import counted


class Do(StrEnum):
    EXPORT = auto()
    INSTALL = auto()
    NO_BACKUP = auto()


class BackupValues(Values):
    offers_backup: bool
    can_install: bool
    has_home_screen: bool


class GameCard(Values):
    launch: str
    address: str
    link: str
    best: str


class DailyCard(Values):
    status: str
    streak: str
    done: bool


class PuzzleCard(Values):
    title: str
    status: str
    link: str


class WaitingRow(Values):
    title: str
    about: str
    link: str


class MenuValues(Values):
    cards: dict[str, GameCard]  # by game
    dailies: dict[str, DailyCard]  # by game, of those that have one
    puzzles: dict[str, PuzzleCard]  # by game, of those that have any
    waiting: list[WaitingRow] | None


class Menu(Screen):
    name = "menu"

    def __init__(
        self, records: Records, clock: Clock, safekeeping: Safekeeping, effects: Effects
    ) -> None:
        self._records, self._clock = records, clock
        self._safekeeping, self._effects = safekeeping, effects
        self._refusal: Protection | None = None  # the browser's refusal to protect storage
        self._values = MenuValues(cards={}, dailies={}, puzzles={}, waiting=None)
        self._cached_for: object = None

    @classmethod
    def seams(cls) -> Iterator[Seam]:
        keys = {"cards": list(GAMES)}
        keys["dailies"] = [name for name, game in GAMES.items() if game.daily]
        keys["puzzles"] = [name for name, game in GAMES.items() if game.packs]
        yield Seam([cls.name], values=(MenuValues, BackupValues), keys=keys, actions=list(Do))

    def enter(self) -> None:
        """Decide now whether to offer a backup. A later offer would move buttons under a finger."""
        self._refusal = self._safekeeping.take_refusal()

    def handle(self, event: Event) -> None:
        match event:
            case Button(action=Do.EXPORT):  # the offer stays, as an iPhone has more steps to do
                from game.app.transfer import export_file

                export_file.download(self._records, self._effects)
            case Button(action=Do.INSTALL):
                self._effects.install()
                self._refusal = None
            case Button(action=Do.NO_BACKUP):
                self._refusal = None

    def update(self, now: float) -> None:
        today = self._clock.today
        if self._cached_for != (self._records.store.revision, today):
            waiting = self._records.waiting()
            self._values = MenuValues(
                cards={name: self._card(game, waiting) for name, game in GAMES.items()},
                dailies={
                    name: self._daily(SaveSlot(game, game.daily, today), waiting)
                    for name, game in GAMES.items()
                    if game.daily
                },
                puzzles={name: self._puzzles(game) for name, game in GAMES.items() if game.packs},
                waiting=[_row(run) for run in waiting if _is_listed(run)] or None,
            )
            self._cached_for = self._records.store.revision, today

    def draw(self, frame: Frame) -> None:
        frame.show(self._values)
        if refusal := self._refusal:
            offer = BackupValues(
                offers_backup=True,
                can_install=refusal.install_by == "prompt",
                has_home_screen=refusal.install_by == "home_screen",
            )
            frame.show(offer)
        frame.wake_at(self._clock.midnight)

    def _card(self, game: SomeGame, waiting: list[Waiting]) -> GameCard:
        """Return a game's card. Its big button continues the run played last, if there is one."""
        latest = latest_of(game, waiting)
        slot = latest or slot_at(game.name)
        best = self._records.best(slot)
        about = f"Best {results.describe(slot.mode, best)}" if best else ""
        return GameCard(
            launch="Continue" if latest else "Play",
            address=slot.address,
            link=f"#{slot.address}",
            best=" · ".join(filter(None, [latest and str(slot.mode.title), about])),
        )

    def _daily(self, slot: SaveSlot, waiting: list[Waiting]) -> DailyCard:
        history, today = self._records.journals.history(slot), self._clock.today
        best, streak = history.best_on(today), history.streak(today)
        status = "Under way" if any(run.slot == slot for run in waiting) else "Not played yet"
        is_done = history.is_earned(today)
        if best:
            result = results.describe(slot.mode, best.outcome)
            if slot.mode.race and best.outcome is None:
                result = str(slot.game.defeat).lower()
            outcome = f"{'Done' if is_done else 'Tried'}: {result}"
            status = ", ".join([outcome, *titles.record_notes(slot.mode, best)])
        return DailyCard(
            status=status, streak=f"{streak}-day streak" if streak else "", done=is_done
        )

    def _puzzles(self, game: SomeGame) -> PuzzleCard:
        progress = self._records.puzzles.of(game)
        puzzle, shipped = self._records.next_puzzle(game, self._clock.today), progress.shipped
        solved = progress.count(shipped)
        status = f"Next: {progress.title(puzzle)}" if puzzle else "All solved"
        if puzzle in progress.own:
            status = OWN_TITLE
        is_new = not solved and puzzle in game.packs[0].puzzle_ids
        return PuzzleCard(
            title="Learn to play" if is_new else f"Puzzles {solved}/{len(shipped)}",
            status="A short tutorial" if is_new else status,
            link=f"#{library.address_of(puzzle)}" if puzzle else f"#{Route.PUZZLES}/{game.name}",
        )


def _is_listed(run: Waiting) -> bool:
    """Whether to list a waiting run. Puzzles have their own tile, and unplayed positions none."""
    return not run.facts.puzzle and (run.pieces > 0 or not run.slot.mode.set_up)


def _row(run: Waiting) -> WaitingRow:
    slot, facts = run.slot, run.facts
    about = [] if slot.mode.timed else [counted(run.score, "point")]
    about.append(counted(run.pieces, "piece"))
    about.append(titles.standing_note(slot.mode, facts.standing) or "ranked")
    about += titles.notes(slot.mode, Standing.RANKED, facts.attempt, facts.days_late(slot))
    return WaitingRow(
        title=titles.full_title(slot),
        about=" · ".join(about),
        link=f"#{slot.address}",
    )
