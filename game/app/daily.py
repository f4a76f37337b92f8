"""How the player stands with one day's Daily: its stars, the next star and the days in a row."""

from datetime import date
from typing import NamedTuple

from game.app import days
from game.app.records import stars
from game.app.records.record import Record
from game.app.records.records import Records
from game.app.storage import results
from game.app.storage.slots import SaveSlot
from game.kit.core.messages import gettext, ngettext, number
from game.kit.ui.page import Values
from game.kit.ui.words import clock


class DayValues(Values):
    stars: str
    stars_label: str  # for screen readers
    next_star: str
    days_in_a_row: str | None


class Day(NamedTuple):
    slot: SaveSlot
    best: Record | None  # the best try that was played to its end
    in_a_row: int  # 0 if this day is not part of the days in a row, and cannot join them
    had_help: bool
    is_done_for_today: bool

    @classmethod
    def of(cls, slot: SaveSlot, records: Records, today: date) -> "Day | None":
        """Return the day of a Daily's slot, or None for any other slot."""
        if not slot.day:
            return None
        history = records.journals.history(slot)
        is_yesterdays = slot.day == today - days.ONE_DAY and history.is_earned(slot.day)
        in_a_row = history.streak(today) if slot.day == today or is_yesterdays else 0
        is_done = slot.day == today and history.is_earned(today)
        return cls(slot, history.best_on(slot.day), in_a_row, records.had_help_with(slot), is_done)

    @property
    def stars(self) -> int:
        return stars.earned(self.slot.mode, self.best)

    def values(self) -> DayValues:
        return DayValues(
            stars=stars.drawn(self.stars),
            stars_label=stars.spoken(self.stars),
            next_star=self._next_star(),
            days_in_a_row=days_in_a_row(self.in_a_row) if self.in_a_row else None,
        )

    def _next_star(self) -> str:
        mode = self.slot.mode
        if not self.stars:
            return gettext("Win or lose, you get a star")
        if self.stars > len(mode.star_results):
            return gettext("You have all the stars")
        if self.had_help:
            return gettext("No more stars after help")
        result = mode.star_results[self.stars - 1]
        if mode.timed:
            return gettext("Next star: finish under {time}", time=clock(result))
        return gettext("Next star at {score}", score=number(result))

    def note_on_best(self, record: Record) -> str:
        """Say which result earned the stars, if it is not the one that this try shows."""
        if not self.best or self.best.result in (None, record.outcome):
            return ""
        result = results.describe(self.slot.mode, self.best.result)
        return gettext("Best of the day: {result}", result=result)


def days_in_a_row(count: int) -> str:
    return ngettext("{count} day in a row", "{count} days in a row", count)
