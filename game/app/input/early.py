"""Filters the input that was made while Python was still loading.

Meanwhile the page shows a still picture of the saved run (see first_picture.py) and queues events.
The player cannot see their effect, so a press counts only while the game still matches the picture.
Once one has counted, further presses are ignored until the real screen has been visible for
`REACTION_MS`. Otherwise they might, for example, answer a question that the player has not seen. A
drag that ends in that time is cancelled, as the player could not see where the piece would land.
"""

import math
from collections.abc import Callable

from game.kit.ui.events import TAP_SLOP, Address, Button, Event, Key, Opening, Pointer, Shown

REACTION_MS = 250


class EarlyInput:
    def __init__(self, run_address: Callable[[], str | None], state: Callable[[], str]) -> None:
        self._run_address, self._state = run_address, state
        self._is_early = False
        self._has_picture = False
        self._pictured_state: str | None = None
        self._blind_until = -math.inf
        self._touches: dict[int, Pointer] = {}  # by id, where each pointer went down on the picture

    def accept(self, event: Event, now: float) -> Event | None:
        """Return the event as the app should see it, or None if it must be ignored."""
        match event:
            case Opening(run=run):
                self._is_early, self._has_picture = True, bool(run)
                self._pictured_state = self._state() if run == self._run_address() else None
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
            return None if event.time < self._blind_until and self._is_game_press(event) else event
        if self._is_game_press(event):
            if self._state() != self._pictured_state:
                return None
            self._blind_until = math.inf
        # With its real, earlier time, a short tap would count as held ever since.
        return event._replace(time=now)

    def end(self) -> None:
        """Note that the queued events have all been seen."""
        self._is_early = False

    def _ends_a_blind_drag(self, lift: Pointer) -> bool:
        """Whether this lift ends a drag that was made before the real screen could be seen."""
        touch = self._touches.pop(lift.id, None)
        if not touch or lift.time >= self._blind_until:
            return False
        return math.dist((touch.x, touch.y), (lift.x, lift.y)) >= TAP_SLOP

    def _is_game_press(self, event: Event) -> bool:
        """Whether the event presses something in a game, rather than on the start page."""
        match event:
            case Key(down=True) | Pointer(phase="down" | "wheel"):
                return True
            case Button(phase="tap" | "down"):
                return self._has_picture
        return False
