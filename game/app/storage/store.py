"""Python's copy of the items that the page keeps in localStorage.

An item is a JSON object with a format `version`. A long item keeps some of its data in *parts*,
named `item#part`, so that a change need not rewrite it all.

Writes gather here, and `flush` sends them to the page once a frame. They go in batches, and the
page writes each batch whole or not at all. An item and its parts make one batch, and `tie` joins
the batches of items that depend on each other. The page reports failures and other tabs' writes to
`hear`. When storage is full, a batch is sent once more, with a list of replays that may be deleted.

An item that cannot be read is *set aside*: it moves under `aside/`, unchanged. But if another tab
has just written it, that tab runs a newer version, so here the item is only ignored.
"""

import json
from bisect import bisect_left, insort
from collections.abc import Callable, Iterable, Mapping
from enum import Enum, auto
from itertools import count
from typing import TypeVar

from game.kit.core.messages import Text, gettext, lazy_gettext, sentences
from game.kit.core.validation import Fields, InputError, Json, parse_json
from game.kit.ui.effects import Effects
from game.kit.ui.events import Stored

T = TypeVar("T")

VERSION = 3
ASIDE = "aside/"
PART = "#"

# Translators: "It" is a link, a file or saved data.
TOO_NEW = lazy_gettext("It comes from a newer version of Blockyard. Update Blockyard to open it.")
_STORAGE_IS_FULL = lazy_gettext(
    "Your progress is not being saved. This browser’s storage is full or turned off. "
    "You can keep playing, but use Export in Settings before you close this page."
)
_REPLAYS_LOST = lazy_gettext(
    "This browser’s storage is full, so some replays could not be kept. Your records are safe."
)

_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False)


class Outcome(Enum):
    WRITTEN = auto()
    NO_ROOM = auto()  # or storage is forbidden
    CLASHED = auto()  # another tab wrote one of the same items first


def compact(data: object) -> str:
    return _ENCODER.encode(data)


def item_text(data: Json, version: int = VERSION) -> str:
    return compact({"version": version} | data)


def versioned(data: object) -> Fields:
    """Return an item's fields. An item of a newer format raises InputError."""
    fields = Fields(data)
    if fields.whole("version", 1) > VERSION:
        raise InputError(TOO_NEW)
    return fields


def may_be_readable(text: str) -> bool:
    try:
        versioned(parse_json(text))
    except InputError:
        return False
    return True


def owner_of(name: str) -> str:
    """Return the name of the item that a part belongs to. An item is its own owner."""
    return name.partition(PART)[0]


