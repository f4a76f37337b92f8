"""One writer's ended runs of one mode.

Only its writer appends to a journal, so of two copies the longer holds all that the shorter does.
Rows that no list can show any more are folded into sums, which keeps it small.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from game.app import days
from game.app.records import past_days
from game.app.records.matches import Matches
from game.app.records.record import (
    BEST_LISTED,
    CHARTED,
    RECENT_LISTED,
    Record,
    Totals,
    best_first,
)
from game.app.storage.facts import FIRST_RELEASE
from game.kit.core.start import Mode
from game.kit.core.validation import Fields, Json, sequence, whole

LATEST_KEPT = 20


class Journal(NamedTuple):
    writer: str
    rows: Sequence[Record] = ()  # oldest first
    folded: Totals = Totals()
    earned: Sequence[days.Span] = ()  # the days that folded tries at a Daily earned
    months: past_days.Months = {}  # noqa: RUF012 (it is never changed)
    is_apart: bool = False  # of the first release, and the player says it is a device of its own
    matches: Matches = Matches()  # folded

    @property
    def length(self) -> int:
        return self.folded.runs + len(self.rows)

    @property
    def is_of_first_release(self) -> bool:
        """Then it never grows, and `folded` counts its rows too."""
        return self.writer.startswith(FIRST_RELEASE)

    def appended(self, record: Record, mode: Mode, elsewhere: Collection[str] = ()) -> "Journal":
        """Runs that ended `elsewhere` too stay rows, since a sum could not tell them apart."""
        rows = [*self.rows, record]
        foldable = [it for it in rows if not it.pinned and it.run not in elsewhere]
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
        return Journal(self.writer, rows, folded, earned, months, matches=matches)

    def snapshot(self) -> Json:
        """All but the months."""
        return {
            "folded": self.folded._asdict(),
            "earned": self.earned,
            "apart": self.is_apart,
            **({"matches": self.matches._asdict()} if any(self.matches) else {}),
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
        )


def _needed(mode: Mode, rows: list[Record]) -> list[Record]:
    return [
        *rows[-LATEST_KEPT:],
        # One more than is listed: a row must leave the list first, which drops its replay.
        *[it for it in rows if it.is_listed][-RECENT_LISTED - 1 :],
        *[it for it in rows if it.is_charted][-CHARTED:],
        *best_first(mode, rows)[:BEST_LISTED],
    ]
