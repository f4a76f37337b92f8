"""Keeps the screen on during gamepad play, which the system does not count as activity."""

import math

from game.app.input.key_names import PAD
from game.kit.ui.effects import Effects
from game.kit.ui.events import Blur, Event, Key
from game.kit.ui.frame import Frame

PATIENCE_MS = 5 * 60_000  # a player who has pressed nothing for this long has walked away


class WakeLock:
    def __init__(self, effects: Effects) -> None:
        self._effects = effects
        self._until = -math.inf
        self._is_held = False

    def observe(self, event: Event) -> None:
        if isinstance(event, Key) and event.down and event.code.startswith(PAD):
            self._until = event.time + PATIENCE_MS
        elif isinstance(event, Blur):  # the browser may take the lock, so the next press asks anew
            self._until = -math.inf

    def update(self, now: float, in_play: bool) -> None:
        if (wanted := in_play and now < self._until) != self._is_held:
            self._is_held = wanted
            self._effects.keep_awake(wanted)

    def draw(self, frame: Frame) -> None:
        if self._is_held:
            frame.wake_at(self._until)
