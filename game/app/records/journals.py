"""All the journals in storage, and appending to this device's own."""

from typing import NamedTuple

from game.app.records import format1, past_days
from game.app.records.history import History
from game.app.records.journal import Journal, runs_that_ended_twice
from game.app.records.record import Record
from game.app.storage.ids import DeviceId, Ids, read_id
from game.app.storage.slots import SaveSlot
from game.app.storage.store import PART, Store
from game.kit.core.validation import InputError
from game.kit.ui.events import Stored

JOURNALS = "journal/"
JOURNAL_ITEMS = JOURNALS, *format1.ITEMS  # journals are read from the items whose names begin so


class _Appended(NamedTuple):
    slot: SaveSlot
    record: Record
    writer: str
    number: int  # among this visit's runs in that journal, from 1


class Journals:
    def __init__(self, store: Store, ids: Ids) -> None:
        self._store, self._ids, self.device = store, ids, DeviceId(store, ids)
        self._read: dict[str, tuple[dict[str, str], Journal | None]] = {}  # with their items
        self._latest: list[_Appended] = []  # in the last frame that appended any
        self.was_written = False  # any of them, in this visit

    def history(self, slot: SaveSlot) -> History:
        writers = [name.rpartition("/")[2] for name in self._store.names(_name(slot, ""))]
        found = [self._adapted(slot), *(self.journal(slot, writer) for writer in writers)]
        journals = list({journal.writer: journal for journal in found if journal}.values())
        return History(slot.mode, journals, format1.rows_by_run(slot.mode, journals))

    def journal(self, slot: SaveSlot, writer: str) -> Journal | None:
        name = _name(slot, writer)
        if name not in self._store.items:
            return None
        texts = self._texts(name)
        if name not in self._read or self._read[name][0] != texts:
            months = {it.partition(PART)[2]: text for it, text in texts.items() if it != name}
            journal = self._store.read(
                name,
                f"The records of {slot.title}",
                lambda saved: format1.read_journal(read_id(writer), saved, months),
            )
            self._read[name] = texts, journal
        return self._read[name][1]

    def copy_of(self, slot: SaveSlot, writer: str) -> Journal | None:
        """Like `journal`, but also find the adapted journal, which has no item of its own."""
        old = self._adapted(slot)
        return self.journal(slot, writer) or (old if old and old.writer == writer else None)

    def may_hold(self, slot: SaveSlot, run: str) -> bool:
        """A quick look at the mode's journals as text, to spare reading them."""
        return any(run in self._store.items[name] for name in self._store.names(_name(slot, "")))

    def _adapted(self, slot: SaveSlot) -> Journal | None:
        address, texts = slot.mode_address, format1.item_texts(self._store, slot)
        if address not in self._read or self._read[address][0] != texts:
            self._read[address] = texts, format1.journal(self._store, slot)
        return self._read[address][1]

    def put(self, slot: SaveSlot, journal: Journal) -> None:
        name = _name(slot, journal.writer)
        self._store.write(name, journal.snapshot())
        self.was_written = True
        for month, text in journal.months.items():
            if self._store.items.get(part := f"{name}{PART}{month}", text) != text:
                self._check_month(slot, part)
            self._store.put(part, text)
        self._read[name] = self._texts(name), journal

    def check_months(self, slot: SaveSlot) -> None:
        """Showing a damaged month passes over it, so this is what sets it aside."""
        for name in self._store.names(_name(slot, "")):
            for part in self._texts(name).keys() - {name}:
                self._check_month(slot, part)

    def _check_month(self, slot: SaveSlot, part: str) -> None:
        try:
            past_days.read_month(self._store.items[part])
        except InputError as error:
            self._store.reject(part, f"A month of {slot.title} could not be opened: {error}")

    def _texts(self, name: str) -> dict[str, str]:
        return {it: self._store.items[it] for it in self._store.with_parts(name)}

    def tie(self, slot: SaveSlot) -> None:
        """Let the slot's save be removed or replaced only once the mode's journals are written."""
        for name in filter(self._store.is_unwritten, self._store.names(_name(slot, ""))):
            self._store.tie(name, slot.item)

    def append(self, slot: SaveSlot, record: Record) -> None:
        if not any(self._store.is_unwritten(_name(it.slot, it.writer)) for it in self._latest):
            self._latest = []
        self._append(slot, record)

    def _append(self, slot: SaveSlot, record: Record) -> None:
        self.device.make_id()
        ended_twice = runs_that_ended_twice([*self.history(slot).endings, record])
        writer, visit = self.device.id, self._ids.visit
        if not writer or self._store.is_left_alone(_name(slot, writer)):
            writer = visit
        journal = (self.journal(slot, writer) or Journal(writer)).appended(record, visit)
        self.put(slot, journal.fold(slot.mode, ended_twice))
        self.tie(slot)
        if not self._store.is_attempting:  # if an attempt is refused, the run has not ended
            self._latest.append(_Appended(slot, record, writer, journal.runs_in(visit)))

    def hear(self, event: Stored) -> None:
        """Append again the rows that another tab wrote over. Call it after the store's `hear`."""
        lost = [appended for appended in self._latest if self._is_lost(appended, event)]
        self._latest = [appended for appended in self._latest if appended not in lost]
        for appended in lost:
            self._append(appended.slot, appended.record)

    def _is_lost(self, appended: _Appended, event: Stored) -> bool:
        """Two tabs can both find storage unchanged and both write, and then the later one wins."""
        slot, _, writer, number = appended
        if _name(slot, writer) not in event.items:
            return False
        if journal := self.journal(slot, writer):
            return journal.runs_in(self._ids.visit) < number
        return _name(slot, writer) in event.refused


def _name(slot: SaveSlot, writer: str) -> str:
    return f"{JOURNALS}{slot.mode_address}/{writer}"
