"""The current time, and the dates of the Dailies. Days follow the device's local clock."""

from collections.abc import Iterable
from datetime import date, timedelta

from game.kit.core.messages import gettext, language
from game.kit.core.validation import InputError, quote

ONE_DAY = timedelta(days=1)
DAY_SECONDS = 86_400
FIRST_YEAR = 2000
LAST_MOMENT = 250_000_000_000  # in seconds; a little before the year 9999, where `date` ends

Span = tuple[int, int]  # consecutive days, as the ordinals of the first and the last


class Clock:
    """The time at the current frame. The page supplies it, as Python reads no clock itself."""

    def __init__(self) -> None:
        self.now = 0.0  # milliseconds since the page opened
        self.moment = 0  # seconds since 1970, in local time
        self.frames = 0  # how many there have been; two can have the same `now`

    def set(self, now: float, local_ms: float) -> None:
        self.frames += 1
        self.now, self.moment = now, min(max(0, int(local_ms // 1000)), LAST_MOMENT)

    @property
    def midnight(self) -> float:
        """The value that `now` will have at the next midnight."""
        return self.now + 1000 * (DAY_SECONDS - self.moment % DAY_SECONDS)

    @property
    def today(self) -> date:
        return day_of(self.moment)


def day_of(moment: int) -> date:
    """Return the date of a moment, which is given in local seconds since 1970."""
    return date(1970, 1, 1) + timedelta(seconds=moment)


def parse(text: str) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        day = None
    if not day or str(day) != text or day.year < FIRST_YEAR:
        cause = gettext(
            "There is no Daily for {text}. Use a date like 2026-12-25, from the year {year} on.",
            text=quote(text),
            year=str(FIRST_YEAR),
        )
        raise InputError(cause)
    return day


def is_open(day: date, today: date) -> bool:
    """Whether that day's Daily can be played. Tomorrow's can, as it is that day somewhere."""
    return (day - today).days <= 1


def seed_of(day: date) -> int:
    """Return the seed of that day's Daily, such as 20261225."""
    return day.year * 10_000 + day.month * 100 + day.day


def day_with_seed(seed: int) -> date | None:
    try:
        return parse(f"{seed // 10_000}-{seed // 100 % 100:02}-{seed % 100:02}")
    except InputError:
        return None


def written(day: date) -> str:
    """Return a date such as "25 Dec 2026"."""
    return language.formats.days[day.month - 1].format(day=day.day, year=day.year)


def written_month(day: date) -> str:
    """Return a month such as "December 2026"."""
    return language.formats.months[day.month - 1].format(year=day.year)


def spans(seeds: Iterable[int]) -> list[Span]:
    """Return the days that have these Daily seeds, as sorted spans of consecutive days."""
    return joined((day.toordinal(), day.toordinal()) for day in map(day_with_seed, seeds) if day)


def joined(unmerged: Iterable[Span]) -> list[Span]:
    """Merge the spans that touch or overlap, and return them in order."""
    merged: list[Span] = []
    for first, last in sorted(unmerged):
        if merged and first <= merged[-1][1] + 1:
            merged[-1] = merged[-1][0], max(last, merged[-1][1])
        else:
            merged.append((first, last))
    return merged


def in_a_row(earned: Iterable[Span], day: date) -> int:
    """Return the length of the streak that ends on `day`. The spans must come from `joined`."""
    number = day.toordinal()
    return next((number - first + 1 for first, last in earned if first <= number <= last), 0)
