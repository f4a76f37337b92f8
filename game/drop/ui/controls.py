"""Turning keys, buttons and strokes into Block Drop's inputs."""

from game.drop.rules.handling import INSTANT, Handling
from game.drop.rules.moves import DIRECTIONS
from game.drop.rules.run import DropRun
from game.drop.settings import CUT, DELAY, GUARD, REPEAT, SENSITIVITY, SOFT, SOFT_INSTANT
from game.drop.ui.gestures import Stroke
from game.drop.ui.view import DropView
from game.kit.ui.events import Pointer
from game.kit.ui.geometry import clamp
from game.kit.ui.preferences import Preferences


def handling_of(preferences: Preferences) -> Handling:
    soft = INSTANT if preferences[SOFT_INSTANT] else preferences[SOFT]
    return Handling(
        preferences[DELAY], preferences[REPEAT], soft, preferences[CUT], preferences[GUARD]
    )


class RunKeypad:
    """Hands actions straight to a run."""

    def __init__(self, run: DropRun) -> None:
        self.run = run

    def press(self, action: str) -> None:
        self.run.send(f"+{action}")

    def lift(self, action: str) -> None:
        self.run.send(f"-{action}")

    def tap(self, action: str) -> None:
        self.run.send(action)


class DropControls(RunKeypad):
    def __init__(self, run: DropRun, view: DropView, preferences: Preferences) -> None:
        super().__init__(run)
        self._view = view
        self._preferences = preferences
        self._stroke: Stroke | None = None
        self._stroke_piece = 0
        self._handling, self._read_from = handling_of(preferences), preferences.values

    def tick(self, now: float) -> float | None:
        preferences = self._preferences
        if self._read_from is not preferences.values:
            self._handling, self._read_from = handling_of(preferences), preferences.values
        self.run.set_handling(self._handling)
        return now

    def resume(self) -> None:
        pass

    def drop_pointers(self) -> None:
        self._stroke = None

    def release(self) -> None:
        self.drop_pointers()
        if self.run.holding_keys:
            self.run.send("release")

    def point(self, pointer: Pointer) -> None:
        run, layout = self.run, self._view.layout
        # A stroke that outlives its piece must not steer the next one.
        if self._stroke_piece != run.appeared:
            self._stroke = None
        stroke = self._stroke
        if pointer.phase == "down":
            reach = layout.board.grown(layout.grid.cell)
            if not pointer.secondary and reach.holds(pointer.x, pointer.y):
                step = clamp(layout.grid.cell, 18, 64) * 100 / self._preferences[SENSITIVITY]
                self._stroke, self._stroke_piece = Stroke(pointer, step), run.appeared
        elif stroke and pointer.id == stroke.id:
            if pointer.phase != "move":
                self._stroke = None
            if pointer.phase != "cancel":
                for action in (
                    stroke.end(pointer) if pointer.phase == "up" else stroke.move(pointer)
                ):
                    if self._stroke_piece == run.appeared:
                        run.send(action)
                    # That step may have locked the piece.
                    if action in DIRECTIONS and self._stroke_piece == run.appeared:
                        run.mark_drag()
