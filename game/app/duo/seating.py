"""Seating says who has joined, and with what: a gamepad, half of the keyboard, or touch.

A device that has no seat takes a free one at its first press, also in the middle of play. So two
people can simply press Play and begin.
"""

from game.app.duo.sitting import Source, StoredSitting
from game.app.input.device import Device

SEATS = (0, 1)


class Seating:
    def __init__(self, sitting: StoredSitting, device: Device) -> None:
        self._sitting, self._device = sitting, device

    @property
    def sources(self) -> tuple[Source, ...]:
        return self._sitting.get().sources

    def seat_of(self, source: Source) -> int | None:
        sources = self.sources
        return sources.index(source) if source in sources else None

    def is_away(self, seat: int) -> bool:
        """Whether the seat's gamepad is disconnected, or has not been pressed since a reload."""
        source = self.sources[seat]
        return isinstance(source, int) and source not in self._device.pads

    @property
    def is_empty(self) -> bool:
        return all(source == "" for source in self.sources)

    def is_ready(self, seat: int) -> bool:
        return self.sources[seat] != "" and not self.is_away(seat)

    def has_usual_keys(self, seat: int) -> bool:
        """Whether the player has the keyboard alone, and did not join with a left-hand key."""
        own, other = self.sources[seat], self.sources[1 - seat]
        return own in ("", "right keys") and (isinstance(other, int) or other == "touch")

    def seat_for(self, source: Source) -> int | None:
        """Return the seat that a device would take, or None if it has one or none is free.

        A gamepad that is away keeps its seat from the keyboard, where the other player may still
        be pressing keys. But it may come back under another number.
        """
        if source in self.sources:
            return None
        seats = SEATS[::-1] if source == "right keys" else SEATS
        free = [seat for seat in seats if self.sources[seat] == ""]
        if isinstance(source, int):
            free = [seat for seat in seats if self.is_away(seat)] + free
        return next(iter(free), None)

    def sit(self, seat: int, source: Source) -> None:
        sources = tuple(source if each == seat else old for each, old in enumerate(self.sources))
        self._sitting.put(self._sitting.get()._replace(sources=sources))

    def free_seats_of_absent_pads(self) -> None:
        for seat in filter(self.is_away, SEATS):
            self.sit(seat, "")
