"""One mode's records, worked out from all of its journals. None of it is stored."""

from collections.abc import Iterable, Sequence
from datetime import date
from functools import cached_property

from game.app import days
from game.app.records import past_days
from game.app.records.journal import Journal
from game.app.records.matches import Matches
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
from game.app.storage.facts import led_to
from game.kit.core.start import Mode


def _are_one_run(one: Record, other: Record) -> bool:
    """Whether two endings that have the same id count only once.

    They do if one is just an earlier point of the other, or if the player carried the run over with
    Export after its first move. A run that came along in a backup of storage, and was then played
    on in two ways, is two runs.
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
        # A run counts once, by its best ending. The key is its id, and a number for the rare
        # runs that share an id.
        self.runs: dict[tuple[str, int], Record] = {}
        for run_id, record in rows:
            run = run_id, 0
            while run in self.runs and not _are_one_run(record, self.runs[run]):
                run = run[0], run[1] + 1
            if run not in self.runs or record.merit(mode) > self.runs[run].merit(mode):
                self.runs[run] = record
        self.best = best_first(mode, self.runs.values())[:BEST_LISTED]
        self._days = best_of_each_day(mode, self.endings)  # of a Daily, by seed

    @property
    def best_result(self) -> int | None:
        return self.best[0].result if self.best else None

    @property
    def anonymous_journals(self) -> list[Journal]:
        return [journal for journal in self.journals if journal.is_anonymous]

    def totals(self) -> Totals:
        named = [journal for journal in self.journals if not journal.is_anonymous]
        ids = {record.run for journal in named for record in journal.rows}
        runs = [record for (run, _), record in self.runs.items() if run in ids]
        totals = [Totals.of(runs), *(journal.folded for journal in named)]
        if anonymous := self.anonymous_journals:
            from game.app.records import overlap

            totals.append(overlap.combined(self.mode, anonymous))
        return Totals.sum(totals)

    def matches(self) -> Matches:
        return Matches.sum([Matches.of(self.runs.values()), *(it.matches for it in self.journals)])

    def recent(self, now: int) -> list[Record]:
        """The latest first."""
        return [it for it in reversed(self._in_order(now)) if it.is_listed][:RECENT_LISTED]

    def charted(self, now: int) -> list[Record]:
        return [it for it in self._in_order(now) if it.is_charted(self.mode)][-CHARTED:]

    def latest_of_each_writer(self, count: int) -> list[Record]:
        listed = ([it for it in journal.rows if it.is_listed] for journal in self.journals)
        return [record for rows in listed for record in rows[-count:]]

    def listable(self) -> set[str]:
        """The keys of the rows that a list or the calendar could lead to, whatever the time."""
        latest = self.latest_of_each_writer(RECENT_LISTED)
        return {it.key for it in (*self.best, *latest, *self._days.values())}

    def _in_order(self, now: int) -> list[Record]:
        """Oldest first. Within a journal the order is that of play, whatever the clock said.

        So a row dated in the future, or before the row above it, takes the time of that row.
        """
        placed: dict[str, tuple[int, bool, int, str]] = {}
        for journal in self.journals:
            moment = 0
            for number, record in enumerate(journal.rows, journal.folded.runs):
                if record.when <= now + days.DAY_SECONDS:
                    moment = max(moment, record.when)
                placed[record.key] = moment, not journal.is_anonymous, number, record.key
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
