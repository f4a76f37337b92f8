"""The adapter that turns data in storage format 1 into today's values.

Format 1 had no ids, so the adapter derives them from the content: two copies of a run then get the
same id. A mode's records become one anonymous `Journal`, and a save gets `RunFacts`.

The items are read where they are, and never rewritten. So there is no migration that could be cut
off or run out of room, and a tab that still runs the old program finds its data as it left it.
"""

import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress

from game.app import days
from game.app.catalogue import mode_at
from game.app.records.journal import Journal
from game.app.records.past_days import Months
from game.app.records.record import Fate, Record, Totals, read_figure
from game.app.storage.facts import UNKNOWN_VISIT, RunFacts
from game.app.storage.results import beats, best_of
from game.app.storage.rival import BOT, FRIEND
from game.app.storage.slots import IN_RANKED_SLOT, SaveSlot
from game.app.storage.store import Store
from game.kit.core.messages import lazy_gettext
from game.kit.core.standing import Standing
from game.kit.core.start import Mode
from game.kit.core.validation import Fields, InputError, sequence, whole

ITEMS = _BESTS, _PLAYED, _TOTALS = "bests", "played/", "totals/"  # how their names begin
ITEMS_BY_MODE = _PLAYED, _TOTALS  # in these, the mode's address comes next

_ID_PREFIX = "v1-"
_HELPED_LINK = "replay/AQEB"  # how the link of a helped run begins


def read_facts(saved: Fields, slot: SaveSlot) -> RunFacts:
    """Return the facts of a save of any format."""
    is_format_1 = saved.whole("version") == 1
    facts = _derive_facts(saved, slot) if is_format_1 else RunFacts.read(saved, slot)
    if UNKNOWN_VISIT in facts.edits:
        # The run may have been exported in format 1. A stamp that no device has says so.
        facts.stamp = _ID_PREFIX
    return facts


def _derive_facts(saved: Fields, slot: SaveSlot) -> RunFacts:
    when = saved.whole("when", 0, days.LAST_MOMENT)
    content = [slot.address, saved.whole("seed", 0, 2**64)]
    if slot.day or not slot.ranked:  # in these slots, many runs have the same seed
        content += [saved.whole("checksum"), str(saved.items("moves"))]
    pieces, score = (saved.child("snapshot").whole(name) for name in ("pieces", "score"))
    if slot.ranked:
        standing = Standing.HELPED if saved.flag("helped") else Standing.RANKED
    elif saved.child("rival").raw("name", "") in (BOT, FRIEND):
        standing = Standing.RACE
    else:
        standing = Standing.RETRY if "goal" in saved else Standing.BRANCH
    return RunFacts(
        _id_of(content),
        standing,
        begun=when,
        attempt=1 if slot.day else 0,
        placed=pieces > 0,
        old_score=score if standing is Standing.RANKED and not slot.mode.race else 0,
        edits={UNKNOWN_VISIT: pieces},
        when=when,
    )


def modes_with_bests(store: Store) -> Iterator[SaveSlot]:
    for key in _read_bests(store):
        with suppress(InputError):  # the item may also name modes that do not exist
            yield SaveSlot(*mode_at("/".join(key.split("/")[:2])))


def item_texts(store: Store, slot: SaveSlot) -> dict[str, str]:
    """Return the items from which `journal` is made, by name."""
    names = [_BESTS, _TOTALS + slot.mode_address, *store.names(f"{_PLAYED}{slot.mode_address}/")]
    return {name: store.items[name] for name in names if name in store.items}


def replay_items(store: Store, slot: SaveSlot) -> dict[str, str]:
    """Return the names of the items that hold the mode's replays, by the keys of their records."""
    return {record.key: name for name, record in _played(store, slot)}


def journal(store: Store, slot: SaveSlot) -> Journal | None:
    """Return all of the mode's records in format 1 as one journal, if there are any."""
    rows = {record.when: record for _, record in _played(store, slot)}
    stored = store.read(_TOTALS + slot.mode_address, slot.unreadable_records, _read_totals)
    listed = Totals.of(row for row in rows.values() if row.standing is Standing.RANKED)
    totals, chart = stored or (listed, {})
    rows = {when: _result_only(when, result) for when, result in chart.items()} | rows
    records = [rows[when] for when in sorted(rows)]
    bests, earned = _bests_without_runs(store, slot, records)
    if not (records or bests or earned or totals.runs):
        return None
    return _with_ids(Journal("", bests + records, max(totals, listed), days.spans(earned)))


def read_journal(writer: str, saved: Fields, months: Months) -> Journal:
    """Return a stored journal. An import may have stored one that was made by this module."""
    return Journal.read(writer, saved, months)._replace(is_anonymous=writer.startswith(_ID_PREFIX))


def after_corrections(journal: Journal, corrected: list[Record]) -> Journal:
    """Return the journal as it would have been made if those rows had been right all along."""
    if not (journal.is_anonymous and corrected):
        return journal
    # A best that seemed to have no run may belong to a run whose record claimed less.
    results = {record.result for record in corrected}
    rows = [row for row in journal.rows if not (_is_bare_best(row) and row.result in results)]
    return _with_ids(journal._replace(rows=rows))


