"""Joins two copies of one journal, so that every run in either copy counts once.

Usually one copy is just an earlier state of the other. But a phone that is restored from a backup
takes the device's id along, and then two devices add different runs to the same journal. They never
do so in the same visit, since a visit is one tab from its opening to its closing. So each visit's
runs are counted from the copy that has more of them.
"""

from collections.abc import Collection
from itertools import takewhile

from game.app import days
from game.app.records import past_days, sums
from game.app.records.journal import Journal
from game.app.records.sums import Sums
from game.kit.core.start import Mode


def joined(mode: Mode, one: Journal, other: Journal, ended_twice: Collection[str]) -> Journal:
    """Join two copies, in either order. `ended_twice` is passed on to `Journal.fold`."""
    shorter, longer = sorted(
        (one, other), key=lambda copy: (copy.length, [row.key for row in copy.rows])
    )
    keys = {row.key for row in longer.rows}
    extra_rows = [row for row in shorter.rows if row.key not in keys]
    rows = [*extra_rows, *longer.rows]
    visits = dict(longer.visits)
    for visit, visit_sums in shorter.visits.items():
        visits[visit] = max(visit_sums, visits.get(visit, []))
    earlier = _before_visits(one), _before_visits(other)
    total = sums.add([max(earlier), *visits.values()])
    if not (one.visits and other.visits and earlier[0] == earlier[1]):
        # The visits cannot account for every difference, so use what the rows prove.
        total = max(total, sums.of(rows), _proven_by_rows(shorter, longer))
    if total == longer.total and not extra_rows:
        return longer
    if total != longer.total:  # both copies have grown, so their rows interleave
        rows.sort(key=lambda row: row.when)
    folded, matches = sums.split(sums.subtract(total, sums.of(rows)))
    return longer._replace(
        rows=rows,
        folded=folded,
        matches=matches,
        visits=visits,
        earned=days.joined([*longer.earned, *shorter.earned]),
        months=past_days.joined(mode, longer.months, shorter.months),
    ).fold(mode, ended_twice)


def _before_visits(journal: Journal) -> Sums:
    """Return the sums of the runs that are in no visit, as all are in storage format 2."""
    return sums.subtract(journal.total, sums.add(journal.visits.values()))


def _proven_by_rows(shorter: Journal, longer: Journal) -> Sums:
    """Return the total of both copies if their rows prove that they grew apart, else [].

    A journal never folds its latest rows. So if the last row that the two share is among the longer
    copy's latest, the longer copy never had the rows that follow it in the shorter.
    """
    keys = {row.key for row in longer.rows}
    own_rows = list(takewhile(lambda row: row.key not in keys, reversed(shorter.rows)))
    shared = shorter.rows[: len(shorter.rows) - len(own_rows)]
    if shared and shared[-1].key in {row.key for row in longer.latest_rows}:
        return sums.add([longer.total, sums.of(own_rows)])
    return []
