"""The start page and the help. Their content is HTML; only the figures come from here."""

from game.app.catalogue import GAMES
from game.app.host import Host, Screen
from game.app.input.key_names import PAD, key_list
from game.app.storage import bests, saves
from game.app.storage.slots import SaveSlot, slot_at
from game.kit.game import SomeGame
from game.kit.ui.events import Event, Stored
from game.kit.ui.frame import Frame


class Menu(Screen):
    name = "menu"

    def __init__(self, host: Host) -> None:
        super().__init__(host)
        self._waiting: list[SaveSlot] | None = None

    def handle(self, event: Event) -> None:
        if isinstance(event, Stored):
            self._waiting = None

    def draw(self, frame: Frame) -> None:
        host = self.host
        if self._waiting is None:
            self._waiting = saves.waiting(host.store)
        waiting = self._waiting
        for name in GAMES:
            # The big button goes on with whatever was played last.
            latest = next((slot for slot in waiting if slot.game.name == name), None)
            slot = latest or slot_at(name)
            best = host.bests.of(slot)
            about = f"Best {bests.describe(slot.mode, best)}" if best else ""
            frame.page |= {
                f"{name}_launch": "Continue" if latest else "Play",
                f"{name}_address": slot.address,
                f"{name}_link": f"#{slot.address}",
                f"{name}_best": " · ".join(filter(None, [latest and slot.mode.title, about])),
            }
        for slot in waiting:
            if slot.ranked and slot.day in (None, host.today):
                frame.page[f"waits_{slot.mode_address}"] = "A run is waiting"


class Help(Screen):
    name = "help"

    def __init__(self, host: Host, game: SomeGame) -> None:
        super().__init__(host)
        self._game = game

    def draw(self, frame: Frame) -> None:
        frame.page["game"] = self._game.name
        bindings = self.host.settings.bindings
        for action, codes in bindings.keys(self._game).items():
            shown = [code for code in codes if self.host.pad_seen or not code.startswith(PAD)]
            frame.page[f"keys_{action}"] = key_list(shown, bindings.printed)
