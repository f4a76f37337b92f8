"""Merging the records: of each journal, the longer copy stands."""

from typing import NamedTuple

from game.app.records import first_release, past_days
from game.app.records.journal import Journal
from game.app.records.record import Fate, Record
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
    further = [
        (slot, journal)
        for slot in theirs.modes()
        for journal in theirs.journals.history(slot).journals
        if _is_further(journal, _our_copy(ours, slot, journal))
    ]
    found = []
    for number, (slot, journal) in enumerate(further):
        checking = _check(slot, journal, theirs.shelf.all_of(slot), _our_copy(ours, slot, journal))
        found.append(
            (yield from within(checking, number / len(further), (number + 1) / len(further)))
        )
    return found


def take(arrivals: list[Arrival], ours: Records) -> None:
    for slot, journal, replays, *_ in arrivals:
        if _is_further(journal, _our_copy(ours, slot, journal)):  # ours may have grown meanwhile
            ours.journals.put(slot, journal)
            for key, replay in replays.items():
                ours.shelf.put(slot, key, replay)
    for slot in {it.slot for it in arrivals}:
        ours.tidy(slot)


def _our_copy(ours: Records, slot: SaveSlot, journal: Journal) -> Journal | None:
    copies = ours.journals.history(slot).journals
    return next((it for it in copies if it.writer == journal.writer), None)


def _is_further(journal: Journal, ours: Journal | None) -> bool:
    return not ours or journal.length > ours.length


def _check(
    slot: SaveSlot, journal: Journal, shelf: dict[str, Shelved], ours: Journal | None
) -> Thinking[Arrival]:
    """A row never changes, so one that is here already is not checked again."""
    past = past_days.every(journal.months)
    claims = [*journal.rows, *(day.best for day in past)]
    ours_past = (past_days.find(ours.months, day.best.seed) for day in past) if ours else ()
    known = {
        it.key: it for it in (*(day.best for day in ours_past if day), *(ours.rows if ours else ()))
    }
    rows, replays, corrected, broken = [], {}, [], 0
    for number, claim in enumerate(claims):
        record, kept = known.get(claim.key, claim), shelf.get(claim.key)
        if kept and claim.key not in known:
            try:
                if kept.link:
                    span = number / len(claims), (number + 1) / len(claims)
                    record, kept = yield from within(checked(slot, claim, kept.link), *span)
                replays[claim.key] = kept
            except InputError:
                broken += 1
            if (record.outcome, record.result) != (claim.outcome, claim.result):
                corrected.append(record)
        rows.append(record)
    rows, bests = rows[: len(journal.rows)], rows[len(journal.rows) :]
    changed = (
        day._replace(best=it) for day, it in zip(past, bests, strict=True) if it in corrected
    )
    journal = journal._replace(rows=rows, months=past_days.with_days(journal.months, changed))
    if journal.is_of_first_release and corrected:
        journal = first_release.named(journal._replace(rows=_without_echoes(rows, corrected)))
    return Arrival(slot, journal, replays, len(corrected), broken)


def _without_echoes(rows: list[Record], corrected: list[Record]) -> list[Record]:
    """A best that seemed to have no run behind it may belong to one that claimed less."""
    results = {it.result for it in corrected}
    return [it for it in rows if it.fate is not Fate.FIGURE or it.when or it.result not in results]
