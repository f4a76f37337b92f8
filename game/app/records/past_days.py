"""What a Daily's journal keeps of the days whose rows it has folded.

The calendar needs every day for ever, yet years of days must slow nothing down. So each month is a
text of its own, read only when one of its days is wanted.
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
    return _days_or_none(months, seed).get(seed)


def every(months: Months) -> list[PastDay]:
    """A damaged month raises InputError."""
    return [day for text in months.values() for day in read_month(text).values()]


def with_days(months: Months, days: Iterable[PastDay]) -> Months:
    months = dict(months)
    for day in days:
        seed = day.best.seed
        month = _days_or_none(months, seed) | {seed: day}
        months[_month_of(seed)] = compact([(it.tries, it.best.row) for it in month.values()])
    return months


def with_tries(months: Months, mode: Mode, tries: Iterable[Record]) -> Months:
    """A day that was only ever thrown away is forgotten, or those would pile up for ever."""
    for record in tries:
        day = find(months, record.seed)
        bests = [it for it in (day and day.best, record) if it and it.fate is not Fate.THROWN]
        if bests:
            best = max(bests, key=lambda it: it.merit(mode))
            best = best._replace(edits={}, presses=None, faults=None)
            months = with_days(
                months, [PastDay(max(record.attempt, day.tries if day else 0), best)]
            )
    return months


def joined(mode: Mode, months: Months, other: Months) -> Months:
    """Each day with the better of its two results, and the higher count of tries."""
    for month, text in other.items():
        if text != months.get(month):
            for seed, day in _read_or_none(text).items():
                known = find(months, seed) or day
                best = max(known.best, day.best, key=lambda record: record.merit(mode))
                both = PastDay(max(known.tries, day.tries), best)
                if both != find(months, seed):
                    months = with_days(months, [both])
    return months


def _month_of(seed: int) -> str:
    return str(seed // 100)


def _days_or_none(months: Months, seed: int) -> dict[int, PastDay]:
    return _read_or_none(months.get(_month_of(seed), "[]"))


def _read_or_none(text: str) -> dict[int, PastDay]:
    try:
        return read_month(text)
    except InputError:
        return {}


@lru_cache(maxsize=16)
def read_month(text: str) -> dict[int, PastDay]:
    pairs = (sequence(pair, "a day", 2) for pair in sequence(parse_json(text), "a month"))
    days = (PastDay(read_figure(tries, "tries"), Record.read(row)) for tries, row in pairs)
    return {day.best.seed: day for day in days}
