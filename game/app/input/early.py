"""Input from before Python ran. The page could not answer it, so most of it was made blind."""

import math
from collections.abc import Callable

from game.kit.ui.events import TAP_SLOP, Address, Button, Event, Key, Opening, Pointer, Shown

REACTION_MS = 250


class EarlyInput:
    """A press counts only while the game is still as the first picture showed it.

    Some of the next ones arrive late, because Python's start holds the page up. They would reach
    what the first has uncovered, such as a question's answer, so they count for nothing until it
    can have been seen. A drag that ends before then is cancelled, because the player could not see
    where letting go would put the piece.
    """

    def __init__(self, run_address: Callable[[], str | None], state: Callable[[], str]) -> None:
        self._run_address, self._state = run_address, state
        self._is_early = False
        self._has_picture = False
        self._pictured: str | None = None  # the state
        self._blind_until = -math.inf
        self._touches: dict[int, Pointer] = {}  # by id, where each pointer went down on the picture

    def sift(self, event: Event, now: float) -> Event | None:
        match event:
            case Opening(run=run):
                self._is_early, self._has_picture = True, bool(run)
                self._pictured = self._state() if run == self._run_address() else None
                return None
            case Shown():
                self._blind_until = min(self._blind_until, event.time + REACTION_MS)
                return None
            case Address():
                self._blind_until = -math.inf
            case Pointer(phase="down", secondary=False) if self._is_early:
                self._touches[event.id] = event
            case Pointer(phase="up") if self._ends_a_blind_drag(event):
                event = event._replace(phase="cancel")
        if not self._is_early:
            return None if event.time < self._blind_until and self._is_aimed(event) else event
        if self._is_aimed(event):
            if self._state() != self._pictured:
                return None
            self._blind_until = math.inf
        # The screen's clocks begin now. By its own stamp, a tap would count as held since then.
        return event._replace(time=now)

    def end(self) -> None:
        self._is_early = False

    def _ends_a_blind_drag(self, lift: Pointer) -> bool:
        touch = self._touches.pop(lift.id, None)
        if not touch or lift.time >= self._blind_until:
            return False
        return math.dist((touch.x, touch.y), (lift.x, lift.y)) >= TAP_SLOP

    def _is_aimed(self, event: Event) -> bool:
        """Whether it is a press on the game. The start page's buttons need no picture."""
        match event:
            case Key(down=True) | Pointer(phase="down" | "wheel"):
                return True
            case Button(phase="tap" | "down"):
                return self._has_picture
        return False
