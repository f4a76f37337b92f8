"""A month of a daily, for the page."""

from datetime import date

from game.app import days
from game.app.host import Host
from game.app.storage import bests, saves
from game.app.storage.slots import SaveSlot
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


def month_page(host: Host, daily: SaveSlot, first: date) -> MonthValues:
    played, today = host.bests.days(daily), host.today
    cells = [_BLANK] * first.weekday()
    day = first
    while day.month == first.month:
        slot, result = daily._replace(day=day), played.get(str(day))
        waits = saves.exists(host.store, slot)
        label = days.written(day) + ", under way" * waits
        label += "" if result is None else f", played: {bests.describe(daily.mode, result)}"
        cells.append(
            DayCell(
                number=str(day.day),
                address=f"#{slot.address}" if day <= today else None,
                label=label if day <= today else None,
                played=result is not None,
                waits=waits,
                today="date" if day == today else None,
            )
        )
        day += days.ONE_DAY
    in_a_row = days.days_in_a_row(played, today)
    return MonthValues(
        month=f"{days.MONTHS[first.month - 1]} {first.year}",
        days=cells,
        no_later_month=day > today,
        run_of_days=f"{counted(in_a_row, 'day')} in a row, {len(played):,} played in all",
    )
