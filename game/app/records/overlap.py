"""Estimates the totals of several anonymous journals, which may count some of the same runs.

Two such journals may be from two devices, from one device at two times, or from two devices that
had merged. Their totals do not say which runs they count. But each still lists its latest and best
runs, so the overlap is judged from those. The order in which they arrived makes no difference.
"""

from collections.abc import Iterable
from typing import NamedTuple

from game.app.records.journal import Journal
from game.app.records.record import (
    BEST_LISTED,
    CHARTED,
    RECENT_LISTED,
    Fate,
    Record,
    Totals,
    best_first,
)
from game.app.storage.results import beats
from game.kit.core.standing import Standing
from game.kit.core.start import Mode


class _Share(NamedTuple):
    """What one journal adds to the totals of the journals that are larger than it."""

    journal: Journal
    totals: Totals
    is_in_doubt: bool = False  # it shares no row with them, yet they may count all of its runs


def combined(mode: Mode, journals: Iterable[Journal]) -> Totals:
    return Totals.sum(share.totals for share in _shares(mode, journals))


def in_doubt(mode: Mode, journals: Iterable[Journal]) -> list[Journal]:
    """Return the journals that are taken for earlier copies, but may be another device's."""
    return [share.journal for share in _shares(mode, journals) if share.is_in_doubt]


def _shares(mode: Mode, journals: Iterable[Journal]) -> list[_Share]:
    anonymous = (journal for journal in journals if journal.is_anonymous)
    in_order = sorted(anonymous, key=lambda journal: (journal.folded, journal.writer), reverse=True)
    return [_share(mode, journal, in_order[:number]) for number, journal in enumerate(in_order)]


def _share(mode: Mode, journal: Journal, larger: list[Journal]) -> _Share:
    """Work out which of the journal's runs the larger journals do not count.

    A run is *shared* if they list it too, and *fresh* if they would list it had they counted it.
    The rest are *doubtful*: as many as possible are taken to be runs that they have forgotten.
    """
    totals, rows = journal.folded, _known(journal)
    seen = {row.run: row for other in larger for row in _known(other)}
    shared = [row if row.is_listed else seen[row.run] for row in rows if row.run in seen]
    unseen = [row for row in rows if row.run not in seen]
    fresh = [row for row in unseen if not any(_may_forget(mode, other, row) for other in larger)]
    doubtful = len(unseen) - len(fresh) + _forgotten(journal)
    forgotten = sum(map(_forgotten, larger))
    if not shared:
        if journal.is_apart or fresh or doubtful > forgotten or not doubtful:
            return _Share(journal, totals)  # it is another device's
        return _Share(journal, Totals(), is_in_doubt=True)
    new_runs = min(totals.runs, len(fresh) + max(0, doubtful - forgotten))
    # A listed run has its own figures. Each other run gets an equal part of what is left.
    exact = Totals.of(row for row in fresh if row.is_listed)
    listed = Totals.sum([exact, Totals.of(row for row in shared if row.is_listed)])
    left = (max(0, total - part) for total, part in zip(totals, listed, strict=True))
    new_unlisted, unlisted = new_runs - exact.runs, max(1, totals.runs - listed.runs)
    estimate = Totals(*(figure * new_unlisted // unlisted for figure in left))
    return _Share(journal, Totals.sum([exact, estimate]))


def _known(journal: Journal) -> list[Record]:
    """Return the runs in the journal's totals that still have a row."""
    return [row for row in journal.rows if row.standing is Standing.RANKED and row.when]


def _forgotten(journal: Journal) -> int:
    return max(0, journal.folded.runs - len(_known(journal)))


def _may_forget(mode: Mode, journal: Journal, record: Record) -> bool:
    """Whether the journal could have counted the run, and since dropped it from all its lists."""
    rows = [row for row in journal.rows if row.when]
    recent = [row.when for row in rows if row.fate is not Fate.RESULT_ONLY][-RECENT_LISTED:]
    if not _forgotten(journal) or (recent and record.when >= recent[0]):
        return False
    if record.result is None:
        return True
    # The chart of an anonymous journal has no scores of 0.
    chart = [row.when for row in rows if row.is_charted(mode) and row.result is not None][-CHARTED:]
    best = best_first(mode, rows)[:BEST_LISTED]
    is_off_the_chart = len(chart) == CHARTED and record.when < chart[0]
    return is_off_the_chart and not beats(mode, record.result, best[-1].result)
