"""A plain list of what was played, which the real records must agree with.

It knows nothing of journals, folding or storage. Each device has the endings that it has heard of,
and the runs that wait on it.
"""

from datetime import date, timedelta
from itertools import count
from typing import NamedTuple

_NUMBERS = count(1)


class Copy(NamedTuple):
    """A run, as one device has it."""

    run: int
    mode: str
    day: date | None
    begun: date
    steps: tuple[int, ...] = ()  # a new number for each piece, undo and hint
    score: int = 0
    lines: int = 0
    pieces: int = 0
    time: int = 0
    helped: bool = False
    stands: int = 0
    over: bool = False

    @classmethod
    def new(cls, mode, day, begun):
        return cls(next(_NUMBERS), mode, day, begun)

    def stepped(self, **changes):
        return self._replace(steps=(*self.steps, next(_NUMBERS)), **changes)

    def led_to(self, other):
        return self.run == other.run and other.steps[: len(self.steps)] == self.steps

    @property
    def address(self):
        return f"{self.mode}/{self.day}" if self.day else self.mode

    @property
    def result(self):
        return self.stands if self.helped else self.score


class Ledger(NamedTuple):
    ended: frozenset[Copy] = frozenset()
    waiting: frozenset[Copy] = frozenset()

    def at(self, address):
        return next((it for it in self.waiting if it.address == address), None)

    def keeping(self, copy):
        return self._replace(waiting=self.waiting - {self.at(copy.address)} | {copy})

    def ending(self, copy):
        return Ledger(self.ended | {copy}, self.waiting - {self.at(copy.address)})

    def recording(self, copy):
        """Another device's waiting run ends here, and this device's run in that slot stays."""
        return self._replace(ended=self.ended | {copy})

    def merged(self, other):
        """Also returns, by address, their runs that the player must be asked about."""
        ended, asked = self.ended | other.ended, {}

        def still_waiting(copies):
            return frozenset(it for it in copies if not any(it.led_to(end) for end in ended))

        merged = Ledger(ended, still_waiting(self.waiting))
        for theirs in still_waiting(other.waiting):
            ours = merged.at(theirs.address)
            if ours and (theirs.led_to(ours) or not theirs.steps):
                continue
            if ours and ours.steps and not ours.led_to(theirs):
                asked[theirs.address] = theirs
            else:
                merged = merged.keeping(
                    theirs if theirs.steps else theirs._replace(run=next(_NUMBERS))
                )
        return merged, asked

    def totals(self, mode):
        """Every sum that it could be: a run counts once, by its best ending, and those can tie."""
        sums = {(0, 0, 0, 0)}
        # Two copies of a run are one run only if they have the same first step.
        for run in {(it.run, it.steps[:1]) for it in self.ended if it.mode == mode}:
            endings = [it for it in self.ended if (it.run, it.steps[:1]) == run]
            best = [it for it in endings if _merit(it) == max(map(_merit, endings))]
            sums = {
                (runs + 1, lines + it.lines, pieces + it.pieces, time + it.time)
                for runs, lines, pieces, time in sums
                for it in best
            }
        return sums

    def best(self, mode):
        return max((it.result for it in self.ended | self.waiting if it.mode == mode), default=0)

    def streak(self, mode, today):
        earned = {it.day for it in self.ended if it.mode == mode and it.over and it.day == it.begun}
        last = today if today in earned else today - timedelta(1)
        return next(days for days in count() if last - timedelta(days) not in earned)


def _merit(copy):
    return copy.result, copy.score, copy.pieces, copy.over
