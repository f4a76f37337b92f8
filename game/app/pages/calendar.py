"""A month of a daily, for the page."""

from datetime import date

from game.app import days
from game.app.host import Host
from game.app.storage import bests, saves
from game.app.storage.slots import SaveSlot
from game.kit.core.validation import Json
from game.kit.ui.words import counted


def month_page(host: Host, daily: SaveSlot, first: date) -> Json:
    played, today = host.bests.days(daily), host.today
    cells: list[Json] = [
        {"blank": True, "number": "", "address": None, "label": None}
    ] * first.weekday()
    day = first
    while day.month == first.month:
        slot, result = daily._replace(day=day), played.get(str(day))
        waits = saves.exists(host.store, slot)
        label = days.written(day) + ", under way" * waits
        label += "" if result is None else f", played: {bests.describe(daily.mode, result)}"
        cells.append(
            {
                "number": str(day.day),
                "address": f"#{slot.address}" if day <= today else None,
                "label": label if day <= today else None,
                "played": result is not None,
                "waits": waits,
                "today": "date" if day == today else None,
            }
        )
        day += days.ONE_DAY
    run = days.days_in_a_row(played, today)
    return {
        "month": f"{days.MONTHS[first.month - 1]} {first.year}",
        "days": [dict.fromkeys(("blank", "played", "waits", "today")) | cell for cell in cells],
        "no_later_month": day > today,
        "run_of_days": f"{counted(run, 'day')} in a row, {len(played):,} played in all",
    }
