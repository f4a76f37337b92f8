"""Keeping a shared Daily's moves out of sight, until the player chooses to see them."""

from datetime import date

from game.app.records.records import Records
from game.app.storage.slots import SaveSlot
from game.kit.ui.page import Values


class VeilValues(Values):
    veil_note: str


class Veil:
    def __init__(self, records: Records, slot: SaveSlot, link: str, today: date) -> None:
        self._is_todays = slot.day == today
        self._records, self._slot, self._link = records, slot, link
        self.is_down = slot.day is not None
        self._is_spoiled = False

    def consult_records(self) -> None:
        """The player's own runs hide nothing from them."""
        if self.is_down:
            self.is_down = not self._records.shelf.holds(self._slot, self._link)
            self._is_spoiled = self._slot in self._records.spoilers

    def lift(self) -> None:
        if self.is_down:
            self.is_down = False
            self._records.spoilers.add([self._slot.address])

    def values(self) -> VeilValues:
        note = (
            "You have watched this Daily played, so your tries at it count as helped."
            if self._is_spoiled
            else "The moves are hidden. If you watch them first, your try counts as helped."
        )
        other_day = " It is not today’s, so it will not count for your streak."
        return VeilValues(veil_note=note + other_day * (not self._is_todays))
