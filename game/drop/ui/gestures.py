"""Reading one stroke on the well: drags, flicks and taps.

A stroke moves along one axis at a time, so a drag down cannot drift a column and the curl of a
flick cannot shift the piece. A clear change of direction switches axis without lifting.

A flick begins as a drag down does, but its rows must pay as a hard drop's. So rows are held back
for as long as the stroke may yet be a flick.
"""

import math
from collections import deque

from game.drop.rules.moves import Tap
from game.kit.ui.events import TAP_SLOP, Pointer

_SAMPLE = 3  # px: shorter movements are gathered up, since their direction is noise
_SWITCH_TO_DOWN = 12  # px of steady vertical travel that end a sideways drag
_TAP_MS = 500
_FLICK_MS = 100  # a flick is judged on the end of the stroke
_FLICK_SPEED = 0.45  # px a ms
_FLICK_LENGTH = 28  # px
_LONGEST_FLICK_MS = 400


class Stroke:
    def __init__(self, start: Pointer, step: float, on_tap: Tap, gentle: bool = False) -> None:
        """`step` is the finger's travel for one cell. If `gentle`, a long drag cannot hard drop."""
        self._gentle = gentle
        self._on_tap, self._may_tap = on_tap, True
        self._start = self._last = start
        self._step = step
        self._recent = deque([start])
        self._sideways: bool | None = None  # the axis; None while it may still be a tap
        self._travel = 0.0  # along the axis, not yet spent on moves
        self._stray = 0.0  # across the axis, without a break
        self._axis_since = start.time
        self._held_back_rows = 0

    def move(self, pointer: Pointer) -> list[Tap]:
        """Return the actions that this much of the stroke adds."""
        self._recent.append(pointer)
        while len(self._recent) > 2 and self._recent[1].time <= pointer.time - _FLICK_MS:
            self._recent.popleft()
        shifts = self._track(pointer)
        return ([] if self._may_be_a_flick(pointer) else self._release_rows()) + shifts

    def make_way_for(self, other: "Stroke") -> None:
        """A finger that was down before another began to drag is resting, and will not tap."""
        if other._sideways is not None and self._start.time < other._axis_since:
            self._may_tap = False

    def rest(self, now: float) -> list[Tap]:
        """Return the actions that are due because the finger has stopped."""
        return self._release_rows() if now - self._recent[-1].time >= _FLICK_MS else []

    def _may_be_a_flick(self, pointer: Pointer) -> bool:
        earlier, ms = self._recent[0], pointer.time - self._axis_since
        is_fast = pointer.y - earlier.y >= _FLICK_SPEED / 2 * (pointer.time - earlier.time)
        return not self._sideways and ms < (_LONGEST_FLICK_MS if is_fast else _FLICK_MS)

    def _release_rows(self) -> list[Tap]:
        rows, self._held_back_rows = self._held_back_rows, 0
        return ["down"] * rows

    def _track(self, pointer: Pointer) -> list[Tap]:
        """Add the finger's movement to its axis, or switch axis. Return the shifts it makes."""
        right, down = pointer.x - self._last.x, pointer.y - self._last.y
        if math.hypot(right, down) < (TAP_SLOP if self._sideways is None else _SAMPLE):
            return []
        self._last = pointer
        if self._sideways is None:
            self._sideways, self._axis_since = abs(right) > abs(down), pointer.time
        along, across = (right, down) if self._sideways else (down, right)
        if abs(across) > abs(along) * (1 if self._sideways else 2):
            self._stray += across
            if abs(self._stray) >= (_SWITCH_TO_DOWN if self._sideways else 0.8 * self._step):
                self._sideways, self._axis_since = not self._sideways, pointer.time
                self._travel, self._stray = self._stray, 0
        else:
            self._travel, self._stray = self._travel + along, 0
        return self._travel_to_cells()

    def _travel_to_cells(self) -> list[Tap]:
        cells = int(self._travel / self._step + math.copysign(1e-6, self._travel))
        self._travel -= cells * self._step
        if self._sideways:
            return ["right" if cells > 0 else "left"] * abs(cells)
        self._held_back_rows += max(0, cells)
        return []

    def end(self, pointer: Pointer) -> list[Tap]:
        """Return the actions for lifting the finger: a tap, a flick, or the rest of a drag."""
        actions = self.move(pointer)
        if self._sideways is None:
            is_tap = self._may_tap and pointer.time - self._start.time < _TAP_MS
            return [self._on_tap] if is_tap else []
        earlier = self._recent[0]
        down = pointer.y - earlier.y
        fast = abs(down) >= max(_FLICK_LENGTH, _FLICK_SPEED * (pointer.time - earlier.time))
        is_drag = self._gentle and down > 0 and pointer.time - self._axis_since > _LONGEST_FLICK_MS
        if fast and not self._sideways and not is_drag:
            return ["hard" if down > 0 else "hold"]
        return actions + self._release_rows()
