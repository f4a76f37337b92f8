"""BlockDoku by keys and buttons. Pointers are handed on to `Pointing`."""

from collections.abc import Mapping
from itertools import cycle

from game.doku.rules.board import LINES_BY_KIND
from game.doku.rules.news import Handled, Reading
from game.doku.rules.run import DokuRun
from game.doku.ui.input.actions import Actions
from game.doku.ui.input.pointing import Pointing
from game.doku.ui.input.quick import QuickPointing
from game.doku.ui.input.standard import StandardPointing
from game.doku.ui.view import DokuView
from game.kit.ui.events import Pointer

STEPS = {"left": (0, -1), "right": (0, 1), "up": (-1, 0), "down": (1, 0)}
REPEAT_DELAY = 260
REPEAT_INTERVAL = 80


class DokuControls:
    def __init__(self, run: DokuRun, view: DokuView) -> None:
        self._run, self._view = run, view
        self._actions = Actions(run, view.tray)
        self._pointing: Pointing = StandardPointing(self._actions, view)
        self._now = 0.0
        self._readings = cycle(LINES_BY_KIND)
        self._repeats: dict[str, float] = {}  # held directions, and when each next moves

    def tick(self, now: float) -> float | None:
        self._now = now
        self._follow_switch()
        for action, due in self._repeats.items():
            if due <= now:
                self._repeats[action] = now + REPEAT_INTERVAL
                self.tap(action)
        return min(self._repeats.values(), default=None)

    def _follow_switch(self) -> None:
        """A piece that was chosen stays chosen. One that was only in hand goes back."""
        kind = QuickPointing if self._view.tray.is_quick else StandardPointing
        if not isinstance(self._pointing, kind):
            self._pointing.release()
            self._pointing = kind(self._actions, self._view)
            if self._run.loose:
                self._run.put_back()

    def press(self, action: str) -> None:
        self._repeats[action] = self._now + REPEAT_DELAY
        self.tap(action)

    def lift(self, action: str) -> None:
        self._repeats.pop(action, None)

    def tap(self, action: str) -> None:
        if action.startswith("choose"):
            self._pointing.pick(int(action[-1]))
        elif action == "rotate":
            self._pointing.turn()
        elif action == "fit":
            self._pointing.release()
            self._actions.next_fit()
        elif action == "read":
            self._run.news.append(Reading(next(self._readings)))
        elif action == "status":
            self._run.news.append(Handled.ASKED_STATUS)
        elif action == "place":
            self._pointing.place()
        elif action in STEPS and self._run.held:
            self._pointing.steer()
            if held := self._run.held:  # a piece that was being carried has gone back
                down, right = STEPS[action]
                self._actions.move_to(held.row + down, held.column + right)

    def resume(self, held: Mapping[str, float]) -> None:
        self.tap("status")

    def point(self, pointer: Pointer) -> None:
        self._pointing.point(pointer)

    def drop_pointers(self) -> None:
        self._pointing.release()

    def release(self) -> None:
        self._repeats.clear()
        self.drop_pointers()
