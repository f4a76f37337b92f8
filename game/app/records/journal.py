"""One device's ended runs of one mode.

Each run is a row. Rows that no list can show any more are folded into sums, which keeps the
journal small. It also adds up its runs visit by visit, so that two copies of it can be joined
exactly, however many rows each has folded (see `copies.py`).
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from game.app import days
from game.app.records import past_days, sums
from game.app.records.matches import Matches
from game.app.records.record import (
    BEST_LISTED,
    CHARTED,
    RECENT_LISTED,
    Record,
    Totals,
    best_first,
)
from game.app.records.sums import Sums
from game.kit.core.start import Mode
from game.kit.core.validation import Fields, Json, sequence, whole

LATEST_KEPT = 20


class Journal(NamedTuple):
    writer: str
    rows: Sequence[Record] = ()  # oldest first
    folded: Totals = Totals()
    earned: Sequence[days.Span] = ()  # the days that folded tries at a Daily earned
    months: past_days.Months = {}  # noqa: RUF012 (it is never changed)
    is_apart: bool = False  # it is anonymous, and the player says that it is another device's
    matches: Matches = Matches()  # folded
    visits: Mapping[str, Sums] = {}
    # An anonymous journal does not say which device played its runs, so it may overlap another
    # (see `overlap.py`). It never grows, and its `folded` totals include its rows.
    is_anonymous: bool = False

    @property
    def length(self) -> int:
        return self.folded.runs + len(self.rows)

    @property
    def total(self) -> Sums:
        return sums.add([[*self.folded, *self.matches], sums.of(self.rows)])

    @property
    def latest_rows(self) -> Sequence[Record]:
        """No row between these has been folded."""
        return self.rows[-LATEST_KEPT:]

    def runs_in(self, visit: str) -> int:
        return self.visits[visit][0] if visit in self.visits else 0

    def appended(self, record: Record, visit: str) -> "Journal":
        visit_sums = sums.add([self.visits.get(visit, []), sums.of([record])])
        return self._replace(rows=[*self.rows, record], visits={**self.visits, visit: visit_sums})

    def fold(self, mode: Mode, ended_twice: Collection[str] = ()) -> "Journal":
        """Turn the rows that no list needs into sums.

        The runs that `ended_twice`, on two devices, stay rows. A sum would count them twice.
        """
        rows = self.rows
        foldable = [row for row in rows if not row.pinned and row.run not in ended_twice]
        needed = {it.key for it in _needed(mode, foldable)}
        gone = {it.key: it for it in foldable if it.key not in needed}
        rows = [it for it in rows if it.key not in gone]
        folded = Totals.sum([self.folded, Totals.of(gone.values())])
        tries = [it for it in gone.values() if it.attempt]
        earned = days.joined(
            [*self.earned, *days.spans(it.seed for it in tries if it.earns_its_day)]
        )
        months = past_days.with_tries(self.months, mode, tries)
        matches = Matches.sum([self.matches, Matches.of(gone.values())])
        return self._replace(
            rows=rows, folded=folded, earned=earned, months=months, matches=matches
        )

    def snapshot(self) -> Json:
        """All but the months."""
        return {
            "folded": self.folded._asdict(),
            "earned": self.earned,
            "apart": self.is_apart,
            **({"matches": self.matches._asdict()} if any(self.matches) else {}),
            "visits": self.visits,
            "rows": [it.row for it in self.rows],
        }

    @classmethod
    def read(cls, writer: str, saved: Fields, months: past_days.Months) -> "Journal":
        spans = (sequence(span, "each of earned", 2) for span in saved.items("earned"))
        return cls(
            writer,
            [Record.read(row) for row in saved.items("rows")],
            Totals.read(saved.child("folded")),
            [(whole(first, "a day"), whole(last, "a day")) for first, last in spans],
            months,
            saved.flag("apart"),
            Matches.read(saved.child("matches")),
            sums.read_by_visit(saved.child("visits")),
        )


def runs_that_ended_twice(endings: Iterable[Record]) -> set[str]:
    """Their ids. Two copies of one row are still one ending."""
    counts = Counter(run for run, _ in {(row.run, row.key) for row in endings})
    return {run for run, count in counts.items() if count > 1}


def _needed(mode: Mode, rows: list[Record]) -> list[Record]:
    return [
        *rows[-LATEST_KEPT:],
        # One more than is listed: a row must leave the list first, which drops its replay.
        *[it for it in rows if it.is_listed][-RECENT_LISTED - 1 :],
        *[it for it in rows if it.is_charted(mode)][-CHARTED:],
        *best_first(mode, rows)[:BEST_LISTED],
    ]
