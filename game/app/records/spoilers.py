"""The list of Dailies that the player has had help with. Every later try at one is helped too.

Help is a hint, the coach's meter, a solution, a review's suggestion, or watching the computer or
another player play that day's pieces.
"""

from collections.abc import Iterable

from game.app.storage.slots import SaveSlot
from game.app.storage.store import Store
from game.kit.core.messages import lazy_gettext

SPOILED = "spoiled"
_UNREADABLE = lazy_gettext("The list of Dailies that you had help with could not be opened.")


class Spoilers:
    def __init__(self, store: Store) -> None:
        self._store = store

    def __contains__(self, slot: SaveSlot) -> bool:
        return slot.day is not None and slot.address in self.addresses()

    def addresses(self) -> set[str]:
        days = self._store.read(SPOILED, _UNREADABLE, lambda saved: saved.items("days"))
        return set(map(str, days or []))

    def note_help(self, slot: SaveSlot) -> None:
        """Add the slot's day to the list. A slot that is not a Daily's is ignored."""
        if slot.day:
            self.add([slot.address])

    def add(self, addresses: Iterable[str]) -> None:
        if days := sorted(self.addresses().union(addresses)):
            self._store.write(SPOILED, {"days": days})
