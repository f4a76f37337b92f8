"""The three clocks that act on a piece: gravity, sliding and locking.

Each knows when it is next due, so a run jumps from one due moment to the next and the frame rate
cannot change a result.
"""

from game.kit.core.validation import LARGEST, Fields, Json

NEVER = LARGEST

# Microseconds a row for levels 1 to 18: (0.8 − 0.007·(level − 1))^(level − 1) seconds. A table of
# integers, so that no platform's floating point has a say. Above it a piece falls at once.
# fmt: off
ROW_MICROSECONDS = (
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882,
    64_152, 42_976, 28_218, 18_153, 11_439, 7_059, 4_264, 2_520, 1_457,
)
# fmt: on

LOCK_DELAY = 500
LOCK_RESTARTS = 15


class Slide:
    """Held directions, newest last, and when the newest next moves the piece."""

    def __init__(self) -> None:
        self.held: list[int] = []
        self.due = 0
        self.charged_at = 0  # when the newest has been held for its delay

    @property
    def direction(self) -> int:
        return self.held[-1] if self.held else 0

    def press(self, direction: int, first_repeat: int) -> None:
        self.held = [*(other for other in self.held if other != direction), direction]
        self.due = self.charged_at = first_repeat

    def release(self, direction: int, first_repeat: int) -> None:
        """A direction that takes over starts its delay afresh."""
        if direction == self.direction:
            self.due = self.charged_at = first_repeat
        self.held = [other for other in self.held if other != direction]


class LockTimer:
    """Counts down while a piece rests; moves restart it a limited number of times."""

    def __init__(self, lowest: int) -> None:
        self.lowest = lowest
        self.touched = False
        self.restarts = 0
        self.left = LOCK_DELAY

    def restart(self) -> None:
        if self.touched and self.restarts < LOCK_RESTARTS:
            self.restarts += 1
            self.left = LOCK_DELAY

    def elapse(self, ms: int, resting: bool) -> None:
        if resting or self.restarts == LOCK_RESTARTS:
            self.left = max(0, self.left - ms)

    def snapshot(self) -> Json:
        return dict(vars(self))

    @classmethod
    def restored(cls, saved: Fields) -> "LockTimer":
        timer = cls(saved.whole("lowest"))
        timer.touched = saved.flag("touched")
        timer.restarts = saved.whole("restarts", 0, LOCK_RESTARTS)
        timer.left = saved.whole("left", 0, LOCK_DELAY)
        return timer
