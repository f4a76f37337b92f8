"""Runs long computations, such as searches, a short slice at a time between frames.

A job is a generator that yields its progress, from 0 to 1. Each job has a name, so that several can
share a screen and each can be replaced or dropped alone. Python reads no clock, so the page decides
how much fits into a frame: it calls `think` until its time is up.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from itertools import islice

from game.kit.core.messages import Text
from game.kit.core.thinking import Thinking
from game.kit.ui.frame import Frame
from game.kit.ui.page import Values


class JobValues(Values):
    job: str
    job_progress: float


@dataclass(eq=False, repr=False)
class _Job:
    label: str
    thinking: Thinking[None]
    cancelled: Callable[[], None] | None
    lasting: bool
    progress: float = 0.0


class Jobs:
    def __init__(self) -> None:
        self._jobs: dict[str, _Job] = {}  # by name, from the oldest to the newest
        self._turns: deque[str] = deque()

    def __contains__(self, name: str) -> bool:
        return name in self._jobs

    def has_any_but(self, name: str) -> bool:
        return any(other != name for other in self._jobs)

    @property
    def label(self) -> str:
        """The label of the job whose progress bar shows, or "" if none does."""
        return self._jobs[name].label if (name := self._shown_job()) else ""

    def progress(self, name: str) -> float | None:
        return self._jobs[name].progress if name in self._jobs else None

    def start(
        self,
        name: str,
        label: Text,
        thinking: Thinking[None],
        cancelled: Callable[[], None] | None = None,
        *,
        lasting: bool = False,
    ) -> None:
        """Start a job in place of any of that name. `cancelled` runs if the player stops it.

        A `lasting` job survives a change of screen. A job with an empty `label` has no progress
        bar, so the player cannot stop it.
        """
        self.drop(name)
        self._jobs[name] = _Job(str(label), thinking, cancelled, lasting)
        self._turns.append(name)

    def run_or_start(
        self,
        name: str,
        label: Text,
        thinking: Thinking[None],
        slices: int,
        *,
        lasting: bool = False,
    ) -> None:
        """Run up to `slices` slices at once, and start a job only if work remains.

        With no slices, it is always a job.
        """
        if len(list(islice(thinking, slices))) == slices:
            self.start(name, label, thinking, lasting=lasting)

    def drop(self, name: str) -> None:
        if self._jobs.pop(name, None):
            self._turns.remove(name)

    def drop_screen_jobs(self) -> None:
        for name in [name for name, job in self._jobs.items() if not job.lasting]:
            self.drop(name)

    def cancel(self) -> None:
        """Stop the job whose progress bar shows, because the player pressed Cancel."""
        if name := self._shown_job():
            job = self._jobs[name]
            self.drop(name)
            if job.cancelled:
                job.cancelled()

    def _shown_job(self) -> str | None:
        """Return the name of the newest job that has a label."""
        return next((name for name in reversed(self._jobs) if self._jobs[name].label), None)

    def think(self) -> bool:
        """Run one slice of the next job, and return whether any jobs remain."""
        if self._turns:
            name = self._turns[0]
            self._turns.rotate(-1)
            job, progress = self._jobs[name], None
            try:
                progress = next(job.thinking, None)
            finally:  # so that a job which raises is dropped too
                if progress is not None:
                    job.progress = progress
                elif self._jobs.get(name) is job:  # it may have started a successor of that name
                    self.drop(name)
        return bool(self._jobs)

    def draw(self, frame: Frame) -> None:
        if self._jobs:
            frame.think()
            if name := self._shown_job():
                job = self._jobs[name]
                frame.show(JobValues(job=job.label, job_progress=round(job.progress, 2)))
