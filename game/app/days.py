"""The time, and dates for the dailies. A day is the player's own, by the device's clock."""

from collections.abc import Iterable
from datetime import date, timedelta

from game.kit.core.validation import InputError, quote

ONE_DAY = timedelta(days=1)
DAY_SECONDS = 86_400
FIRST_YEAR = 2000
MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)
LAST_MOMENT = 250_000_000_000  # seconds; a little before dates run out of digits

Span = tuple[int, int]  # of days in a row: the ordinals of the first and the last


class Clock:
    """The time as of this frame."""

    def __init__(self) -> None:
        self.now = 0.0  # the page's milliseconds
        self.moment = 0  # local seconds from 1970

    def set(self, now: float, local_ms: float) -> None:
        self.now, self.moment = now, min(max(0, int(local_ms // 1000)), LAST_MOMENT)

    @property
    def midnight(self) -> float:
        """The next, in the page's milliseconds."""
        return self.now + 1000 * (DAY_SECONDS - self.moment % DAY_SECONDS)

    @property
    def today(self) -> date:
        return day_of(self.moment)


def day_of(moment: int) -> date:
    """`moment` counts local seconds from 1970."""
    return date(1970, 1, 1) + timedelta(seconds=moment)


def parse(text: str) -> date:
    try:
        day = date.fromisoformat(text)
    except ValueError:
        day = None
    if not day or str(day) != text or day.year < FIRST_YEAR:
        raise InputError(f"{quote(text)} is not a date from {FIRST_YEAR} on, such as 2026-12-25")
    return day


def is_open(day: date, today: date) -> bool:
    """It is already tomorrow somewhere, and a friend there may have sent its link."""
    return (day - today).days <= 1


def seed_of(day: date) -> int:
    return day.year * 10_000 + day.month * 100 + day.day


def day_with_seed(seed: int) -> date | None:
    try:
        return parse(f"{seed // 10_000}-{seed // 100 % 100:02}-{seed % 100:02}")
    except InputError:
        return None


def written(day: date) -> str:
    return f"{day.day} {MONTHS[day.month - 1][:3]} {day.year}"


def spans(seeds: Iterable[int]) -> list[Span]:
    return joined((day.toordinal(), day.toordinal()) for day in map(day_with_seed, seeds) if day)


def joined(apart: Iterable[Span]) -> list[Span]:
    """The same days as the fewest spans, in order."""
    found: list[Span] = []
    for first, last in sorted(apart):
        if found and first <= found[-1][1] + 1:
            found[-1] = found[-1][0], max(last, found[-1][1])
        else:
            found.append((first, last))
    return found


def in_a_row(earned: Iterable[Span], day: date) -> int:
    """How many consecutive days end on that one. The spans must be joined."""
    number = day.toordinal()
    return next((number - first + 1 for first, last in earned if first <= number <= last), 0)
