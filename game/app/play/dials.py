"""Decides how a mode's dials, such as a custom bot's speed, stand for a slot's next run."""

from game.app.storage import settings
from game.app.storage.slots import SaveSlot
from game.app.storage.store import Store
from game.kit.core.start import Dial, Mode, Start


class Dials:
    """They stand as the settings remember them.

    In the slot for retries and links, they stand as in its run. So "New game" there plays the same
    bot again, even if that bot came from a friend's link.
    """

    def __init__(self, slot: SaveSlot, store: Store) -> None:
        self._slot, self._store = slot, store
        self._of_run: dict[str, float] = {}

    @property
    def values(self) -> dict[str, float]:
        if self._of_run or not self._slot.mode.dials:
            return self._of_run
        stored = settings.load(self._store)
        return {dial.name: stored.value_of(dial) for dial in self._slot.mode.dials}

    @property
    def follow_a_run(self) -> bool:
        return bool(self._of_run)

    def follow(self, start: Start[Mode]) -> None:
        if not self._slot.ranked:
            self._of_run = start.dial_values

    def turn(self, dial: Dial, value: float) -> None:
        """Set a dial for the runs after the one in play."""
        if self._of_run:
            self._of_run = self._of_run | {dial.name: value}
