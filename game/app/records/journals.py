"""Reads the journals in storage, and appends ended runs to this device's own."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from game.app.records import format1, past_days
from game.app.records.history import History
from game.app.records.journal import Journal, runs_that_ended_twice
from game.app.records.record import Record
from game.app.storage.ids import DeviceId, Ids, read_id
from game.app.storage.slots import SaveSlot
from game.app.storage.store import PART, Store, item_text, versioned
from game.kit.core.thinking import Thinking
from game.kit.core.validation import Fields, InputError, parse_json
from game.kit.ui.events import Stored

JOURNALS = "journal/"
JOURNAL_ITEMS = JOURNALS, *format1.ITEMS  # journals are read from the items whose names begin so


class _Appended(NamedTuple):
    """A row that this tab has appended, and must append again if another tab overwrites it."""

    slot: SaveSlot
    record: Record
    writer: str
    number: int  # its place among this visit's runs in that journal, from 1


class Journals:
    def __init__(self, store: Store, ids: Ids) -> None:
        self._store, self._ids, self.device = store, ids, DeviceId(store, ids)
        # Parsed journals, each with the texts that it was parsed from.
        self._cache: dict[str, tuple[dict[str, str], Journal | None]] = {}
        self._histories: dict[str, History] = {}  # by mode, until one of its journals changes
        self._latest: list[_Appended] = []  # the rows of the last frame that appended any
        self.was_written = False  # whether this visit has written any journal

    def history(self, slot: SaveSlot) -> History:
        writers = [name.rpartition("/")[2] for name in self._store.names(_name(slot, ""))]
        found = [self._adapted(slot), *(self.journal(slot, writer) for writer in writers)]
        journals = list({journal.writer: journal for journal in found if journal}.values())
        known = self._histories.get(slot.mode_address)
        if not known or list(map(id, known.journals)) != list(map(id, journals)):
            known = History(slot.mode, journals, format1.rows_by_run(slot.mode, journals))
            self._histories[slot.mode_address] = known
        return known

    def journal(self, slot: SaveSlot, writer: str) -> Journal | None:
        name = _name(slot, writer)
        if name not in self._store.items:
            return None
        texts = self._texts(name)
        if name not in self._cache or self._cache[name][0] != texts:
            journal = self._store.read(name, slot.unreadable_records, partial(_read, name, texts))
            self._cache[name] = texts, journal
        return self._cache[name][1]

    def read_ahead(self) -> Iterator[None]:
        """Parse the journals one at a time, so that no screen has to parse many in one frame."""
        for name in self._store.names(JOURNALS):
            if name in self._store.items and name not in self._cache:
                texts = self._texts(name)
                with suppress(InputError):  # the screen that needs it will tell the player
                    saved = versioned(parse_json(texts[name]))
                    self._cache[name] = texts, _read(name, texts, saved)
                yield

    def copy_of(self, slot: SaveSlot, writer: str) -> Journal | None:
        """Like `journal`, but also find the adapted journal, which has no item of its own."""
        old = self._adapted(slot)
        return self.journal(slot, writer) or (old if old and old.writer == writer else None)

    def may_hold(self, slot: SaveSlot, run: str) -> bool:
        """Whether the mode's journals mention this run id. This is faster than parsing them."""
        return any(run in self._store.items[name] for name in self._store.names(_name(slot, "")))

    def _adapted(self, slot: SaveSlot) -> Journal | None:
        address, texts = slot.mode_address, format1.item_texts(self._store, slot)
        if address not in self._cache or self._cache[address][0] != texts:
            self._cache[address] = texts, format1.journal(self._store, slot)
        return self._cache[address][1]

    def put(self, slot: SaveSlot, journal: Journal, text: str = "") -> None:
        """Store a journal. `text` is its item's text, if that was made in an earlier frame."""
        name = _name(slot, journal.writer)
        self._store.put(name, text or item_text(journal.snapshot()))
        self.was_written = True
        for month, days in journal.months.items():
            if self._store.items.get(part := f"{name}{PART}{month}", days) != days:
                self._check_month(slot, part)
            self._store.put(part, days)
        self._cache[name] = self._texts(name), journal

    def check_months(self, slot: SaveSlot) -> Thinking[None]:
        """Set aside any damaged month. Merely showing the calendar skips one silently."""
        for name in self._store.names(_name(slot, "")):
            for part in self._texts(name).keys() - {name}:
                if part in self._store.items:  # it may have gone since the last slice
                    self._check_month(slot, part)
                yield 0

    def _check_month(self, slot: SaveSlot, part: str) -> None:
        try:
            past_days.read_month(self._store.items[part])
        except InputError as error:
            self._store.reject(part, slot.unreadable_records, error)

    def _texts(self, name: str) -> dict[str, str]:
        return {part: self._store.items[part] for part in self._store.with_parts(name)}

    def tie(self, slot: SaveSlot, item: str = "") -> None:
        """Have the slot's save, or that item, change only after the mode's journals are written."""
        for name in filter(self._store.is_unwritten, self._store.names(_name(slot, ""))):
            self._store.tie(name, item or slot.item)

    def append(self, slot: SaveSlot, record: Record) -> None:
        if not any(self._store.is_unwritten(_name(row.slot, row.writer)) for row in self._latest):
            self._latest = []
        self._append(slot, record)

    def _append(self, slot: SaveSlot, record: Record) -> None:
        self.device.make_id()
        ended_twice = runs_that_ended_twice([*self.history(slot).endings, record])
        writer, visit = self.device.id, self._ids.visit
        if not writer or self._store.is_ignored(_name(slot, writer)):
            writer = visit  # a newer version owns the device's journal, so start another
        journal = (self.journal(slot, writer) or Journal(writer)).appended(record, visit)
        self.put(slot, journal.fold(slot.mode, ended_twice))
        self.tie(slot)
        if not self._store.is_attempting:  # a refused attempt is undone, and must stay undone
            self._latest.append(_Appended(slot, record, writer, journal.runs_in(visit)))

    def hear(self, event: Stored) -> None:
        """Append again the rows that another tab overwrote. Call this after `Store.hear`."""
        lost = [appended for appended in self._latest if self._is_lost(appended, event)]
        self._latest = [appended for appended in self._latest if appended not in lost]
        for appended in lost:
            self._append(appended.slot, appended.record)

    def _is_lost(self, appended: _Appended, event: Stored) -> bool:
        """Whether the row was overwritten. If two tabs write at once, the later one wins."""
        slot, _, writer, number = appended
        if _name(slot, writer) not in event.items:
            return False
        if journal := self.journal(slot, writer):
            return journal.runs_in(self._ids.visit) < number
        return _name(slot, writer) in event.refused


def _read(name: str, texts: dict[str, str], saved: Fields) -> Journal:
    months = {part.partition(PART)[2]: text for part, text in texts.items() if part != name}
    return format1.read_journal(read_id(name.rpartition("/")[2]), saved, months)


def _name(slot: SaveSlot, writer: str) -> str:
    return f"{JOURNALS}{slot.mode_address}/{writer}"
