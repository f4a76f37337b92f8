"""One mode's records, worked out from all of its journals. None of it is stored."""

from collections.abc import Sequence
from datetime import date
from functools import cached_property

from game.app import days
from game.app.records import past_days
from game.app.records.journal import Journal
from game.app.records.record import (
    BEST_LISTED,
    CHARTED,
    RECENT_LISTED,
    Record,
    Totals,
    best_first,
    best_of_each_day,
    day_in_key,
)
from game.kit.core.start import Mode


class History:
    def __init__(self, mode: Mode, journals: Sequence[Journal]) -> None:
        self.mode, self.journals = mode, journals
        self.endings = [record for journal in journals for record in journal.rows]
        self.runs: dict[str, Record] = {}  # by id: a run counts once, by its best ending
        for record in self.endings:
            other = self.runs.get(record.run)
            if not other or record.merit(mode) > other.merit(mode):
                self.runs[record.run] = record
        self.best = best_first(mode, self.runs.values())[:BEST_LISTED]
        self._days = best_of_each_day(mode, self.endings)  # of a Daily, by seed

    @property
    def best_result(self) -> int | None:
        return self.best[0].result if self.best else None

    def totals(self) -> Totals:
        old = [it for it in self.journals if it.is_of_first_release]
        new = [it for it in self.journals if not it.is_of_first_release]
        runs = {record.run for journal in new for record in journal.rows}
        totals = [Totals.of(self.runs[run] for run in runs), *(it.folded for it in new)]
        if old:
            from game.app.records import overlap

            totals.append(overlap.combined(self.mode, old))
        return Totals.sum(totals)

    def recent(self, now: int) -> list[Record]:
        """The latest first."""
        return [it for it in reversed(self._in_order(now)) if it.is_listed][:RECENT_LISTED]

    def chart(self, now: int) -> list[int]:
        return [it.result or 0 for it in self._in_order(now) if it.is_charted][-CHARTED:]

    def shown(self, now: int) -> dict[str, Record]:
        """By key, every row that a list or the calendar leads to."""
        return {it.key: it for it in (*self.best, *self.recent(now), *self._days.values())}

    def _in_order(self, now: int) -> list[Record]:
        """Oldest first. Within a journal the order is that of play, whatever the clock said."""
        placed: dict[str, tuple[int, int, str]] = {}
        for journal in self.journals:
            moments = [0]
            for record in journal.rows:
                is_future = record.when > now + days.DAY_SECONDS
                moments.append(moments[-1] if is_future else record.when)
            moment = moments[-1]
            for number, record in reversed(list(enumerate(journal.rows, 1))):
                moment = min(moment, moments[number])
                placed[record.key] = moment, journal.folded.runs + number, record.key
        return sorted(self.runs.values(), key=lambda it: placed[it.key])

    def find(self, key: str) -> Record | None:
        day = day_in_key(key)
        past = [it.best for it in self._past(day)] if day else []
        return next((it for it in self.endings + past if it.key == key), None)

    def best_on(self, day: date) -> Record | None:
        """Of the tries at that day's Daily."""
        found = [self._days.get(days.seed_of(day)), *(it.best for it in self._past(day))]
        return max(filter(None, found), key=lambda it: it.merit(self.mode), default=None)

    def tries(self, day: date) -> int:
        """Two devices can each have made a first try, so the highest number may not be all."""
        seed = days.seed_of(day)
        numbers = [it.attempt for it in self.runs.values() if it.attempt and it.seed == seed]
        return max(0, len(numbers), *numbers, *(it.tries for it in self._past(day)))

    def _past(self, day: date) -> list[past_days.PastDay]:
        found = (past_days.find(it.months, days.seed_of(day)) for it in self.journals)
        return [it for it in found if it]

    @cached_property
    def _earned(self) -> list[days.Span]:
        rows = days.spans(it.seed for it in self.endings if it.earns_its_day)
        return days.joined([*rows, *(span for it in self.journals for span in it.earned)])

    def is_earned(self, day: date) -> bool:
        return days.in_a_row(self._earned, day) > 0

    def streak(self, today: date) -> int:
        """Up to today, or up to yesterday if today is still to play."""
        earned = self._earned
        return days.in_a_row(earned, today) or days.in_a_row(earned, today - days.ONE_DAY)
