"""One mode's records, worked out from all of its journals. None of it is stored."""

from collections.abc import Sequence
from datetime import date

from game.app import days
from game.app.records.journal import Journal
from game.app.records.record import (
    BEST_LISTED,
    CHARTED,
    RECENT_LISTED,
    Record,
    Totals,
    best_first,
    best_of_each_day,
)
from game.kit.core.start import Mode

_DAY_SECONDS = 86_400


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
        self.days = best_of_each_day(mode, self.endings)  # of a Daily, by seed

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
        """By key, every record that a list or the calendar leads to."""
        return {it.key: it for it in (*self.best, *self.recent(now), *self.days.values())}

    def _in_order(self, now: int) -> list[Record]:
        """Oldest first. Within a journal the order is that of play, whatever the clock said."""
        placed: dict[str, tuple[int, int, str]] = {}
        for journal in self.journals:
            moments = [0]
            for record in journal.rows:
                is_future = record.when > now + _DAY_SECONDS
                moments.append(moments[-1] if is_future else record.when)
            moment = moments[-1]
            for number, record in reversed(list(enumerate(journal.rows, 1))):
                moment = min(moment, moments[number])
                placed[record.key] = moment, journal.folded.runs + number, record.key
        return sorted(self.runs.values(), key=lambda it: placed[it.key])

    def tries(self, day: date) -> int:
        seed = days.seed_of(day)
        rows = sum(1 for it in self.runs.values() if it.attempt and it.seed == seed)
        return rows + sum(journal.tries.get(seed, 0) for journal in self.journals)

    def earned(self) -> set[int]:
        """The seeds of the days that count for the streak."""
        folded = (seed for journal in self.journals for seed in journal.earned)
        return {*folded, *(it.seed for it in self.endings if it.earns_its_day)}

    def streak(self, today: date) -> int:
        return days.days_in_a_row(self.earned(), today)
