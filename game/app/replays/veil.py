"""What watching costs: a shared Daily's moves stay hidden until the player chooses to see them,
and a puzzle that has been seen played is no longer a first try."""

from datetime import date

from game.app.records import library
from game.app.records.progress import Status
from game.app.records.records import Records
from game.app.storage.slots import SaveSlot
from game.kit.core.start import Position
from game.kit.ui.page import Values


class VeilValues(Values):
    veil_note: str


class Veil:
    def __init__(self, records: Records, slot: SaveSlot, link: str, today: date) -> None:
        self._today = today
        self._records, self._slot, self._link = records, slot, link
        self.is_down = slot.day is not None
        self._is_spoiled = False

    def consult_records(self) -> None:
        """The player's own runs hide nothing from them."""
        if self.is_down:
            self.is_down = not self._records.shelf.holds(self._slot, self._link)
            self._is_spoiled = self._slot in self._records.spoilers

    def note_seen(self, position: Position) -> None:
        game, puzzles = self._slot.game, self._records.puzzles
        if position.goal and (puzzle := library.id_of(puzzles.of(game), position)):
            puzzles.note(game, puzzle, Status.TRIED, self._today)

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
        return VeilValues(veil_note=note + other_day * (self._slot.day != self._today))
