"""The Dailies with whose pieces the player has had help. Every later try at one is helped too.

Help is a hint, the coach's meter, a solution, a review's suggestion, par, or someone else's moves.
"""

from collections.abc import Iterable

from game.app.storage.slots import SaveSlot
from game.app.storage.store import Store
from game.kit.core.validation import Fields

SPOILED = "spoiled"


class Spoilers:
    def __init__(self, store: Store) -> None:
        self._store = store

    def __contains__(self, slot: SaveSlot) -> bool:
        return slot.day is not None and slot.address in self.addresses()

    def addresses(self) -> set[str]:
        def read(saved: Fields) -> set[str]:
            return set(map(str, saved.items("days")))

        return (
            self._store.read(SPOILED, "The list of Dailies that you had help with", read) or set()
        )

    def note_help(self, slot: SaveSlot) -> None:
        """It does nothing unless the slot is a day's Daily."""
        if slot.day:
            self.add([slot.address])

    def add(self, addresses: Iterable[str]) -> None:
        if days := sorted(self.addresses().union(addresses)):
            self._store.write(SPOILED, {"days": days})
