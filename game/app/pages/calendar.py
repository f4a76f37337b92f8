"""A month of a daily, for the page."""

from datetime import date, timedelta

from game.app import days
from game.app.days import Clock
from game.app.storage import bests, saves
from game.app.storage.slots import SaveSlot
from game.app.storage.store import Store
from game.kit.ui.page import Values
from game.kit.ui.words import counted


class DayCell(Values):
    number: str
    address: str | None
    label: str | None
    played: bool | None
    waits: bool | None
    today: str | None


class MonthValues(Values):
    month: str
    days: list[DayCell]
    no_later_month: bool
    run_of_days: str


_BLANK = DayCell(number="", address=None, label=None, played=None, waits=None, today=None)


class Calendar:
    def __init__(self, daily: SaveSlot, store: Store, best: bests.Bests, clock: Clock) -> None:
        self._daily, self._store, self._bests, self._clock = daily, store, best, clock
        self._month = clock.today.replace(day=1)

    def turn(self, later: bool) -> None:
        month = self._month + timedelta(days=31 if later else -1)
        if month.year >= days.FIRST_YEAR:
            self._month = min(month, self._clock.today).replace(day=1)

    def values(self) -> MonthValues:
        played, first, today = self._bests.days(self._daily), self._month, self._clock.today
        cells, day = [_BLANK] * first.weekday(), first
        while day.month == first.month:
            cells.append(self._cell(day, played.get(str(day))))
            day += days.ONE_DAY
        in_a_row = days.days_in_a_row(played, today)
        return MonthValues(
            month=f"{days.MONTHS[first.month - 1]} {first.year}",
            days=cells,
            no_later_month=day > today,
            run_of_days=f"{counted(in_a_row, 'day')} in a row, {len(played):,} played in all",
        )

    def _cell(self, day: date, result: int | None) -> DayCell:
        slot, today = self._daily._replace(day=day), self._clock.today
        waits = saves.exists(self._store, slot)
        label = days.written(day) + ", under way" * waits
        label += "" if result is None else f", played: {bests.describe(slot.mode, result)}"
        return DayCell(
            number=str(day.day),
            address=f"#{slot.address}" if day <= today else None,
            label=label if day <= today else None,
            played=result is not None,
            waits=waits,
            today="date" if day == today else None,
        )
