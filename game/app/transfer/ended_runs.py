"""Merges the records of ended runs, and then their replays."""

from dataclasses import dataclass
from typing import NamedTuple

from game.app.records import copies, format1, overlap, past_days
from game.app.records.journal import Journal, runs_that_ended_twice
from game.app.records.record import Record
from game.app.records.records import Records
from game.app.records.shelf import StoredReplay
from game.app.storage.slots import SaveSlot
from game.app.storage.store import item_text
from game.app.transfer.checking import checked
from game.kit.core.thinking import Thinking, within
from game.kit.core.validation import InputError

# Playing links of this length in all takes a second or two. The records do not wait for any more.
_CHARACTERS_CHECKED_FIRST = 8000


class Unchecked(NamedTuple):
    """A replay that is taken on trust at first. `late_checks.py` plays it afterwards."""

    slot: SaveSlot
    writer: str  # of the journal to correct, or "" if the record is ours and stays as it is
    claim: Record
    link: str


@dataclass
class _Budget:
    characters: int = _CHARACTERS_CHECKED_FIRST

    def spend(self, link: str) -> bool:
        """Return whether there is still time to check this link first, and if so count it."""
        if len(link) > self.characters:
            return False
        self.characters -= len(link)
        return True


class Arrival(NamedTuple):
    """One mode's imported records, checked against their replays."""

    slot: SaveSlot
    journals: list[Journal]  # those that have something new
    texts: list[str]  # theirs, made in advance so that storing them all fits in one frame
    replays: dict[str, StoredReplay]  # those that are missing here, by the keys of their records
    corrected: list[Record]  # records whose replays gave another result
    broken: list[Record]  # records whose replays do not play
    unchecked: list[Unchecked]


def arrivals(theirs: Records, ours: Records) -> Thinking[list[Arrival]]:
    """Check the imported records of every mode. Nothing on this device changes yet."""
    found, slots, budget = [], theirs.modes(), _Budget()
    for number, slot in enumerate(slots):
        span = number / len(slots), (number + 1) / len(slots)
        found.append((yield from within(_arrival(slot, theirs, ours, budget), *span)))
    return found


def take_records(arrivals: list[Arrival], ours: Records) -> None:
    for slot, journals, texts, *_ in arrivals:
        # Our own copies may have grown while the file was being checked, so they are joined now.
        rows = [row for journal in journals for row in journal.rows]
        ended_twice = runs_that_ended_twice([*rows, *ours.journals.history(slot).endings])
        for journal, text in zip(journals, texts, strict=True):
            our_copy = ours.journals.copy_of(slot, journal.writer)
            if (both := _joined(slot, journal, our_copy, ended_twice)) != our_copy:
                ours.journals.put(slot, both, text if both is journal else "")


def take_replays(arrivals: list[Arrival], ours: Records) -> None:
    """Store the replays. Call this after the records are written, as they matter more."""
    for arrival in arrivals:
        for key, replay in arrival.replays.items():
            ours.shelf.put(arrival.slot, key, replay)
    if changed := [arrival.slot for arrival in arrivals if arrival.journals or arrival.replays]:
        ours.tidy(*changed)


def in_doubt(records: Records) -> dict[tuple[SaveSlot, str], Journal]:
    """Return the old journals that the totals leave out as likely copies. Import asks if so."""
    return {
        (slot, journal.writer): journal
        for slot in records.modes()
        for journal in overlap.in_doubt(slot.mode, records.journals.history(slot).journals)
    }


def _joined(
    slot: SaveSlot, theirs: Journal, ours: Journal | None, ended_twice: set[str]
) -> Journal:
    if not ours:
        return theirs
    if theirs.is_anonymous:  # it never grows, so the copies can differ only in `is_apart`
        return theirs if theirs.is_apart and not ours.is_apart else ours
    return copies.joined(slot.mode, ours, theirs, ended_twice)


