"""One writer's ended runs of one mode.

Only its writer appends to a journal, so of two copies the longer holds all that the shorter does.
Rows that no list can show any more are folded into sums, which keeps it small.
"""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from game.app.records.record import (
    BEST_LISTED,
    CHARTED,
    RECENT_LISTED,
    Record,
    Totals,
    best_first,
    best_of_each_day,
)
from game.app.storage.facts import FIRST_RELEASE
from game.kit.core.start import Mode
from game.kit.core.validation import Fields, Json, sequence, whole

LATEST_KEPT = 20


class Journal(NamedTuple):
    writer: str
    rows: Sequence[Record] = ()  # oldest first
    folded: Totals = Totals()
    tries: Mapping[int, int] = {}  # folded tries at each day's Daily, by its seed
    earned: Collection[int] = ()  # the days that folded tries earned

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
        if not mode.daily:
            return Journal(self.writer, rows, folded)
        # A day that was only ever thrown away is forgotten, or its tries would pile up for ever.
        tries = Counter(self.tries) + Counter(it.seed for it in gone.values() if it.attempt)
        remembered = {it.seed for it in rows}
        return Journal(
            self.writer,
            rows,
            folded,
            {seed: count for seed, count in tries.items() if seed in remembered},
            sorted({*self.earned, *(it.seed for it in gone.values() if it.earns_its_day)}),
        )

    def snapshot(self) -> Json:
        return {
            "folded": self.folded._asdict(),
            "tries": list(self.tries.items()),
            "earned": list(self.earned),
            "rows": self.rows,
        }

    @classmethod
    def read(cls, writer: str, saved: Fields) -> "Journal":
        pairs = (sequence(pair, "each of tries", 2) for pair in saved.items("tries"))
        return cls(
            writer,
            [Record.read(row) for row in saved.items("rows")],
            Totals.read(saved.child("folded")),
            {whole(seed, "a day"): whole(count, "its tries") for seed, count in pairs},
            saved.wholes("earned"),
        )


def _needed(mode: Mode, rows: list[Record]) -> list[Record]:
    return [
        *rows[-LATEST_KEPT:],
        *[it for it in rows if it.is_listed][-RECENT_LISTED:],
        *[it for it in rows if it.is_charted][-CHARTED:],
        *best_first(mode, rows)[:BEST_LISTED],
        *best_of_each_day(mode, rows).values(),
    ]
