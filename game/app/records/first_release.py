"""The records that the first release stored, read as a journal.

They are read where they are, not converted. So there is no migration to be cut off or to run
out of room, and a tab or a rollback that still runs that release finds its data as it left it.
"""

import zlib
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from game.app import days
from game.app.records.journal import Journal
from game.app.records.record import Fate, Record, Totals, read_figure
from game.app.storage.facts import FIRST_RELEASE
from game.app.storage.results import beats, best_of
from game.app.storage.slots import SAVES, UNRANKED, SaveSlot
from game.app.storage.store import Store
from game.kit.core.standing import Standing
from game.kit.core.validation import Fields, InputError, parse_json, sequence, whole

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
    return Journal(
        f"{FIRST_RELEASE}-{zlib.crc32(str(content).encode()):08x}",
        rows,
        journal.folded,
        journal.earned,
    )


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
        *(run, run, Standing.RANKED if ranked else standing, Fate.ENDED),
        *(when, when, seed, 0, lines, pieces, time),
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
    figure = Record(run, run, Standing.RANKED, Fate.FIGURE, when, outcome=result, result=result)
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


def separate_scores_under_way(store: Store) -> None:
    """That release wrote a run's score among the bests while it was still under way.

    The run will have a record of its own, so the best from before it takes that place. This is the
    one change made to that release's records, and it needs no room.
    """
    if BESTS not in store.items:
        return
    bests = read_bests(store)
    for address, score, before in sorted(_scores_under_way(store), key=lambda it: -it[1]):
        if bests.get(address) == score:
            del bests[address]
            bests |= {} if before is None else {address: before}
            store.write(BESTS, {"bests": bests}, version=1)


def _scores_under_way(store: Store) -> Iterable[tuple[str, int, int | None]]:
    for name in store.names(SAVES):
        try:
            saved = Fields(parse_json(store.items[name]), "it")
            score, before = (
                saved.child("snapshot").whole("score"),
                saved.whole_or_none("best_before"),
            )
            is_ranked = not saved.flag("helped") and not name.endswith(UNRANKED)
            if saved.whole("version") == 1 and is_ranked and score > (before or 0):
                yield "/".join(name.split("/")[1:3]), score, before
        except InputError:
            continue  # it is set aside when its turn comes
