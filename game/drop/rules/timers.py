"""The three clocks that act on a piece: gravity, auto-shift and the lock timer.

Each knows when it is next due, so a playfield jumps from one due moment to the next, and the frame
rate cannot change a result.
"""

from game.drop.rules.moves import DIRECTIONS, Side
from game.kit.core.validation import LARGEST, Fields, Json, one_of

NEVER = LARGEST

# Microseconds a row for levels 1 to 18: (0.8 − 0.007·(level − 1))^(level − 1) seconds. A table of
# integers, so that no platform's floating point has a say. Above it a piece falls at once.
# fmt: off
ROW_MICROSECONDS = (
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882,
    64_152, 42_976, 28_218, 18_153, 11_439, 7_059, 4_264, 2_520, 1_457,
)
# fmt: on

LOCK_RESTARTS = 15


class AutoShift:
    """The directions that are held down, and when they next move the piece. The newest wins."""

    def __init__(self) -> None:
        self.held: list[Side] = []  # the newest last
        self.due = 0
        self.charged_at = 0  # when the newest will have been held for its delay

    @property
    def direction(self) -> int:
        return DIRECTIONS[self.held[-1]] if self.held else 0

    def press(self, side: Side, first_repeat: int) -> None:
        self.held = [*(other for other in self.held if other != side), side]
        self.due = self.charged_at = first_repeat

    def release(self, side: Side, first_repeat: int) -> None:
        """Let go of a direction. If the other takes over, its delay starts afresh."""
        if self.held[-1:] == [side]:
            self.due = self.charged_at = first_repeat
        self.held = [other for other in self.held if other != side]

    def snapshot(self, now: int) -> Json:
        charging = max(0, self.charged_at - now) if self.held else 0
        return {"held": list(self.held), "slide_due": self.due, "charging": charging}

    def restore(self, saved: Fields, now: int) -> None:
        self.held = [one_of(side, "held", DIRECTIONS) for side in saved.items("held")]
        self.due = saved.whole("slide_due")
        self.charged_at = now + saved.whole("charging", default=0)


class LockTimer:
    """Counts down while a piece rests. Moving the piece restarts it, a limited number of times."""

    def __init__(self, lowest: int, delay: int) -> None:
        self.lowest = lowest  # the lowest row that the piece has reached
        self.touched = False  # the piece has rested since it reached that row
        self.restarts = 0
        self.left = self._delay = delay

    @property
    def share_spent(self) -> float:
        return 1 - self.left / self._delay

    def restart(self) -> None:
        if self.touched and self.restarts < LOCK_RESTARTS:
            self.restarts += 1
            self.left = self._delay

    def elapse(self, ms: int, resting: bool) -> None:
        if resting or self.restarts == LOCK_RESTARTS:
            self.left = max(0, self.left - ms)

    def snapshot(self) -> Json:
        return {name: getattr(self, name) for name in ("lowest", "touched", "restarts", "left")}

    def restore(self, saved: Fields) -> None:
        self.lowest = saved.whole("lowest")
        self.touched = saved.flag("touched")
        self.restarts = saved.whole("restarts", 0, LOCK_RESTARTS)
        self.left = saved.whole("left", 0, self._delay)
