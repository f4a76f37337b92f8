"""Checks an imported record by playing its replay, since a file can claim any result."""

from enum import Enum, auto

from game.app.records import format1, past_days, shelf
from game.app.records.journal import Journal
from game.app.records.record import Fate, Record
from game.app.records.records import Records
from game.app.records.shelf import StoredReplay
from game.app.storage import links
from game.app.storage.results import result_of
from game.app.storage.saves import Save
from game.app.storage.slots import SaveSlot
from game.kit.core.replay import Cursor, Replay
from game.kit.core.run import Run
from game.kit.core.standing import Standing
from game.kit.core.start import NO_OPTIONS, NO_POSITION, Mode
from game.kit.core.thinking import Thinking
from game.kit.core.validation import LARGEST, InputError

_STEPS_A_SLICE = 20


class Finding(Enum):
    NO_FAULT = auto()
    CORRECTED = auto()  # the replay gave another result than its record claimed
    BROKEN = auto()


def checked(slot: SaveSlot, record: Record, link: str) -> Thinking[tuple[Record, StoredReplay]]:
    """Return the record as its replay shows it. A broken or foreign link raises InputError."""
    replay = yield from links.decoding(link)
    if replay.start._replace(position=NO_POSITION, options=NO_OPTIONS) != slot.start(
        record.seed % 2**64
    ):
        raise InputError("The replay is of another run.")
    run = yield from _played(slot, replay)
    standing, outcome = record.standing.lowered_to(replay.standing), result_of(run)
    record = record._replace(
        standing=standing,
        fate=Fate.ENDED if record.fate is Fate.OVER and not run.over else record.fate,
        outcome=outcome,
        duel=run.duel,
        result=outcome if standing is Standing.RANKED else _before_help(record, run),
    )
    if not record.is_continuation:
        record = record._replace(lines=run.lines, pieces=run.pieces, time=run.time)
    if record.faults is not None:  # a row without them must stay equal to its other copies
        record = record.with_finesse_of(run)
    return record.with_digging_of(run), StoredReplay(link, run.tally.splits)


def has_another_result(record: Record, claim: Record) -> bool:
    return (record.outcome, record.result) != (claim.outcome, claim.result)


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


def may_correct_later(journal: Journal, ours: Records) -> bool:
    """Whether the journal's rows can still be corrected after they have been stored.

    An anonymous journal gets its id from its rows. In this device's own, a false row could make a
    true one be folded meanwhile.
    """
    return not journal.is_anonymous and journal.writer != ours.journals.device.id


def check_stored(records: Records, slot: SaveSlot, key: str) -> Thinking[Finding]:
    """Play a replay that was stored unchecked. Correct its record, or delete it if it is broken."""
    name = shelf.name_of(slot, key)
    claim = records.journals.history(slot).find(key)
    stored = records.shelf.all_of(slot, {key}).get(key)
    if not (claim and stored and stored.link):
        if stored:
            records.shelf.put(slot, key, stored._replace(is_unchecked=False))
        return Finding.NO_FAULT
    try:
        record, replay = yield from checked(slot, claim, stored.link)
    except InputError:
        records.store.put(name, None)
        return Finding.BROKEN
    if name in records.store.items:  # it may have been deleted for room meanwhile
        records.shelf.put(slot, key, replay)
    corrected = [record] if has_another_result(record, claim) else []
    finding = Finding.NO_FAULT
    for journal in records.journals.history(slot).journals if record != claim else ():
        right = with_checked_rows(journal, {key: record}, corrected)
        if may_correct_later(journal, records) and right != journal:
            records.journals.put(slot, right)
            records.journals.tie(slot, name)
            finding = Finding.CORRECTED if corrected else finding
    return finding


def _before_help(record: Record, run: Run) -> int | None:
    """Return the claimed score before help. Without undo, it cannot pass the final score."""
    if record.standing is not Standing.HELPED or record.result is None or run.mode.result_is_a_time:
        return None
    return record.result if run.mode.undo else min(record.result, run.score) or None


def passes_through(save: Save, link: str) -> Thinking[bool]:
    """Whether the link's run had the saved run's board after the same number of pieces."""
    try:
        replay = yield from links.decoding(link)
        run = yield from _played(save.slot, replay, save.run.pieces)
    except InputError:
        return False
    return run.pieces == save.run.pieces and run.boards() == save.run.boards()


def _played(slot: SaveSlot, replay: Replay[Mode], pieces: int = LARGEST) -> Thinking[Run]:
    cursor = Cursor(slot.game.new_run, replay)
    for step, progress in enumerate(cursor.travel(pieces)):
        if not step % _STEPS_A_SLICE:
            yield progress
    return cursor.run
