"""The start page. Its content is HTML; only the figures come from here."""

from collections.abc import Iterator

from game.app.catalogue import GAMES
from game.app.days import Clock
from game.app.screen import Screen
from game.app.storage import bests, saves
from game.app.storage.slots import SaveSlot, slot_at
from game.app.storage.store import Store
from game.kit.ui.events import Event, Stored
from game.kit.ui.frame import Frame
from game.kit.ui.page import Seam, Values

MODES_SHOWN = 6  # of each game


class GameCard(Values):
    launch: str
    address: str
    link: str
    best: str


class MenuValues(Values):
    cards: dict[str, GameCard]  # by game
    waits: dict[str, str]  # by mode's address


class Menu(Screen):
    name = "menu"

    def __init__(self, store: Store, best: bests.Bests, clock: Clock) -> None:
        self._store, self._bests, self._clock = store, best, clock
        self._waiting: list[SaveSlot] = []
        self._stale = True

    @classmethod
    def seams(cls) -> Iterator[Seam]:
        modes = [
            SaveSlot(game, mode).mode_address
            for game in GAMES.values()
            for mode in game.main_modes[:MODES_SHOWN]
        ]
        keys = {"cards": list(GAMES), "waits": modes}
        yield Seam([cls.name], values=(MenuValues,), keys=keys)

    def handle(self, event: Event) -> None:
        if isinstance(event, Stored):
            self._stale = True

    def update(self, now: float) -> None:
        if self._stale:
            self._waiting, self._stale = saves.waiting(self._store), False

    def draw(self, frame: Frame) -> None:
        waiting = self._waiting
        frame.show(
            MenuValues(
                cards={name: self._card(name, waiting) for name in GAMES},
                waits={
                    slot.mode_address: "A run is waiting"
                    for slot in waiting
                    if slot.ranked and slot.day in (None, self._clock.today)
                },
            )
        )

    def _card(self, game: str, waiting: list[SaveSlot]) -> GameCard:
        """The big button goes on with whatever was played last."""
        latest = next((slot for slot in waiting if slot.game.name == game), None)
        slot = latest or slot_at(game)
        best = self._bests.of(slot)
        about = f"Best {bests.describe(slot.mode, best)}" if best else ""
        return GameCard(
            launch="Continue" if latest else "Play",
            address=slot.address,
            link=f"#{slot.address}",
            best=" · ".join(filter(None, [latest and slot.mode.title, about])),
        )
