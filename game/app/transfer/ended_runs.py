"""Merges the records of ended runs, and then their replays."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.app.records import copies, overlap, past_days
from game.app.records.journal import Journal, runs_that_ended_twice
from game.app.records.record import Record
from game.app.records.records import Records
from game.app.records.shelf import StoredReplay
from game.app.storage.slots import SaveSlot
from game.app.storage.store import item_text
from game.app.transfer.checking import (
    checked,
    has_another_result,
    may_correct_later,
    with_checked_rows,
)
from game.kit.core.thinking import Thinking, within
from game.kit.core.validation import InputError

# Playing links of this length in all takes a second or two. `late_checks.py` plays the rest.
_CHARACTERS_CHECKED_FIRST = 8000


@dataclass
class _Budget:
    characters: int = _CHARACTERS_CHECKED_FIRST

    def spend(self, link: str) -> bool:
        """Return whether there is still time to check this link first, and if so count it."""
        if len(link) > self.characters:
            return False
        self.characters -= len(link)
        return True


class NewJournal(NamedTuple):
    journal: Journal
    text: str  # of its item. It is made in advance, so that storing all of them fits in one frame.


@dataclass(eq=False, repr=False)
class Arrival:
    """One mode's imported records, checked against their replays as far as time allowed."""

    slot: SaveSlot
    journals: list[NewJournal] = field(default_factory=list)  # those that have something new
    # The replays that are missing here, by the keys of their records.
    replays: dict[str, StoredReplay] = field(default_factory=dict)
    corrected: list[Record] = field(default_factory=list)  # their replays gave another result
    broken: list[Record] = field(default_factory=list)  # their replays do not play


def arrivals(theirs: Records, ours: Records) -> Thinking[list[Arrival]]:
    """Check the imported records of every mode. Nothing on this device changes yet."""
    found, slots, budget = [], theirs.modes(), _Budget()
    for number, slot in enumerate(slots):
        span = number / len(slots), (number + 1) / len(slots)
        found.append((yield from within(_arrival(slot, theirs, ours, budget), *span)))
    return found


def take_records(arrivals: list[Arrival], ours: Records) -> None:
    for arrival in arrivals:
        slot = arrival.slot
        # Our own copies may have grown while the file was being checked, so they are joined now.
        rows = [row for journal, _ in arrival.journals for row in journal.rows]
        ended_twice = runs_that_ended_twice([*rows, *ours.journals.history(slot).endings])
        for journal, text in arrival.journals:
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
    arrival, shelf = Arrival(slot), theirs.shelf.all_of(slot)
    their_history, our_history = theirs.journals.history(slot), ours.journals.history(slot)
    ended_twice = runs_that_ended_twice([*their_history.endings, *our_history.endings])

    # An import that was cut off may have left records here without their replays.
    listable, rows = our_history.listable(), {row.key for row in our_history.endings}
    for key in sorted(shelf.keys() - ours.shelf.items(slot).keys()):
        if (key in listable or key not in rows) and (record := our_history.find(key)):
            if budget.spend(shelf[key].link):
                # The record is ours and stays as it is, so only the replay is taken from the check.
                only_replays = Arrival(slot, replays=arrival.replays)
                yield from within(_check_replay(record, shelf[key], only_replays), 0, 0)
            else:
                arrival.replays[key] = shelf[key]._replace(is_unchecked=True)

    for journal in their_history.journals:
        our_copy = ours.journals.copy_of(slot, journal.writer)
        if _joined(slot, journal, our_copy, ended_twice) != our_copy:
            limit = budget if may_correct_later(journal, ours) else None
            new = yield from _check(journal, our_copy, shelf, arrival, limit)
            arrival.journals.append(NewJournal(new, item_text(new.snapshot())))
        yield 1
    return arrival


def _check_replay(claim: Record, kept: StoredReplay, arrival: Arrival) -> Thinking[Record]:
    """Return the record as its replay shows it, and add the replay to the arrival if it plays."""
    record = claim
    try:
        if kept.link:
            record, kept = yield from checked(arrival.slot, claim, kept.link)
        arrival.replays[claim.key] = kept._replace(is_unchecked=False)
    except InputError:
        arrival.broken.append(claim)
    if has_another_result(record, claim):
        arrival.corrected.append(record)
    return record


def _check(
    journal: Journal,
    ours: Journal | None,
    shelf: dict[str, StoredReplay],
    arrival: Arrival,
    budget: _Budget | None,
) -> Thinking[Journal]:
    """Return the journal with its new rows checked. A row that we have already stays as ours.

    With no `budget`, no replay is left for later.
    """
    past = past_days.every(journal.months)
    claims = [*journal.rows, *(day.best for day in past)]
    verified = _rows_like(claims, ours) if ours else {}
    for number, claim in enumerate(claims):
        if claim.key in verified or claim.key not in shelf:
            continue
        if not budget or budget.spend(shelf[claim.key].link):
            span = number / len(claims), (number + 1) / len(claims)
            checking = _check_replay(claim, shelf[claim.key], arrival)
            verified[claim.key] = yield from within(checking, *span)
        else:
            arrival.replays[claim.key] = shelf[claim.key]._replace(is_unchecked=True)
    corrected = [record for record in verified.values() if record in arrival.corrected]
    return with_checked_rows(journal, verified, corrected)


def _rows_like(claims: list[Record], ours: Journal) -> dict[str, Record]:
    """Return our journal's rows, and its best tries on the claims' days, by key."""
    past = (past_days.find(ours.months, claim.seed) for claim in claims if claim.attempt)
    return {row.key: row for row in (*(day.best for day in past if day), *ours.rows)}
