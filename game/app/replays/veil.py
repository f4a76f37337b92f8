"""What watching a replay costs.

A shared Daily's moves stay hidden until the player chooses to see them. Seeing them, or the coach's
suggestions for that day, is help. A puzzle that has been seen played is no longer a first try.
"""

from collections.abc import Callable
from datetime import date

from game.app import titles
from game.app.question import Option, Questions
from game.app.records import library
from game.app.records.progress import Status
from game.app.records.records import Records
from game.app.storage.slots import SaveSlot
from game.kit.core.start import Position
from game.kit.ui.page import Values


class VeilValues(Values):
    veil_note: str


class Veil:
    def __init__(
        self, records: Records, questions: Questions, slot: SaveSlot, link: str, today: date
    ) -> None:
        self._questions, self._today = questions, today
        self._records, self._slot, self._link = records, slot, link
        self.is_down = slot.day is not None
        self._is_spoiled = False

    def consult_records(self) -> None:
        """The player's own runs hide nothing from them."""
        if self.is_down:
            self.is_down = not self._records.shelf.holds(self._slot, self._link)
            self._is_spoiled = self._records.had_help_with(self._slot)

    def note_seen(self, position: Position) -> None:
        game, puzzles = self._slot.game, self._records.puzzles
        if position.goal and (puzzle := library.id_of(puzzles.of(game), position)):
            puzzles.note(game, puzzle, Status.TRIED, self._today)

    def lift(self) -> None:
        if self.is_down:
            self.is_down = False
            self.note_help()

    def note_help(self) -> None:
        self._is_spoiled = True
        self._records.spoilers.note_help(self._slot)

    @property
    def cost_of_help(self) -> str:
        """Empty if there is none."""
        return titles.cost_of_help(self._slot) if self._slot.day and not self._is_spoiled else ""

    def ask_before_help(self, question: str, then: Callable[[], None]) -> None:
        def take_help() -> None:
            self.note_help()
            then()

        if cost := self.cost_of_help:
            self._questions.ask(
                question, Option("Yes", take_help), Option("No, thanks"), details=cost
            )
        else:
            then()

    def values(self) -> VeilValues:
        note = (
            "You have had help with this Daily, so your tries at it won’t count as records."
            if self._is_spoiled
            else "The moves are hidden. If you watch them first, your try won’t count as a record."
        )
        other_day = " It is not today’s, so it will not count for your streak."
        return VeilValues(veil_note=note + other_day * (self._slot.day != self._today))
