"""Python's copy of what the page keeps in storage.

Each item is a JSON object with a format `version`. Writes gather here and leave once a frame, in
batches that are each written whole or not at all. An item and its parts make one batch, so one that
finds no room holds up no other; `tie` joins items that depend on each other.

An item that cannot be read is moved under `aside/`, untouched. The exception is one that another
tab has just written: that tab runs a newer version, and is still using it.
"""

import json
from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import TypeVar

from game.kit.core.validation import Fields, InputError, Json, parse_json
from game.kit.ui.effects import Effects
from game.kit.ui.events import Stored

T = TypeVar("T")

VERSION = 2
ASIDE = "aside/"
PART = "#"  # an item too long to rewrite often keeps the rest under `name#part`

_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False)


class Outcome(Enum):
    WRITTEN = auto()
    NO_ROOM = auto()  # or storage is forbidden
    CLASHED = auto()  # with another tab


def compact(data: object) -> str:
    return _ENCODER.encode(data)


def versioned(data: object) -> Fields:
    """The fields of an item, if this version of Blockyard can read it."""
    fields = Fields(data, "it")
    if fields.whole("version", 1) > VERSION:
        raise InputError("it was written by a newer version of Blockyard")
    return fields


def may_be_readable(text: str) -> bool:
    try:
        versioned(parse_json(text))
    except InputError:
        return False
    return True


def owner_of(name: str) -> str:
    return name.partition(PART)[0]


