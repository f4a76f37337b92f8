"""One mode's bests, totals, lists and streak, worked out from its journals and never stored."""

from collections.abc import Iterable, Sequence
from datetime import date
from functools import cached_property

from game.app import days
from game.app.records import past_days
from game.app.records.journal import Journal
from game.app.records.record import (
    BEST_LISTED,
    RECENT_LISTED,
    Fate,
    Matches,
    Record,
    Totals,
    best_first,
    day_in_key,
    latest_charted,
)
from game.app.storage.facts import led_to
from game.kit.core.start import Mode


def _are_one_run(one: Record, other: Record) -> bool:
    """Whether two endings with the same run id count as one run.

    They do if one is an earlier point of the other, or if the run was exported after its first
    move. A run that was copied in a backup of storage, and played on in two ways, counts as two.
    """
    if led_to(one.edits, other.edits) or led_to(other.edits, one.edits):
        return True
    return one.pinned and other.pinned and not one.edits.keys().isdisjoint(other.edits)


class History:
    def __init__(
        self, mode: Mode, journals: Sequence[Journal], rows: Iterable[tuple[str, Record]] = ()
    ) -> None:
        """`rows` are the journals' rows that count, each with the id of its run."""
        self.mode, self.journals = mode, journals
        self.endings = [record for journal in journals for record in journal.rows]
        # Each run's best ending, by its id and a number that tells apart the rare runs with one id.
        self.runs: dict[tuple[str, int], Record] = {}
        for run_id, record in rows:
            run = run_id, 0
            while run in self.runs and not _are_one_run(record, self.runs[run]):
                run = run[0], run[1] + 1
            if run not in self.runs or record.merit(mode) > self.runs[run].merit(mode):
                self.runs[run] = record
        self.best = best_first(mode, self.runs.values())[:BEST_LISTED]
        # The best try at each day's Daily, by seed. Later entries replace worse ones.
        tries = [row for row in self.endings if row.attempt and row.fate is not Fate.THROWN]
        self._days = {row.seed: row for row in sorted(tries, key=lambda row: row.merit(mode))}

    @property
    def best_result(self) -> int | None:
        return self.best[0].result if self.best else None

    def totals(self) -> Totals:
        named = [journal for journal in self.journals if not journal.is_anonymous]
        ids = {record.run for journal in named for record in journal.rows}
        runs = [record for (run, _), record in self.runs.items() if run in ids]
        totals = [Totals.of(runs), *(journal.folded for journal in named)]
        if len(named) < len(self.journals):
            from game.app.records import overlap

            totals.append(overlap.combined(self.mode, self.journals))
        return Totals.sum(totals)

    def matches(self) -> Matches:
        folded = (journal.matches for journal in self.journals)
        return Matches.sum([Matches.of(self.runs.values()), *folded])

    def recent(self, now: int) -> list[Record]:
        """Return the runs for the list of recent ones, the latest first."""
        return [row for row in reversed(self._in_order(now)) if row.is_listed][:RECENT_LISTED]

    def charted(self, now: int) -> list[Record]:
        return latest_charted(self.mode, self._in_order(now))

    def latest_of_each_writer(self, count: int) -> list[Record]:
        listed = ([row for row in journal.rows if row.is_listed] for journal in self.journals)
        return [record for rows in listed for record in rows[-count:]]

    def listable(self) -> set[str]:
        """Return the keys of the rows that a list or the calendar may show, at any clock time."""
        latest = self.latest_of_each_writer(RECENT_LISTED)
        return {row.key for row in (*self.best, *latest, *self._days.values())}

    def _in_order(self, now: int) -> list[Record]:
        """Return the runs, oldest first.

        A journal's rows keep the order of play even if the clock was wrong. So a row that is dated
        in the future, or before the row above it, is sorted by the time of the row above.
        """
        order: dict[str, tuple[int, bool, int, str]] = {}
        for journal in self.journals:
            moment = 0
            for number, record in enumerate(journal.rows, journal.folded.runs):
                if record.when <= now + days.DAY_SECONDS:
                    moment = max(moment, record.when)
                order[record.key] = moment, not journal.is_anonymous, number, record.key
        return sorted(self.runs.values(), key=lambda row: order[row.key])

    def find(self, key: str) -> Record | None:
        day = day_in_key(key)
        folded = [past.best for past in self._past(day)] if day else []
        return next((row for row in self.endings + folded if row.key == key), None)

    def best_on(self, day: date) -> Record | None:
        """Return the best try at that day's Daily."""
        found = [self._days.get(days.seed_of(day)), *(past.best for past in self._past(day))]
        return max(filter(None, found), key=lambda row: row.merit(self.mode), default=None)

    def tries(self, day: date) -> int:
        """Return the number of tries at that day's Daily. Two devices can each have a try 1."""
        seed = days.seed_of(day)
        numbers = [row.attempt for row in self.runs.values() if row.attempt and row.seed == seed]
        return max(0, len(numbers), *numbers, *(past.tries for past in self._past(day)))

    def _past(self, day: date) -> list[past_days.PastDay]:
        found = (past_days.find(journal.months, days.seed_of(day)) for journal in self.journals)
        return [past for past in found if past]

    @cached_property
    def _earned(self) -> list[days.Span]:
        """The days that count for the streak."""
        rows = days.spans(row.seed for row in self.endings if row.earns_its_day)
        return days.joined([*rows, *(span for journal in self.journals for span in journal.earned)])

    def is_earned(self, day: date) -> bool:
        return days.in_a_row(self._earned, day) > 0

    def streak(self, today: date) -> int:
        """Return the days in a row up to today, or up to yesterday if today is still to play."""
        earned = self._earned
        return days.in_a_row(earned, today) or days.in_a_row(earned, today - days.ONE_DAY)
