"""Totals over several copies of the first release's records.

That release kept sums with no ids, so two copies may be of two devices, of one device at two times,
or of two that had merged. Each copy still knows its latest and best runs, and the overlap is judged
from those. The answer depends only on which copies there are, not on the order they came in.
"""

from collections.abc import Iterable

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


def combined(mode: Mode, journals: Iterable[Journal]) -> Totals:
    added: list[Totals] = []
    larger: list[Journal] = []
    for journal in sorted(journals, key=lambda it: (it.folded, it.writer), reverse=True):
        added.append(_new_in(mode, journal, larger))
        larger.append(journal)
    return Totals.sum(added)


def _new_in(mode: Mode, journal: Journal, larger: list[Journal]) -> Totals:
    totals, rows = journal.folded, _known(journal)
    seen = {it.run: it for other in larger for it in _known(other)}
    shared = [it for it in rows if it.run in seen]
    unseen = [it for it in rows if it.run not in seen]
    fresh = [it for it in unseen if not any(_may_forget(mode, other, it) for other in larger)]
    doubtful = len(unseen) - len(fresh) + _forgotten(journal)
    room = sum(map(_forgotten, larger))
    if not shared and (fresh or doubtful > room):
        return totals  # another device altogether
    new = min(totals.runs, len(fresh) + max(0, doubtful - room))
    # What is known run by run is exact. The other runs share what is left equally.
    old = [it if it.is_listed else seen[it.run] for it in shared]
    exact = Totals.of(it for it in fresh if it.is_listed)
    told = Totals.sum([exact, Totals.of(it for it in old if it.is_listed)])
    share, among = new - exact.runs, max(1, totals.runs - told.runs)
    rest = (max(0, total - part) * share // among for total, part in zip(totals, told, strict=True))
    return Totals.sum([exact, Totals(*rest)])


def _known(journal: Journal) -> list[Record]:
    """The counted runs that it can still name."""
    return [it for it in journal.rows if it.standing is Standing.RANKED and it.when]


def _forgotten(journal: Journal) -> int:
    return max(0, journal.folded.runs - len(_known(journal)))


def _may_forget(mode: Mode, journal: Journal, record: Record) -> bool:
    """Whether the journal could have counted the run, and since dropped it from all its lists."""
    rows = [it for it in journal.rows if it.when]
    recent = [it.when for it in rows if it.fate is not Fate.FIGURE][-RECENT_LISTED:]
    if not _forgotten(journal) or (recent and record.when >= recent[0]):
        return False
    if record.result is None:
        return True
    chart = [it.when for it in rows if it.is_charted][-CHARTED:]
    best = best_first(mode, rows)[:BEST_LISTED]
    is_off_the_chart = len(chart) == CHARTED and record.when < chart[0]
    return is_off_the_chart and not beats(mode, record.result, best[-1].result)
