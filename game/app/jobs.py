"""Long thinking, as generators that yield their progress from 0 to 1.

Python reads no clock, so the page decides how much fits in a frame: it calls `think` until its
time is up. Dropping a job cancels it.
"""

from collections.abc import Iterator


class Job:
    def __init__(self, label: str, steps: Iterator[float]) -> None:
        self.label = label
        self.progress = 0.0
        self.done = False
        self._steps = steps

    def think(self) -> None:
        progress = next(self._steps, None)
        self.done = progress is None
        self.progress = 1 if progress is None else progress