class Store:
    def __init__(self, items: Mapping[str, str], warn: Callable[[str], None]) -> None:
        self.items = dict(items)
        self._sorted_names = sorted(items)
        self.revision = 0  # rises with every change to `items`
        # The items that may be deleted to make room, the least valuable first.
        self.list_expendable: Callable[[], list[str]] = list
        self._warn = warn
        self._warnings_given: set[Text] = set()
        self._unwritten: dict[str, str | None] = {}  # for each pending write, the old text
        self._ties: list[set[str]] = []  # groups of items that must be written in one batch
        self._leading: set[str] = set()  # items that are written first in their batches
        self._needs_room = False  # whether the next flush must list what may be deleted
        self._expendable: list[str] | None = None  # that list, if the last flush sent one
        self.is_attempting = False
        self._attempt: tuple[dict[str, str | None], Callable[[Outcome], None]] | None = None
        self._written_elsewhere: set[str] = set()  # items that another tab has written
        self._ignored: set[str] = set()  # those of them that this version cannot read or write
        self._needs_flush = False

    # Reading

    def read(self, name: str, failure: Text, reader: Callable[[Fields], T]) -> T | None:
        """Return an item as `reader` parses it, or None if it is absent or unreadable.

        `failure` is the sentence that tells the player what could not be opened.
        """
        if name not in self.items:
            return None
        try:
            return reader(versioned(parse_json(self.items[name])))
        except InputError as error:
            self.reject(name, failure, error)
            return None

    def names(self, prefix: str) -> list[str]:
        return [name for name in self._names_and_parts(prefix) if PART not in name]

    def with_parts(self, name: str) -> list[str]:
        itself = [name] if name in self.items else []
        return itself + self._names_and_parts(name + PART)

    def _names_and_parts(self, prefix: str) -> list[str]:
        """Return the names that begin with `prefix`. There are thousands, so they are bisected."""
        names = self._sorted_names
        first = end = bisect_left(names, prefix)
        while end < len(names) and names[end].startswith(prefix):
            end += 1
        return names[first:end]

    def reject(self, name: str, failure: Text, cause: InputError) -> None:
        """Take an unreadable item out of use, and tell the player what failed and why."""
        if name in self._written_elsewhere:
            self._ignored.add(name)
            self.remove(name)
            advice = gettext("Another tab is using this data. Please reload this tab.")
            self._warn(sentences(failure, advice, str(cause)))
            return
        copy = self.keep_aside({each: self.items[each] for each in self.with_parts(name)})
        self.remove(name)
        self.tie(copy + name, name)
        comfort = gettext("The data was not deleted, and you can keep playing.")
        self._warn(sentences(failure, comfort, str(cause)))

    def keep_aside(self, items: Mapping[str, str]) -> str:
        """Copy items to the first `aside/N/` where they overwrite nothing, and return it."""
        for number in count(1):
            prefix = f"{ASIDE}{number}/"
            if all(self.items.get(prefix + name, text) == text for name, text in items.items()):
                break
        for name, text in items.items():
            self.put(prefix + name, text)
        return prefix

    def aside_groups(self) -> dict[str, dict[str, str]]:
        """Return the items that were set aside, under their own names, grouped by prefix."""
        groups: dict[str, dict[str, str]] = {}
        for name, text in self.items.items():
            if name.startswith(ASIDE):
                number, _, item = name.removeprefix(ASIDE).partition("/")
                groups.setdefault(f"{ASIDE}{number}/", {})[item] = text
        return groups

    # Writing

    def write(
        self, name: str, data: Json, version: int = VERSION, ready: Mapping[str, str] | None = None
    ) -> None:
        """Write an item as JSON. `ready` adds fields whose values are JSON text already."""
        text = item_text(data, version)
        for field, value in (ready or {}).items():
            text = f'{text[:-1]},"{field}":{value}}}'
        self.put(name, text)

    def put(self, name: str, text: str | None) -> None:
        """Set an item's text, or delete the item if `text` is None."""
        if owner_of(name) not in self._ignored and text != self.items.get(name):
            self._needs_flush = True
            if self._unwritten.setdefault(name, self.items.get(name)) == text:
                del self._unwritten[name]
        self._set(name, text)

    def remove(self, name: str) -> None:
        for each in self.with_parts(name):
            self.put(each, None)

    def tie(self, first: str, *others: str) -> None:
        """Write `others` in the same batch as `first`, and after it."""
        self._leading.add(first)
        self._tie_together({first, *others})

    def is_unwritten(self, name: str) -> bool:
        return name in self._unwritten

    def is_ignored(self, name: str) -> bool:
        """Whether a newer version in another tab owns the item, so that no write is sent."""
        return name in self._ignored

    def attempt(self, change: Callable[[], None], done: Callable[[Outcome], None]) -> None:
        """Write all that `change` does as one batch, and tell `done` the outcome later.

        If storage refuses the batch, the change is undone in this copy too.
        """
        before, self.is_attempting = dict(self.items), True
        try:
            change()
        except InputError:
            for name in before | self.items:
                self.put(name, before.get(name))
            raise
        finally:
            self.is_attempting = False
        names = [name for name in before | self.items if before.get(name) != self.items.get(name)]
        self._tie_together(set(map(owner_of, names)))
        self._attempt, self._needs_flush = ({name: before.get(name) for name in names}, done), True

    # To the page and back

    def flush(self, effects: Effects) -> None:
        if not self._needs_flush:
            return
        self._expendable = self.list_expendable() if self._needs_room else None
        tie_of = {name: min(tie) for tie in self._ties for name in tie}
        batches: dict[str, dict[str, str | None]] = {}
        for name in self._unwritten:  # this fixes the order of the batches
            batches[tie_of.get(owner_of(name), owner_of(name))] = {}
        for name in sorted(self._unwritten, key=self._write_order):
            batches[tie_of.get(owner_of(name), owner_of(name))][name] = self.items.get(name)
        if batches or self._attempt:
            effects.store(list(batches.values()), bool(self._attempt), self._expendable or [])
        self._unwritten, self._ties, self._needs_flush, self._needs_room = {}, [], False, False

    def _write_order(self, name: str) -> tuple[bool, bool, bool]:
        """Sort writes so that nothing is lost if the tab is killed between two of them.

        New data comes before any removal. Parts are written before their item, and removed after.
        """
        removed = name not in self.items
        return removed, owner_of(name) not in self._leading, (PART in name) == removed

    def names_in_storage(self, event: Stored) -> list[str]:
        """Return the items that storage held before the event, as far as this tab knew."""
        texts = self.items | self._unwritten
        for batch in event.unwritten or ():
            texts |= batch
        return [name for name, text in texts.items() if text is not None]

    def write_again(self, names: Iterable[str]) -> None:
        """Queue these items for writing, because storage has lost them."""
        for name in names:
            self._unwritten.pop(name, None)
            if name in self.items:
                self._unwritten[name], self._needs_flush = None, True

    def hear(self, event: Stored) -> None:
        """Take in the page's report on storage. Another tab's write wins over a pending one."""
        for batch in event.unwritten or ():
            self._unwritten |= batch
            self._tie_together(set(map(owner_of, batch)))
        # If deleting replays did not make room either, wait for the next write to try again.
        is_full = event.failed and self._expendable is not None
        if event.unwritten and not is_full:
            self._needs_flush, self._needs_room = True, event.failed
        if self._attempt:
            self._hear_of_attempt(event, is_full)
        else:
            self._apply_other_tabs(event.items)
            if is_full:
                self._give_up(event)
        for name in event.deleted or ():
            self._unwritten.pop(name, None)
            self._set(name, None)
            self._warn_once(_REPLAYS_LOST)

    def _hear_of_attempt(self, event: Stored, is_full: bool) -> None:
        assert self._attempt
        before, done = self._attempt
        is_refused = bool(before.keys() & event.refused)
        outcome = None  # stays None while the batch is still to be written
        if before.keys() & event.items.keys():
            outcome = Outcome.CLASHED
        elif is_refused and is_full:
            outcome = Outcome.NO_ROOM
        elif event.receipt and not is_refused:
            outcome = Outcome.WRITTEN
        if outcome in (Outcome.CLASHED, Outcome.NO_ROOM):
            for name, text in before.items():
                self.put(name, text)
        self._apply_other_tabs(event.items)
        if outcome:
            self._attempt = None
            done(outcome)

    def _give_up(self, event: Stored) -> None:
        """Drop the refused writes if all are replays. Otherwise keep them for the next flush."""
        expendable = set(self._expendable or ())
        if all(batch.keys() & expendable for batch in event.unwritten or ()):
            for name in event.refused:
                self._cancel_write(name)
            self._warn_once(_REPLAYS_LOST)
        else:
            self._warn_once(_STORAGE_IS_FULL)

    def _cancel_write(self, name: str) -> None:
        if name in self._unwritten:
            self._set(name, self._unwritten.pop(name))

    def _warn_once(self, text: Text) -> None:
        if text not in self._warnings_given:
            self._warnings_given.add(text)
            self._warn(str(text))

    def _apply_other_tabs(self, items: Mapping[str, str | None]) -> None:
        theirs = set(map(owner_of, items))
        for name in [name for name in self._unwritten if owner_of(name) in theirs]:
            self._cancel_write(name)
        self._written_elsewhere |= theirs
        for name, text in items.items():
            if owner_of(name) not in self._ignored:
                self._set(name, text)

    def _tie_together(self, names: set[str]) -> None:
        names = names.union(*(tie for tie in self._ties if tie & names))
        self._ties = [*(tie for tie in self._ties if not tie & names), names]

    def _set(self, name: str, text: str | None) -> None:
        if text != self.items.get(name):
            self.revision += 1
        if text is not None:
            if name not in self.items:
                insort(self._sorted_names, name)
            self.items[name] = text
        elif self.items.pop(name, None) is not None:
            del self._sorted_names[bisect_left(self._sorted_names, name)]
