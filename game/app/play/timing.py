"""The play screen's own waits, on the page's clock."""

from typing import NamedTuple

COUNT_FROM = 3
GUARD_QUIET_MS = 500
GUARD_MOST_MS = 3000


class Countdown(NamedTuple):
    ms: int
    ends: float

    def count(self, now: float) -> int:
        """The number that shows. 0 is Go."""
        if now >= self.ends:
            return 0
        return COUNT_FROM - int(COUNT_FROM * (now - self.ends + self.ms) / self.ms)


class Guard:
    """Keeps the keys and taps that ended a run from reaching its final card."""

    def __init__(self, now: float) -> None:
        self.until = now + GUARD_QUIET_MS
        self._latest = now + GUARD_MOST_MS

    def note_press(self, now: float) -> None:
        self.until = min(now + GUARD_QUIET_MS, self._latest)
