"""Handles BlockDoku's keys and buttons, and passes mice and fingers on to a `Pointing`."""

from collections.abc import Mapping
from itertools import cycle
from typing import Literal, cast

from game.doku.rules.board import LINES_BY_KIND
from game.doku.rules.news import Handling, ReadAloud
from game.doku.rules.pieces import Cell
from game.doku.rules.run import DokuRun
from game.doku.ui.input.actions import Actions
from game.doku.ui.input.pointing import Pointing
from game.doku.ui.input.quick import QuickPointing
from game.doku.ui.input.standard import StandardPointing
from game.doku.ui.view import DokuView
from game.kit.ui.events import Pointer

ActionName = Literal[
    "choose1", "choose2", "choose3", "left", "right", "up", "down",
    "rotate", "place", "fit", "read", "status",
]  # fmt: skip
SLOT_CHOSEN: dict[ActionName, int] = {"choose1": 1, "choose2": 2, "choose3": 3}
STEPS: dict[ActionName, Cell] = {"left": (0, -1), "right": (0, 1), "up": (-1, 0), "down": (1, 0)}
REPEAT_DELAY = 260  # ms before a held key repeats
REPEAT_INTERVAL = 80  # ms between repeats


class DokuControls:
    def __init__(self, run: DokuRun, view: DokuView) -> None:
        self._run, self._view = run, view
        self._actions = Actions(run, view.tray)
        self._pointing: Pointing = StandardPointing(self._actions, view)
        self._now = 0.0
        self._readings = cycle(LINES_BY_KIND)
        self._repeats: dict[str, float] = {}  # the held actions, and when each next repeats

    def tick(self, now: float) -> float | None:
        """Repeat the held actions that are due, and return when the next one is."""
        self._now = now
        self._apply_quick_setting()
        for action, due in self._repeats.items():
            if due <= now:
                self._repeats[action] = now + REPEAT_INTERVAL
                self.tap(action)
        return min(self._repeats.values(), default=None)

    def _apply_quick_setting(self) -> None:
        """Switch to or from Quick controls if the setting changed. A tentative piece goes back."""
        kind = QuickPointing if self._view.tray.is_quick else StandardPointing
        if not isinstance(self._pointing, kind):
            self._pointing.release()
            self._pointing = kind(self._actions, self._view)
            if self._run.tentative:
                self._run.put_back()

    def press(self, action: str) -> None:
        self._repeats[action] = self._now + REPEAT_DELAY
        self.tap(action)

    def lift(self, action: str) -> None:
        self._repeats.pop(action, None)

    def tap(self, action: str) -> None:
        name = cast("ActionName", action)  # the app sends only the actions that entry.py lists
        if name in SLOT_CHOSEN:
            self._pointing.pick(SLOT_CHOSEN[name])
        elif name == "rotate":
            self._pointing.rotate()
        elif name == "fit":
            self._pointing.release()
            self._actions.next_fit()
        elif name == "read":
            self._run.news.append(ReadAloud(next(self._readings)))
        elif name == "status":
            self._run.news.append(Handling.ASKED_STATUS)
        elif name == "place":
            self._pointing.place()
        elif name in STEPS and self._run.held:
            self._pointing.before_key_move()
            if held := self._run.held:  # a dragged piece may just have gone back to the tray
                down, right = STEPS[name]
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
