"""The long thinking that is under way. Each job has a name, and they take turns.

Python reads no clock, so the page decides how much fits in a frame: it calls `think` until its
time is up.
"""

from collections import deque
from collections.abc import Callable
from itertools import islice

from game.kit.core.thinking import Thinking
from game.kit.ui.frame import Frame
from game.kit.ui.page import Values


class JobValues(Values):
    job: str
    job_progress: float


class _Job:
    def __init__(
        self,
        label: str,
        thinking: Thinking[None],
        cancelled: Callable[[], None] | None,
        lasting: bool,
    ) -> None:
        self.label, self.thinking, self.cancelled = label, thinking, cancelled
        self.lasting = lasting
        self.progress = 0.0


class Jobs:
    def __init__(self) -> None:
        self._jobs: dict[str, _Job] = {}  # the newest last, which shows first
        self._turns: deque[str] = deque()

    def __contains__(self, name: str) -> bool:
        return name in self._jobs

    def progress(self, name: str) -> float | None:
        return self._jobs[name].progress if name in self._jobs else None

    def start(
        self,
        name: str,
        label: str,
        thinking: Thinking[None],
        cancelled: Callable[[], None] | None = None,
        *,
        lasting: bool = False,
    ) -> None:
        """It replaces any job of that name. `cancelled` is called if the player stops it.

        A `lasting` job belongs to no screen, so `drop_all` spares it. One with no `label` does
        not show, and the player cannot stop it.
        """
        self.drop(name)
        self._jobs[name] = _Job(label, thinking, cancelled, lasting)
        self._turns.append(name)

    def rush(self, name: str, label: str, thinking: Thinking[None], slices: int) -> None:
        """Do that many slices now. Only what takes more goes on as a job."""
        if len(list(islice(thinking, slices))) == slices:
            self.start(name, label, thinking)

    def drop(self, name: str) -> None:
        if self._jobs.pop(name, None):
            self._turns.remove(name)

    def drop_all(self) -> None:
        for name in [name for name, job in self._jobs.items() if not job.lasting]:
            self.drop(name)

    def cancel(self) -> None:
        """The player stopped the job that shows."""
        if name := self._showing():
            job = self._jobs[name]
            self.drop(name)
            if job.cancelled:
                job.cancelled()

    def _showing(self) -> str | None:
        return next((name for name in reversed(self._jobs) if self._jobs[name].label), None)

    def think(self) -> bool:
        """Do one slice of one job. Returns whether there is more. A job that raises is dropped."""
        if self._turns:
            name = self._turns[0]
            self._turns.rotate(-1)
            job, progress = self._jobs[name], None
            try:
                progress = next(job.thinking, None)
            finally:
                if progress is not None:
                    job.progress = progress
                elif self._jobs.get(name) is job:  # its last act may have been to start another
                    self.drop(name)
        return bool(self._jobs)

    def draw(self, frame: Frame) -> None:
        if self._jobs:
            frame.think()
            if name := self._showing():
                job = self._jobs[name]
                frame.show(JobValues(job=job.label, job_progress=round(job.progress, 2)))
