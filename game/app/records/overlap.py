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
    """What one copy adds to the larger ones."""

    journal: Journal
    totals: Totals
    is_in_doubt: bool = False  # it names no run that they do, but they could have forgotten it all


def combined(mode: Mode, journals: Iterable[Journal]) -> Totals:
    return Totals.sum(it.totals for it in _shares(mode, journals))


def in_doubt(mode: Mode, journals: Iterable[Journal]) -> list[Journal]:
    """Those that are taken for an earlier state of another, but may be of another device."""
    return [it.journal for it in _shares(mode, journals) if it.is_in_doubt]


def _shares(mode: Mode, journals: Iterable[Journal]) -> list[_Share]:
    in_order = sorted(journals, key=lambda it: (it.folded, it.writer), reverse=True)
    return [_share(mode, it, in_order[:number]) for number, it in enumerate(in_order)]


def _share(mode: Mode, journal: Journal, larger: list[Journal]) -> _Share:
    totals, rows = journal.folded, _known(journal)
    seen = {it.run: it for other in larger for it in _known(other)}
    shared = [it for it in rows if it.run in seen]
    unseen = [it for it in rows if it.run not in seen]
    fresh = [it for it in unseen if not any(_may_forget(mode, other, it) for other in larger)]
    doubtful = len(unseen) - len(fresh) + _forgotten(journal)
    room = sum(map(_forgotten, larger))
    if not shared:
        is_another_device = journal.is_apart or bool(fresh) or doubtful > room or not doubtful
        return _Share(journal, totals if is_another_device else Totals(), not is_another_device)
    new = min(totals.runs, len(fresh) + max(0, doubtful - room))
    # What is known run by run is exact. The other runs share what is left equally.
    old = [it if it.is_listed else seen[it.run] for it in shared]
    exact = Totals.of(it for it in fresh if it.is_listed)
    told = Totals.sum([exact, Totals.of(it for it in old if it.is_listed)])
    share, among = new - exact.runs, max(1, totals.runs - told.runs)
    rest = (max(0, total - part) * share // among for total, part in zip(totals, told, strict=True))
    return _Share(journal, Totals.sum([exact, Totals(*rest)]))


def _known(journal: Journal) -> list[Record]:
    """The counted runs that it can still name."""
    return [it for it in journal.rows if it.standing is Standing.RANKED and it.when]


def _forgotten(journal: Journal) -> int:
    return max(0, journal.folded.runs - len(_known(journal)))


def _may_forget(mode: Mode, journal: Journal, record: Record) -> bool:
    """Whether the journal could have counted the run, and since dropped it from all its lists."""
    rows = [it for it in journal.rows if it.when]
    recent = [it.when for it in rows if it.fate is not Fate.RESULT_ONLY][-RECENT_LISTED:]
    if not _forgotten(journal) or (recent and record.when >= recent[0]):
        return False
    if record.result is None:
        return True
    # The chart of an anonymous journal has no scores of 0.
    chart = [it.when for it in rows if it.is_charted(mode) and it.result is not None][-CHARTED:]
    best = best_first(mode, rows)[:BEST_LISTED]
    is_off_the_chart = len(chart) == CHARTED and record.when < chart[0]
    return is_off_the_chart and not beats(mode, record.result, best[-1].result)
