"""A run alone: one playfield, and the end that its rules set.

The time limit, and garbage from a timer, come before anything else in their millisecond.
"""

from game.drop.modes import DropMode
from game.drop.rules.news import Lock
from game.drop.rules.run import DropRun
from game.drop.rules.timers import NEVER
from game.kit.core.start import Start
from game.kit.core.validation import Fields


class SoloRun(DropRun):
    def __init__(self, start: Start[DropMode]) -> None:
        super().__init__(start)
        self._time_up = self.rules.time_limit or NEVER
        self._schedule_garbage()

    @property
    def to_go(self) -> int | None:
        match self.rules.end:
            case ("lines", lines):
                return max(0, lines - self.playfield.lines)
            case ("dug", _):
                return self.playfield.well.garbage_rows
        return None

    def _on_lock(self, lock: Lock) -> None:
        super()._on_lock(lock)
        field, to_go = self.playfield, self.to_go
        if self.rules.end and to_go is not None:
            done = self.rules.end.amount - to_go
            field.tally.splits += [field.time] * (done - len(field.tally.splits))
            if not to_go:
                field.finish()

    def _pass_time(self, until: int) -> None:
        field = self.playfield
        while (alarm := min(self._time_up, self._garbage_due)) <= until:
            if field.advance(alarm - 1) or field.over:
                return
            if alarm == self._time_up:
                field.time = alarm
                field.finish()
            else:
                field.receive_garbage(1, alarm)
                self._schedule_garbage(after=alarm)
        field.advance(until)

    def _schedule_garbage(self, after: int = 0) -> None:
        timer = self.rules.garbage_timer
        self._garbage_due = timer.next_arrival(after) if timer else NEVER

    def restore(self, saved: Fields) -> None:
        super().restore(saved)
        self._schedule_garbage(after=self.time)
