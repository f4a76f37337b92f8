"""All the journals in storage, and appending to this device's own.

Merging relies on a journal never having two different futures. So a row that did not reach the
device's journal, for lack of room or because another tab wrote at the same moment, is not tried
there again: it might be exported and then die with the tab. It goes into a journal of this visit's.
"""

from collections import Counter
from typing import NamedTuple

from game.app.records import first_release
from game.app.records.history import History
from game.app.records.journal import LATEST_KEPT, Journal
from game.app.records.record import Record
from game.app.storage.ids import Ids, read_id
from game.app.storage.slots import SaveSlot
from game.app.storage.store import PART, Store
from game.kit.core.validation import Fields
from game.kit.ui.events import Stored

JOURNALS = "journal/"
DEVICE = "device"  # never exported


class _Appended(NamedTuple):
    slot: SaveSlot
    record: Record
    writer: str
    length: int  # of the journal with it


class Journals:
    def __init__(self, store: Store, ids: Ids) -> None:
        self._store, self._ids = store, ids
        self._read: dict[str, tuple[dict[str, str], Journal | None]] = {}  # with their items
        self._latest: list[_Appended] = []  # in the last frame that appended any

    def history(self, slot: SaveSlot) -> History:
        writers = [name.rpartition("/")[2] for name in self._store.names(_name(slot, ""))]
        found = [self._of_first_release(slot), *(self.journal(slot, it) for it in writers)]
        return History(slot.mode, list({it.writer: it for it in found if it}.values()))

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
                lambda it: Journal.read(read_id(writer), it, months),
            )
            self._read[name] = texts, journal
            if not journal and writer == self.device:
                self._store.remove(DEVICE)  # starting that journal afresh would fork it
        return self._read[name][1]

    def mention(self, slot: SaveSlot, run: str) -> bool:
        """Whether the run may have ended. This is quick, since it reads no journal."""
        return any(run in self._store.items[name] for name in self._store.names(_name(slot, "")))

    def _of_first_release(self, slot: SaveSlot) -> Journal | None:
        store, address = self._store, slot.mode_address
        texts = {name: store.items[name] for name in first_release.items_of(store, slot)}
        if address not in self._read or self._read[address][0] != texts:
            self._read[address] = texts, first_release.journal(store, slot)
        return self._read[address][1]

    def put(self, slot: SaveSlot, journal: Journal) -> None:
        name = _name(slot, journal.writer)
        self._store.write(name, journal.snapshot())
        for month, text in journal.months.items():
            self._store.put(f"{name}{PART}{month}", text)
        self._read[name] = self._texts(name), journal

    def _texts(self, name: str) -> dict[str, str]:
        return {it: self._store.items[it] for it in self._store.with_parts(name)}

    def tie(self, slot: SaveSlot) -> None:
        """Let the slot's save be removed or replaced only once the mode's journals are written."""
        for name in filter(self._store.is_unwritten, self._store.names(_name(slot, ""))):
            self._store.tie(name, slot.item)

    def append(self, slot: SaveSlot, record: Record) -> None:
        self.journal(slot, self.device)  # if it is damaged, the device takes a new id
        if not self.device:
            self.note_export()
        if not any(self._store.is_unwritten(_name(it.slot, it.writer)) for it in self._latest):
            self._latest = []
        writer = self.device
        self._latest.append(_Appended(slot, record, writer, self._append(slot, record, writer)))

    def _append(self, slot: SaveSlot, record: Record, writer: str) -> int:
        endings = Counter(it.run for it in (*self.history(slot).endings, record))
        twice = {run for run, count in endings.items() if count > 1}
        journal = (self.journal(slot, writer) or Journal(writer)).appended(record, slot.mode, twice)
        self.put(slot, journal)
        self.tie(slot)
        return journal.length

    def hear(self, event: Stored) -> None:
        """Call after the store has heard it."""
        lost = [it for it in self._latest if self._is_lost(it, event)]
        self._latest = [it for it in self._latest if it not in lost]
        for slot, _, writer, _ in lost:
            for name in self._store.with_parts(_name(slot, writer)):
                self._store.take_back(name)
        for slot, record, *_ in lost:
            self._append(slot, record._replace(pinned=True), self._ids.visit)

    def _is_lost(self, appended: _Appended, event: Stored) -> bool:
        """Two tabs can both find storage unchanged and both write, and then the later one wins."""
        slot, record, writer, length = appended
        if _name(slot, writer) in event.refused:
            return True
        journal = self.journal(slot, writer) if _name(slot, writer) in event.items else None
        if not journal or journal.length >= length + LATEST_KEPT:  # by then it may be folded
            return False
        return all(it.key != record.key for it in journal.rows)

    @property
    def device(self) -> str:
        """Its id, which is empty until it has needed one."""
        return self._device()[0]

    @property
    def stamp(self) -> str:
        """It changes with each export, so a run with another stamp may have a copy elsewhere."""
        return self._device()[1]

    def note_export(self) -> None:
        """The item stays the same size, so this works when storage is full."""
        device = self.device or self._ids.new()
        self._store.write(DEVICE, {"id": device, "stamp": self._ids.new()})

    def _device(self) -> tuple[str, str]:
        def read(saved: Fields) -> tuple[str, str]:
            return read_id(saved.raw("id")), read_id(saved.raw("stamp"))

        return self._store.read(DEVICE, "This device’s id", read) or ("", "")


def _name(slot: SaveSlot, writer: str) -> str:
    return f"{JOURNALS}{slot.mode_address}/{writer}"
