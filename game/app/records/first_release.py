"""The records that the first release stored, read as a journal.

They are read where they are, not converted. So there is no migration to be cut off or to run
out of room, and a tab or a rollback that still runs that release finds its data as it left it.
"""

import zlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.app import days
from game.app.records.journal import Journal
from game.app.records.record import Fate, Record, Totals, read_figure
from game.app.storage.facts import FIRST_RELEASE
from game.app.storage.results import beats, best_of
from game.app.storage.slots import IN_RANKED_SLOT, SaveSlot
from game.app.storage.store import Store
from game.kit.core.standing import Standing
from game.kit.core.start import Mode
from game.kit.core.validation import Fields, InputError, sequence, whole

BESTS, PLAYED, TOTALS = "bests", "played/", "totals/"
_HELPED_LINK = "replay/AQEB"  # how a link with that flag begins


class _Kept(NamedTuple):
    """A mode's `totals/` item. It counts ranked runs alone."""

    totals: Totals
    chart: dict[int, int]  # results, by when


def items_of(store: Store, slot: SaveSlot) -> list[str]:
    names = [BESTS, TOTALS + slot.mode_address, *store.names(f"{PLAYED}{slot.mode_address}/")]
    return [name for name in names if name in store.items]


def read_bests(store: Store) -> dict[str, int]:
    def read(saved: Fields) -> dict[str, int]:
        return {key: read_figure(it, "a best") for key, it in saved.child("bests").data.items()}

    return store.read(BESTS, "Your best scores", read) or {}


def played(store: Store, slot: SaveSlot) -> Iterator[tuple[str, Record]]:
    """Each record, with the name of the item that also holds its link."""
    for name in store.names(f"{PLAYED}{slot.mode_address}/"):
        if record := store.read(name, f"A record of {slot.title}", _read_record):
            is_a_try = slot.mode.daily and record.standing is Standing.RANKED
            yield name, record._replace(attempt=int(is_a_try))


def journal(store: Store, slot: SaveSlot) -> Journal | None:
    rows = {record.when: record for _, record in played(store, slot)}
    kept = store.read(TOTALS + slot.mode_address, f"The totals of {slot.title}", _read_totals)
    listed = Totals.of(it for it in rows.values() if it.standing is Standing.RANKED)
    totals, chart = kept or (listed, {})
    rows = {when: _figure(when, result) for when, result in chart.items()} | rows
    records = [rows[when] for when in sorted(rows)]
    figures, earned = _bests_without_runs(store, slot, records)
    if not (records or figures or earned or totals.runs):
        return None
    return named(Journal("", figures + records, max(totals, listed), days.spans(earned)))


def named(journal: Journal) -> Journal:
    """With ids that follow from its content, so that two copies meet as one."""
    rows = [it._replace(run=_run_id(it.when, it.outcome, it.seed)) for it in journal.rows]
    content = [[it.run for it in rows], tuple(journal.folded), list(journal.earned)]
    writer = f"{FIRST_RELEASE}-{zlib.crc32(str(content).encode()):08x}"
    return journal._replace(writer=writer, rows=rows)


def _run_id(when: int, outcome: int | None, seed: int) -> str:
    """The chart knows a run by its time and result alone."""
    rest = outcome if when and outcome is not None else f"{outcome}-{seed % 10**8}"
    return f"{FIRST_RELEASE}-{when}-{rest}"


def _read_record(saved: Fields) -> Record:
    when, seed = saved.whole("when", 0, days.LAST_MOMENT), saved.whole("seed", 0, 2**64)
    outcome = read_figure(saved.raw("result"), "result") if "result" in saved else None
    lines, pieces, time = (read_figure(saved.raw(name), name) for name in Totals._fields[1:])
    saved.wholes("splits")
    # That release kept no reason why a run was unranked, but for the flag in its link.
    standing = Standing.HELPED if saved.text("link").startswith(_HELPED_LINK) else Standing.RACE
    ranked, run = saved.flag("ranked"), _run_id(when, outcome, seed)
    return Record(
        key=run,
        run=run,
        standing=Standing.RANKED if ranked else standing,
        fate=Fate.ENDED,
        when=when,
        begun=when,
        seed=seed,
        lines=lines,
        pieces=pieces,
        time=time,
        outcome=outcome,
        result=outcome if ranked else None,
    )


def _read_totals(saved: Fields) -> _Kept:
    pairs = (sequence(pair, "a result", 2) for pair in saved.items("results"))
    chart = {
        whole(when, "when", 0, days.LAST_MOMENT): read_figure(it, "result") for when, it in pairs
    }
    return _Kept(Totals.read(saved), chart)


def _figure(when: int, result: int | None, seed: int = 0) -> Record:
    run = _run_id(when, result, seed)
    figure = Record(
        run, run, Standing.RANKED, Fate.RESULT_ONLY, when, outcome=result, result=result
    )
    return figure._replace(seed=seed, attempt=int(seed > 0))


def _bests_without_runs(
    store: Store, slot: SaveSlot, records: list[Record]
) -> tuple[list[Record], list[int]]:
    """A record for each best that no run accounts for, and the days in the streak."""
    mode, bests, figures, earned = slot.mode, read_bests(store), [], []
    for key, best in sorted(bests.items()):
        address, _, day = key.rpartition("/")
        if address == slot.mode_address and (seed := _seed_of(day)):
            earned.append(seed)
            results = [it.result for it in records if it.attempt and it.seed == seed]
            if not results or beats(mode, best or None, best_of(mode, *results)):
                figures.append(_figure(0, best or None, seed))
    best = bests.get(slot.mode_address, 0)
    if beats(mode, best or None, best_of(mode, *(it.result for it in records + figures))):
        figures.append(_figure(0, best))
    return figures, earned


def _seed_of(day: str) -> int | None:
    try:
        return days.seed_of(days.parse(day))
    except InputError:
        return None


def without_passed_bests(endings: list[Record]) -> list[Record]:
    """That release wrote a run's score among the bests while the run was still under way.

    Once the run has ended no lower, its own record stands in for that best.
    """
    passed = {it.old_score for it in endings if 0 < it.old_score <= (it.result or 0)}
    return [it for it in endings if not (it.is_bare_best and it.result in passed)]


def ids_of_old_records(mode: Mode, journals: Sequence[Journal]) -> dict[str, str]:
    """For each run that ended both in that release and since: its id there, by its id now.

    A seed names a ranked run, except in a Daily.
    """
    old = (row for it in journals if it.is_of_first_release and not mode.daily for row in it.rows)
    ids = {it.seed: it.run for it in old if it.is_listed and it.standing is Standing.RANKED}
    new = (row for it in journals if ids and not it.is_of_first_release for row in it.rows)
    begun_there = (it for it in new if FIRST_RELEASE in it.edits and it.standing in IN_RANKED_SLOT)
    return {it.run: ids[it.seed] for it in begun_there if it.seed in ids}