def rows_by_run(mode: Mode, journals: Sequence[Journal]) -> list[tuple[str, Record]]:
    """Return the rows that count, each with the id under which its run counts.

    Format 1 can hold a trace of a run that ended after the update, in two ways. It wrote a run's
    score among the bests while the run was under way: such a best is left out once the run has
    ended no lower. And a copy of the run may have ended in format 1, under another id: the two
    endings are matched by their seed, except in a Daily, where all tries have the same seed.
    """
    old = [row for journal in journals if journal.is_anonymous for row in journal.rows]
    rows = [row for journal in journals for row in journal.rows]
    passed = {row.old_score for row in rows if 0 < row.old_score <= (row.result or 0)}
    by_seed = {
        row.seed: row.run for row in old if row.is_listed and row.standing is Standing.RANKED
    }
    old_ids = {
        row.run: by_seed[row.seed]
        for row in rows
        if UNKNOWN_VISIT in row.edits and row.standing in IN_RANKED_SLOT
        if row.seed in by_seed and not mode.daily
    }
    return [
        (old_ids.get(row.run, row.run), row)
        for row in rows
        if not (row.result in passed and _is_bare_best(row))
    ]


def _is_bare_best(row: Record) -> bool:
    """Whether the row is a mode's best result, with no run known behind it."""
    return row.fate is Fate.RESULT_ONLY and not row.when and not row.attempt


def _with_ids(journal: Journal) -> Journal:
    rows = [row._replace(run=_run_id(row.when, row.outcome, row.seed)) for row in journal.rows]
    content = [[row.run for row in rows], tuple(journal.folded), list(journal.earned)]
    return journal._replace(writer=_id_of(content), rows=rows, is_anonymous=True)


def _id_of(content: object) -> str:
    return f"{_ID_PREFIX}{zlib.crc32(str(content).encode(errors='replace')):08x}"


def _run_id(when: int, outcome: int | None, seed: int) -> str:
    """Return an id made of the time and the result, which are all that the chart has of a run."""
    rest = outcome if when and outcome is not None else f"{outcome}-{seed % 10**8}"
    return f"{_ID_PREFIX}{when}-{rest}"


def _played(store: Store, slot: SaveSlot) -> Iterator[tuple[str, Record]]:
    for name in store.names(f"{_PLAYED}{slot.mode_address}/"):
        if record := store.read(name, slot.unreadable_records, _read_record):
            is_a_try = slot.mode.daily and record.standing is Standing.RANKED
            yield name, record._replace(attempt=1 if is_a_try else 0)


def _read_record(saved: Fields) -> Record:
    when, seed = saved.whole("when", 0, days.LAST_MOMENT), saved.whole("seed", 0, 2**64)
    outcome = read_figure(saved.raw("result"), "result") if "result" in saved else None
    lines, pieces, time = (read_figure(saved.raw(name), name) for name in Totals._fields[1:])
    saved.wholes("splits")  # only to check them
    # Only the link says why a run was unranked, and only if the reason was help.
    standing = Standing.HELPED if saved.text("link").startswith(_HELPED_LINK) else Standing.RACE
    ranked, run = saved.flag("ranked"), _run_id(when, outcome, seed)
    return Record(
        key=run,
        run=run,
        standing=Standing.RANKED if ranked else standing,
        fate=Fate.ENDED,  # format 1 does not say whether the run was played to its end
        when=when,
        begun=when,
        seed=seed,
        lines=lines,
        pieces=pieces,
        time=time,
        outcome=outcome,
        result=outcome if ranked else None,
    )


def _read_totals(saved: Fields) -> tuple[Totals, dict[int, int]]:
    """Return the totals of a mode's ranked runs, and its chart's results by their times."""
    pairs = (sequence(pair, "results", 2) for pair in saved.items("results"))
    chart = {
        whole(when, "when", 0, days.LAST_MOMENT): read_figure(result, "result")
        for when, result in pairs
    }
    return Totals.read(saved), chart


def _read_bests(store: Store) -> dict[str, int]:
    def read(saved: Fields) -> dict[str, int]:
        return {key: read_figure(best, "bests") for key, best in saved.child("bests").data.items()}

    return store.read(_BESTS, lazy_gettext("Your best scores could not be opened."), read) or {}


def _result_only(when: int, result: int | None, seed: int = 0) -> Record:
    run = _run_id(when, result, seed)
    record = Record(run, run, Standing.RANKED, Fate.RESULT_ONLY, when, seed=seed)
    return record._replace(outcome=result, result=result, attempt=1 if seed else 0)


def _bests_without_runs(
    store: Store, slot: SaveSlot, records: list[Record]
) -> tuple[list[Record], list[int]]:
    """Return a record for each best that no run accounts for, and the seeds of the streak days."""
    mode, bests, found, earned = slot.mode, _read_bests(store), [], []
    for key, best in sorted(bests.items()):
        address, _, day = key.rpartition("/")
        if address == slot.mode_address:
            with suppress(InputError):  # the key does not end in a date
                earned.append(seed := days.seed_of(days.parse(day)))
                results = [row.result for row in records if row.attempt and row.seed == seed]
                if not results or beats(mode, best or None, best_of(mode, *results)):
                    found.append(_result_only(0, best or None, seed))
    best = bests.get(slot.mode_address, 0)
    if beats(mode, best or None, best_of(mode, *(row.result for row in records + found))):
        found.append(_result_only(0, best))
    return found, earned
