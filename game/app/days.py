"""The time, and dates for the dailies. A day is the player's own, by the device's clock."""

from collections.abc import Collection
from datetime import date, timedelta

from game.kit.core.validation import InputError, quote

ONE_DAY = timedelta(days=1)
FIRST_YEAR = 2000
MONTHS = (
    *("January", "February", "March", "April", "May", "June", "July"),
    *("August", "September", "October", "November", "December"),
)
LAST_MOMENT = 250_000_000_000  # seconds; a little before dates run out of digits


class Clock:
    """The time as of this frame."""

    def __init__(self) -> None:
        self.now = 0.0  # the page's milliseconds
        self.moment = 0  # local seconds from 1970

    def set(self, now: float, local_ms: float) -> None:
        self.now, self.moment = now, min(max(0, int(local_ms // 1000)), LAST_MOMENT)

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


def days_in_a_row(earned: Collection[int], today: date) -> int:
    """Up to today, or up to yesterday if today is still to play. Days are given by their seeds."""
    day, count = today if seed_of(today) in earned else today - ONE_DAY, 0
    while seed_of(day) in earned:
        day, count = day - ONE_DAY, count + 1
    return count
