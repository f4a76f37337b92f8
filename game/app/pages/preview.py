"""The preview is a small board on the settings page, for trying out a game's settings."""

import math

from game.app.input.inputs import Inputs
from game.kit.ui.events import Button, Key
from game.kit.ui.frame import Frame
from game.kit.ui.geometry import Viewport
from game.kit.view import Preview

RESTS_AFTER_MS = 4000


class PreviewPane:
    def __init__(self, preview: Preview, inputs: Inputs) -> None:
        self.preview = preview
        self.has_focus = False
        self._inputs = inputs
        self._clock = self._rests_at = 0

    def feed(self, event: Key | Button) -> None:
        action = self._inputs.action_of(event)
        if action and action.name in self.preview.actions:
            self._inputs.feed(event, action, self.preview)
            self._rests_at = self._clock + RESTS_AFTER_MS

    def release_inputs(self) -> None:
        self._inputs.clear()
        self.preview.release()

    def update(self, time: float) -> None:
        """Advance the preview, but only for a while after each input, so the page can sleep."""
        self._inputs.update()
        now = max(self._clock, math.floor(time))
        self.preview.elapse(max(0, min(now, self._rests_at) - self._clock))
        self._clock = now

    def draw(self, frame: Frame, viewport: Viewport) -> None:
        self.preview.draw(frame, viewport)
        if self._clock < self._rests_at:
            frame.animate()
        if self.has_focus:
            frame.captured = self._inputs.captured