class Store:
    def __init__(self, items: Mapping[str, str], warn: Callable[[str], None]) -> None:
        self.items = dict(items)
        self.revision = 0  # rises with every change to `items`
        self._warn = warn
        self._unwritten: dict[str, str | None] = {}  # for each pending write, what it replaces
        self._ties: list[set[str]] = []
        self._leading: set[str] = set()  # written before those tied to them, in a retry too
        self._freed: set[str] = set()  # what the last flush removed or shortened
        self.is_attempting = False
        self._attempt: tuple[dict[str, str | None], Callable[[Outcome], None]] | None = None
        self._heard: set[str] = set()  # items that another tab has written
        self._left_alone: set[str] = set()  # those that we cannot read, and so must not write
        self._due = False
        self._warned_of_failure = False

    # Reading

    def read(self, name: str, what: str, reader: Callable[[Fields], T]) -> T | None:
        """An item as `reader` understands it. None if it is absent, or had to be set aside."""
        if name not in self.items:
            return None
        try:
            return reader(versioned(parse_json(self.items[name])))
        except InputError as error:
            self.reject(name, f"{what} could not be opened: {error}")
            return None

    def names(self, prefix: str) -> list[str]:
        return sorted(name for name in self.items if name.startswith(prefix) and PART not in name)

    def with_parts(self, name: str) -> list[str]:
        parts = name + PART
        return [each for each in self.items if each == name or each.startswith(parts)]

    def reject(self, name: str, reason: str) -> None:
        if name in self._heard:
            self._left_alone.add(name)
            self.remove(name)
            self._warn(f"{reason}. Another tab is using it: reload this one to catch up.")
            return
        copy = self.keep_aside({each: self.items[each] for each in self.with_parts(name)})
        self.remove(name)
        self.tie(copy + name, name)
        self._warn(f"{reason}. It was set aside, not deleted.")

    def keep_aside(self, items: Mapping[str, str]) -> str:
        """Returns the prefix that they were given."""
        number = 1
        while any(
            self.items.get(f"{ASIDE}{number}/{it}", text) != text for it, text in items.items()
        ):
            number += 1
        for name, text in items.items():
            self.put(f"{ASIDE}{number}/{name}", text)
        return f"{ASIDE}{number}/"

    def set_aside(self) -> dict[str, dict[str, str]]:
        """By prefix, the items as they were."""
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
        """`ready` has more fields, which are JSON text already."""
        text = compact({"version": version} | data)
        for field, value in (ready or {}).items():
            text = f'{text[:-1]},"{field}":{value}}}'
        self.put(name, text)

    def put(self, name: str, text: str | None) -> None:
        if owner_of(name) not in self._left_alone and text != self.items.get(name):
            self._due = True
            if self._unwritten.setdefault(name, self.items.get(name)) == text:
                del self._unwritten[name]
        self._set(name, text)

    def remove(self, name: str) -> None:
        for each in self.with_parts(name):
            self.put(each, None)

    def tie(self, first: str, *others: str) -> None:
        """The pending writes of `others` happen only if that of `first` does, and after it."""
        self._leading.add(first)
        self._join({first, *others})

    def is_unwritten(self, name: str) -> bool:
        return name in self._unwritten

    def take_back(self, name: str) -> None:
        """Give up a pending write."""
        if name in self._unwritten:
            self._set(name, self._unwritten.pop(name))

    def attempt(self, change: Callable[[], None], done: Callable[[Outcome], None]) -> None:
        """Make a change as one batch. If storage refuses it, it is undone here too."""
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
        self._join(set(map(owner_of, names)))
        self._attempt, self._due = ({name: before.get(name) for name in names}, done), True

    # To the page and back

    def flush(self, effects: Effects) -> None:
        if not self._due:
            return
        tie_of = {name: min(tie) for tie in self._ties for name in tie}
        batches: dict[str, dict[str, str | None]] = {}
        for name in self._unwritten:
            batches[tie_of.get(owner_of(name), owner_of(name))] = {}
        for name in sorted(self._unwritten, key=self._write_order):
            batches[tie_of.get(owner_of(name), owner_of(name))][name] = self.items.get(name)
        if batches or self._attempt:
            effects.store(list(batches.values()), bool(self._attempt))
        replaced = self._unwritten.items()
        self._freed = {it for it, old in replaced if len(old or "") > len(self.items.get(it, ""))}
        self._unwritten, self._ties, self._due = {}, [], False

    def _write_order(self, name: str) -> tuple[bool, bool, bool]:
        """A tab can be killed between any two writes, so what is new comes before what it replaces.

        Parts are there for all the time that their item is.
        """
        removed = name not in self.items
        return removed, owner_of(name) not in self._leading, (PART in name) == removed

    def hear(self, event: Stored) -> None:
        """Take in what really happened in storage. Another tab wins over our unwritten work."""
        for batch in event.unwritten or ():
            self._unwritten |= batch
            self._join(set(map(owner_of, batch)))
        attempt = self._attempt
        refused = bool(attempt and attempt[0].keys() & {*event.refused, *event.items})
        if attempt and refused:
            for name, text in attempt[0].items():
                self.put(name, text)
        self._take_in(event.items)
        # After a failure, wait for the next write before trying again, unless this one made room.
        is_stuck = event.failed and self._freed <= event.refused
        self._due |= bool(event.unwritten) and not is_stuck
        if attempt and (refused or event.receipt):
            self._attempt = None
            refusal = Outcome.NO_ROOM if event.failed else Outcome.CLASHED
            attempt[1](refusal if refused else Outcome.WRITTEN)
        elif is_stuck and not self._warned_of_failure:
            self._warned_of_failure = True
            self._warn(
                "This browser’s storage is full or switched off. You can play on, "
                "but progress goes when the page closes unless you export it in Settings."
            )

    def _take_in(self, items: Mapping[str, str | None]) -> None:
        theirs = set(map(owner_of, items))
        for name in [name for name in self._unwritten if owner_of(name) in theirs]:
            self.take_back(name)
        self._heard |= theirs
        for name, text in items.items():
            if owner_of(name) not in self._left_alone:
                self._set(name, text)

    def _join(self, names: set[str]) -> None:
        names = names.union(*(tie for tie in self._ties if tie & names))
        self._ties = [*(tie for tie in self._ties if not tie & names), names]

    def _set(self, name: str, text: str | None) -> None:
        self.revision += text != self.items.get(name)
        if text is None:
            self.items.pop(name, None)
        else:
            self.items[name] = text
