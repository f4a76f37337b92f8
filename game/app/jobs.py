"""The one piece of long thinking that is under way.

Python reads no clock, so the page decides how much fits in a frame: it calls `think` until its
time is up.
"""

from collections.abc import Callable

from game.kit.core.thinking import Thinking
from game.kit.ui.frame import Frame


class Jobs:
    def __init__(self) -> None:
        self._thinking: Thinking[None] | None = None
        self._cancelled: Callable[[], None] | None = None
        self.label = ""
        self.progress = 0.0

    @property
    def busy(self) -> bool:
        return self._thinking is not None

    def start(
        self, label: str, thinking: Thinking[None], cancelled: Callable[[], None] | None = None
    ) -> None:
        """It takes the place of any other. `cancelled` is called if the player stops it."""
        self.label, self._thinking, self._cancelled, self.progress = label, thinking, cancelled, 0

    def drop(self) -> None:
        self._thinking, self._cancelled, self.label = None, None, ""

    def cancel(self) -> None:
        cancelled = self._cancelled
        self.drop()
        if cancelled:
            cancelled()

    def think(self) -> bool:
        """Do one slice. Returns whether there is more."""
        if thinking := self._thinking:
            progress = next(thinking, None)
            if progress is not None:
                self.progress = progress
            elif thinking is self._thinking:  # its last act may have been to start another
                self.drop()
        return self.busy

    def draw(self, frame: Frame) -> None:
        if self.busy:
            frame.page |= {"job": self.label, "job_progress": round(self.progress, 2)}
            frame.think()