def _arrival(slot: SaveSlot, theirs: Records, ours: Records, budget: _Budget) -> Thinking[Arrival]:
    arrival, shelf = Arrival(slot, [], [], {}, [], [], []), theirs.shelf.all_of(slot)
    their_history, our_history = theirs.journals.history(slot), ours.journals.history(slot)
    ended_twice = runs_that_ended_twice([*their_history.endings, *our_history.endings])

    # An import that was cut off may have left records here without their replays.
    listable, rows = our_history.listable(), {row.key for row in our_history.endings}
    for key in sorted(shelf.keys() - ours.shelf.items(slot).keys()):
        if (key in listable or key not in rows) and (record := our_history.find(key)):
            if budget.spend(shelf[key].link):
                # The record is ours and stays as it is, so only the replay is taken from the check.
                only_replays = arrival._replace(corrected=[], broken=[])
                yield from within(_check_replay(record, shelf[key], only_replays), 0, 0)
            else:
                _check_later(record, shelf[key], arrival, writer="")

    for journal in their_history.journals:
        our_copy = ours.journals.copy_of(slot, journal.writer)
        if _joined(slot, journal, our_copy, ended_twice) != our_copy:
            arrival.journals.append((yield from _check(journal, our_copy, shelf, arrival, budget)))
            arrival.texts.append(item_text(arrival.journals[-1].snapshot()))
        yield 1
    return arrival


def _check_replay(claim: Record, kept: StoredReplay, arrival: Arrival) -> Thinking[Record]:
    """Return the record as its replay shows it, and add the replay to the arrival if it plays."""
    record = claim
    try:
        if kept.link:
            record, kept = yield from checked(arrival.slot, claim, kept.link)
        arrival.replays[claim.key] = kept
    except InputError:
        arrival.broken.append(claim)
    if has_another_result(record, claim):
        arrival.corrected.append(record)
    return record


def _check_later(claim: Record, kept: StoredReplay, arrival: Arrival, writer: str) -> None:
    arrival.replays[claim.key] = kept
    arrival.unchecked.append(Unchecked(arrival.slot, writer, claim, kept.link))


def has_another_result(record: Record, claim: Record) -> bool:
    return (record.outcome, record.result) != (claim.outcome, claim.result)


def _check(
    journal: Journal,
    ours: Journal | None,
    shelf: dict[str, StoredReplay],
    arrival: Arrival,
    budget: _Budget,
) -> Thinking[Journal]:
    """Return the journal with its new rows checked. A row that we have already stays as ours."""
    past = past_days.every(journal.months)
    claims = [*journal.rows, *(day.best for day in past)]
    verified = _rows_like(claims, ours) if ours else {}
    for number, claim in enumerate(claims):
        if claim.key in verified or claim.key not in shelf:
            continue
        # An anonymous journal gets its id from its rows, so they cannot be corrected later.
        if journal.is_anonymous or budget.spend(shelf[claim.key].link):
            span = number / len(claims), (number + 1) / len(claims)
            checking = _check_replay(claim, shelf[claim.key], arrival)
            verified[claim.key] = yield from within(checking, *span)
        else:
            _check_later(claim, shelf[claim.key], arrival, journal.writer)
    corrected = [record for record in verified.values() if record in arrival.corrected]
    return with_checked_rows(journal, verified, corrected)


def with_checked_rows(
    journal: Journal, verified: dict[str, Record], corrected: list[Record]
) -> Journal:
    """Return the journal with these rows, by key. The `corrected` ones have another result."""
    past = past_days.every(journal.months) if corrected else []
    wrong_days = [day for day in past if verified.get(day.best.key) in corrected]
    changed = [day._replace(best=verified[day.best.key]) for day in wrong_days]
    journal = journal._replace(
        rows=[verified.get(row.key, row) for row in journal.rows],
        months=past_days.with_days(journal.months, changed),
    )
    return format1.after_corrections(journal, corrected)


def _rows_like(claims: list[Record], ours: Journal) -> dict[str, Record]:
    """Return our journal's rows, and its best tries on the claims' days, by key."""
    past = (past_days.find(ours.months, claim.seed) for claim in claims if claim.attempt)
    return {row.key: row for row in (*(day.best for day in past if day), *ours.rows)}
