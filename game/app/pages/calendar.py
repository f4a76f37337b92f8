"""The calendar on the records page shows one month of a Daily."""

from collections.abc import Collection
from datetime import date, timedelta
from typing import Literal

from game.app import days, titles
from game.app.navigation import Route
from game.app.records.history import History
from game.app.records.record import Record
from game.app.storage.slots import SaveSlot
from game.kit.core.standing import Standing
from game.kit.core.start import Mode
from game.kit.ui.page import Values
from game.kit.ui.words import clock, counted


class DayCell(Values):
    number: str
    score: str
    address: str | None
    label: str | None
    played: Literal["in-streak", "apart"] | None
    waits: bool | None
    today: str | None


class MonthValues(Values):
    month: str
    days: list[DayCell]
    no_later_month: bool
    run_of_days: str


_BLANK = DayCell(number="", score="", address=None, label=None, played=None, waits=None, today=None)


def adjacent_month(month: date, later: bool, today: date) -> date:
    """Return the first day of the next or previous month, within the range that has Dailies."""
    other = min(month + timedelta(days=31 if later else -1), today).replace(day=1)
    return other if other.year >= days.FIRST_YEAR else month


def month_values(
    daily: SaveSlot, month: date, today: date, history: History, waiting: Collection[SaveSlot]
) -> MonthValues:
    cells, day = [_BLANK] * month.weekday(), month
    while day.month == month.month:
        slot = daily._replace(day=day)
        cells.append(_cell(slot, day, today=today, history=history, waits=slot in waiting))
        day += days.ONE_DAY
    played = sum(cell["played"] is not None for cell in cells)
    return MonthValues(
        month=f"{days.MONTHS[month.month - 1]} {month.year}",
        days=cells,
        no_later_month=day > today,
        run_of_days=f"{counted(history.streak(today), 'day')} in a row, "
        f"{played} played in {days.MONTHS[month.month - 1]}",
    )


def _cell(slot: SaveSlot, day: date, today: date, history: History, waits: bool) -> DayCell:
    best, earned = history.best_on(day), history.is_earned(day)
    label = [days.written(day), "under way" if waits else ""]
    if best:
        label.append(f"played: {titles.record_result(slot.mode, best)}")
        label += titles.record_notes(slot.mode, best)
    is_open = day <= today or best is not None or waits
    return DayCell(
        number=str(day.day),
        score=_short_result(slot.mode, best) if best else "",
        address=(f"#{Route.RESULT}/" if best else "#") + slot.address if is_open else None,
        label=", ".join(filter(None, label)) if is_open else None,
        played=("in-streak" if earned else "apart") if best else None,
        waits=waits,
        today="date" if day == today else None,
    )


def _short_result(mode: Mode, best: Record) -> str:
    """Return a result that fits a cell on a phone. A star marks one that is not ranked."""
    if mode.race:
        figure = "–" if best.outcome is None else clock(best.outcome)
    else:
        figure = str(best.outcome or 0)
    return figure if best.standing is Standing.RANKED else f"{figure}*"
