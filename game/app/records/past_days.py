"""The days of a Daily whose rows have been folded: each day's best try and number of tries.

The calendar needs every day for ever, yet years of days must slow nothing down. So each month is a
JSON text of its own, which is parsed only when one of its days is needed.
"""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from game.app.records.record import Fate, Record, read_figure
from game.app.storage.store import compact
from game.kit.core.start import Mode
from game.kit.core.validation import InputError, parse_json, sequence

Months = Mapping[str, str]  # by year and month, as in 202612


class PastDay(NamedTuple):
    tries: int
    best: Record


def find(months: Months, seed: int) -> PastDay | None:
    return _month_with(months, seed).get(seed)


def every(months: Months) -> list[PastDay]:
    """Return every day of every month. A damaged month raises InputError."""
    return [day for text in months.values() for day in read_month(text).values()]


def with_days(months: Months, days: Iterable[PastDay]) -> Months:
    months = dict(months)
    for day in days:
        seed = day.best.seed
        month = _month_with(months, seed) | {seed: day}
        months[_month_of(seed)] = compact([(tries, best.row) for tries, best in month.values()])
    return months


def with_tries(months: Months, mode: Mode, tries: Iterable[Record]) -> Months:
    """Add folded tries. A day whose tries were all thrown away is left out, to save room."""
    for record in tries:
        day = find(months, record.seed)
        bests = [row for row in (day and day.best, record) if row and row.fate is not Fate.THROWN]
        if bests:
            best = max(bests, key=lambda row: row.merit(mode))
            best = best._replace(edits={}, presses=None, faults=None)
            count = max(record.attempt, day.tries if day else 0)
            months = with_days(months, [PastDay(count, best)])
    return months


def joined(mode: Mode, months: Months, other: Months) -> Months:
    """Join two sets of months. Each day keeps its better try and its higher count of tries."""
    for month, text in other.items():
        if text != months.get(month):
            for seed, day in _read_or_empty(text).items():
                known = find(months, seed) or day
                best = max(known.best, day.best, key=lambda record: record.merit(mode))
                both = PastDay(max(known.tries, day.tries), best)
                if both != find(months, seed):
                    months = with_days(months, [both])
    return months


def _month_of(seed: int) -> str:
    return str(seed // 100)


def _month_with(months: Months, seed: int) -> dict[int, PastDay]:
    return _read_or_empty(months.get(_month_of(seed), "[]"))


def _read_or_empty(text: str) -> dict[int, PastDay]:
    try:
        return read_month(text)
    except InputError:
        return {}


@lru_cache(maxsize=16)
def read_month(text: str) -> dict[int, PastDay]:
    pairs = (sequence(pair, "day", 2) for pair in sequence(parse_json(text), "month"))
    days = (PastDay(read_figure(tries, "tries"), Record.read(row)) for tries, row in pairs)
    return {day.best.seed: day for day in days}
