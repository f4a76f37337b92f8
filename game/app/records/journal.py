"""A journal, which lists the runs of one mode that ended on one device.

Each run is a row. To keep the journal small, a row that no list can show any more is *folded*: it
is added to sums and deleted. The journal also keeps sums for each visit, so that two copies of it
can be joined exactly, however many rows each has folded (see `copies.py`).
"""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from game.app import days
from game.app.records import past_days, sums
from game.app.records.record import (
    BEST_LISTED,
    RECENT_LISTED,
    Matches,
    Record,
    Totals,
    best_first,
    latest_charted,
)
from game.app.records.sums import Sums
from game.kit.core.start import Mode
from game.kit.core.validation import Fields, Json, sequence, whole

LATEST_KEPT = 20  # this many of the latest rows are never folded


class Journal(NamedTuple):
    writer: str  # the id of the device
    rows: Sequence[Record] = ()  # oldest first
    folded: Totals = Totals()
    earned: Sequence[days.Span] = ()  # the days that count for the streak, from folded rows
    months: past_days.Months = {}  # noqa: RUF012 (it is never changed)
    is_apart: bool = False  # it is anonymous, and the player says that it is another device's
    matches: Matches = Matches()  # the sums of the folded matches
    visits: Mapping[str, Sums] = {}  # the sums of all runs, by the visit in which they ended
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
        """The latest rows, among which none is missing through folding."""
        return self.rows[-LATEST_KEPT:]

    def runs_in(self, visit: str) -> int:
        return self.visits[visit][0] if visit in self.visits else 0

    def appended(self, record: Record, visit: str) -> "Journal":
        visit_sums = sums.add([self.visits.get(visit, []), sums.of([record])])
        return self._replace(rows=[*self.rows, record], visits={**self.visits, visit: visit_sums})

    def fold(self, mode: Mode, ended_twice: Collection[str] = ()) -> "Journal":
        """Return the journal with the rows that no list needs turned into sums.

        `ended_twice` has the ids of runs that ended on two devices. Those stay rows, because sums
        would count them twice.
        """
        foldable = [row for row in self.rows if not row.pinned and row.run not in ended_twice]
        needed = {row.key for row in _needed(mode, foldable)}
        gone = {row.key: row for row in foldable if row.key not in needed}
        tries = [row for row in gone.values() if row.attempt]
        earned = days.spans(row.seed for row in tries if row.earns_its_day)
        return self._replace(
            rows=[row for row in self.rows if row.key not in gone],
            folded=Totals.sum([self.folded, Totals.of(gone.values())]),
            earned=days.joined([*self.earned, *earned]),
            months=past_days.with_tries(self.months, mode, tries),
            matches=Matches.sum([self.matches, Matches.of(gone.values())]),
        )

    def snapshot(self) -> Json:
        """Return the fields to store. The months are stored apart, as parts of the item."""
        return {
            "folded": self.folded._asdict(),
            "earned": self.earned,
            "apart": self.is_apart,
            **({"matches": self.matches._asdict()} if any(self.matches) else {}),
            "visits": self.visits,
            "rows": [record.row for record in self.rows],
        }

    @classmethod
    def read(cls, writer: str, saved: Fields, months: past_days.Months) -> "Journal":
        spans = (sequence(span, "earned", 2) for span in saved.items("earned"))
        return cls(
            writer,
            [Record.read(row) for row in saved.items("rows")],
            Totals.read(saved.child("folded")),
            [(whole(first, "earned"), whole(last, "earned")) for first, last in spans],
            months,
            saved.flag("apart"),
            Matches.read(saved.child("matches")),
            sums.read_by_visit(saved.child("visits")),
        )


def runs_that_ended_twice(endings: Iterable[Record]) -> set[str]:
    """Return the ids of runs with more than one ending. Copies of a row are one ending."""
    counts = Counter(run for run, _ in {(row.run, row.key) for row in endings})
    return {run for run, count in counts.items() if count > 1}


def _needed(mode: Mode, rows: list[Record]) -> list[Record]:
    return [
        *rows[-LATEST_KEPT:],
        # Keep one more than is listed: a replay is deleted when its row exists but is not listed.
        *[row for row in rows if row.is_listed][-RECENT_LISTED - 1 :],
        *latest_charted(mode, rows),
        *best_first(mode, rows)[:BEST_LISTED],
    ]
