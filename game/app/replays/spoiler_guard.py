"""Keeps a replay from spoiling a Daily or a puzzle unnoticed.

A shared Daily's moves stay hidden until the player chooses to see them. Seeing them, or the coach's
suggestions for that day, counts as help. A puzzle that has been watched is no longer a first try.
"""

from collections.abc import Callable
from datetime import date

from game.app import titles
from game.app.question import Option, Questions
from game.app.records import library
from game.app.records.progress import Status
from game.app.records.records import Records
from game.app.storage.slots import SaveSlot
from game.kit.core.messages import gettext, sentences
from game.kit.core.start import Position


class SpoilerGuard:
    def __init__(
        self, slot: SaveSlot, link: str, today: date, records: Records, questions: Questions
    ) -> None:
        self._questions, self._today = questions, today
        self._records, self._slot, self._link = records, slot, link
        self.hides_moves = slot.day is not None
        self._has_had_help = False

    def consult_records(self) -> None:
        """Show the moves if the replay is the player's own, and look up any earlier help."""
        if self.hides_moves:
            self.hides_moves = not self._records.shelf.holds(self._slot, self._link)
            self._has_had_help = self._records.had_help_with(self._slot)

    def mark_puzzle_seen(self, position: Position) -> None:
        """If the position is a puzzle, mark it as tried, so that it is no first try."""
        game, puzzles = self._slot.game, self._records.puzzles
        if position.goal and (puzzle := library.id_of(puzzles.of(game), position)):
            puzzles.note(game, puzzle, Status.TRIED, self._today)

    def reveal(self) -> None:
        if self.hides_moves:
            self.hides_moves = False
            self.note_help()

    def note_help(self) -> None:
        self._has_had_help = True
        self._records.spoilers.note_help(self._slot)

    @property
    def cost_of_help(self) -> str:
        """A sentence on what help would cost the player, or "" if it would cost nothing."""
        return titles.cost_of_help(self._slot) if self._slot.day and not self._has_had_help else ""

    def ask_before_help(self, question: str, then: Callable[[], None]) -> None:
        def take_help() -> None:
            self.note_help()
            then()

        if cost := self.cost_of_help:
            yes, no = Option(gettext("Yes"), take_help), Option(gettext("No, thanks"))
            self._questions.ask(question, yes, no, details=cost)
        else:
            then()

    @property
    def note(self) -> str:
        """Say what watching the hidden moves would cost, and what playing the Daily cannot earn."""
        if self._has_had_help:
            records = gettext("You had help with this Daily, so your tries won’t count as records.")
        else:
            records = gettext("After you watch the moves, your tries won’t count as records.")
        if self._slot.day == self._today:
            return records
        day = gettext("This is not today’s Daily, so it won’t add to your days in a row.")
        return sentences(records, day)
