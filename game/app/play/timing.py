"""The play screen has two timers of its own: the countdown, and the input guard after a run."""

from typing import NamedTuple

COUNT_FROM = 3
GUARD_QUIET_MS = 500
GUARD_MOST_MS = 3000


class Countdown(NamedTuple):
    ms: int  # its whole length
    ends: float  # on the page's clock

    def count(self, now: float) -> int:
        """Return the number to show: 3, 2 or 1, and then 0 for Go."""
        if now >= self.ends:
            return 0
        return COUNT_FROM - int(COUNT_FROM * (now - self.ends + self.ms) / self.ms)


class InputGuard:
    """Keeps a run's last hasty presses off its final card, until the player pauses briefly."""

    def __init__(self, now: float) -> None:
        self.until = now + GUARD_QUIET_MS
        self._latest = now + GUARD_MOST_MS

    def note_press(self, now: float) -> None:
        self.until = min(now + GUARD_QUIET_MS, self._latest)
