"""Merging the records: of each journal, the longer copy stands."""

from typing import NamedTuple

from game.app.records import first_release, overlap, past_days
from game.app.records.journal import Journal
from game.app.records.record import Record
from game.app.records.records import Records
from game.app.records.shelf import Shelved
from game.app.storage.slots import SaveSlot
from game.app.transfer.checking import checked
from game.kit.core.thinking import Thinking, within
from game.kit.core.validation import InputError


class Arrival(NamedTuple):
    """A journal from elsewhere, checked, with the replays of the rows that are new here."""

    slot: SaveSlot
    journal: Journal
    replays: dict[str, Shelved]
    corrected: int  # results that their replays did not bear out
    broken: int  # replays that do not play


def arrivals(theirs: Records, ours: Records) -> Thinking[list[Arrival]]:
    """This changes nothing here."""
    found, slots = [], theirs.modes()
    for number, slot in enumerate(slots):
        shelf, span = theirs.shelf.all_of(slot), (number / len(slots), (number + 1) / len(slots))
        for journal in theirs.journals.history(slot).journals:
            our_copy = ours.journals.copy_of(slot, journal.writer)
            if _is_further(journal, our_copy):
                found.append((yield from within(_check(slot, journal, shelf, our_copy), *span)))
            yield span[0]
    return found


def take(arrivals: list[Arrival], ours: Records) -> None:
    for slot, journal, replays, *_ in arrivals:
        if _is_further(journal, ours.journals.copy_of(slot, journal.writer)):  # ours may have grown
            ours.journals.put(slot, journal)
            for key, replay in replays.items():
                ours.shelf.put(slot, key, replay)
    for slot in {it.slot for it in arrivals}:
        ours.tidy(slot)


def in_doubt(records: Records) -> dict[tuple[SaveSlot, str], Journal]:
    """By slot and writer: copies of the first release's records that may or may not overlap."""
    return {
        (slot, journal.writer): journal
        for slot in records.modes()
        for journal in overlap.in_doubt(slot.mode, records.journals.history(slot).old_journals)
    }


def _is_further(journal: Journal, ours: Journal | None) -> bool:
    return not ours or (journal.length, journal.is_apart) > (ours.length, ours.is_apart)


def _check(
    slot: SaveSlot, journal: Journal, shelf: dict[str, Shelved], ours: Journal | None
) -> Thinking[Arrival]:
    """A row never changes, so one that is here already is not checked again."""
    past, replays, corrected, broken = past_days.every(journal.months), {}, [], 0
    claims = [*journal.rows, *(day.best for day in past)]
    true = _rows_like(claims, ours) if ours else {}
    for number, claim in enumerate(claims):
        if claim.key in true or not (kept := shelf.get(claim.key)):
            continue
        try:
            if kept.link:
                span = number / len(claims), (number + 1) / len(claims)
                record, kept = yield from within(checked(slot, claim, kept.link), *span)
                true[claim.key] = record
                if (record.outcome, record.result) != (claim.outcome, claim.result):
                    corrected.append(record)
            replays[claim.key] = kept
        except InputError:
            broken += 1
    changed = [
        it._replace(best=true[it.best.key]) for it in past if true.get(it.best.key) in corrected
    ]
    journal = journal._replace(
        rows=[true.get(it.key, it) for it in journal.rows],
        months=past_days.with_days(journal.months, changed),
    )
    if journal.is_of_first_release and corrected:
        # A best that seemed to have no run behind it may be that of a run which claimed less.
        results = {it.result for it in corrected}
        rows = [it for it in journal.rows if not (it.is_bare_best and it.result in results)]
        journal = first_release.named(journal._replace(rows=rows))
    return Arrival(slot, journal, replays, len(corrected), broken)


def _rows_like(claims: list[Record], ours: Journal) -> dict[str, Record]:
    """By key: our journal's rows, and its past days that have the seeds of those claims."""
    past = (past_days.find(ours.months, it.seed) for it in claims if it.attempt)
    return {it.key: it for it in (*(day.best for day in past if day), *ours.rows)}
