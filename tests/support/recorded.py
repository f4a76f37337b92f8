"""A records page with made-up runs, whose figures a test can choose."""

from datetime import date, timedelta

from game.app.records.journal import Journal
from game.app.records.record import Fate, Record
from game.app.storage.slots import slot_at
from game.app.wiring import Wiring
from game.kit.core.standing import Standing
from tests.support.tab import TODAY, Tab, noon_of


def record_of(number, result, **fields):
    """A ranked run, played to its end `number` days after 1 January 2026."""
    key, when = f"run-{number}", noon_of(date(2026, 1, 1) + timedelta(number)) // 1000
    record = Record(key, key, Standing.RANKED, Fate.OVER, when, when)
    return record._replace(**{"outcome": result, "result": result} | fields)


def records_page(mode, records):
    wiring, slot, journal = Wiring({}, entropy=1), slot_at(mode, TODAY), Journal("device")
    for record in records:
        journal = journal.appended(record, "visit").fold(slot.mode)
    wiring.records.journals.put(slot, journal)
    return Tab(f"records/{mode}", storage=dict(wiring.store.items))
