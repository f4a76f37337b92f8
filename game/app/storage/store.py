"""Python's copy of what the page keeps in storage.

Each item is a JSON object with a format `version`. Writes gather here and leave as one
all-or-nothing effect a frame. An item that cannot be read is moved under `aside/`, untouched.
The exception is one that another tab has just written: that tab runs a newer version, and is still
using it.
"""

import json
from collections.abc import Callable, Mapping
from typing import TypeVar

from game.kit.core.validation import Fields, InputError, Json, parse_json
from game.kit.ui.effects import Effects
from game.kit.ui.events import Stored

T = TypeVar("T")

VERSION = 1
ASIDE = "aside/"
PART = "#"  # an item too long to rewrite often keeps its earlier parts under `name#number`


def compact(data: object) -> str:
    return json.dumps(data, separators=(",", ":"))


def versioned(data: object) -> Fields:
    """The fields of an item, if this version of Blockyard can read it."""
    fields = Fields(data, "it")
    if fields.whole("version", 1) > VERSION:
        raise InputError("it was written by a newer version of Blockyard")
    return fields


def _owner(name: str) -> str:
    return name.partition(PART)[0]


class Store:
    def __init__(self, items: Mapping[str, str], warn: Callable[[str], None]) -> None:
        self.items = dict(items)
        self._warn = warn
        self._unwritten: dict[str, str | None] = {}  # for each pending write, what it replaces
        self._heard: set[str] = set()  # items that another tab has written
        self._left_alone: set[str] = set()  # those that we cannot read, and so must not write
        self._due = False
        self._warned_of_failure = False

    def read(self, name: str, what: str, reader: Callable[[Fields], T]) -> T | None:
        """An item as `reader` understands it. None if it is absent, or had to be set aside."""
        if name not in self.items:
            return None
        try:
            return reader(versioned(parse_json(self.items[name])))
        except InputError as error:
            self.reject(name, f"{what} could not be opened: {error}")
            return None

    def reject(self, name: str, reason: str) -> None:
        if name in self._heard:
            self._left_alone.add(name)
            self.remove(name)
            self._warn(f"{reason}. Another tab is using it: reload this one to catch up.")
            return
        self.keep_aside({each: self.items[each] for each in self.with_parts(name)})
        self.remove(name)
        self._warn(f"{reason}. It was set aside, not deleted.")

    def keep_aside(self, items: Mapping[str, str]) -> None:
        number = 1
        while any(
            self.items.get(f"{ASIDE}{number}/{it}", text) != text for it, text in items.items()
        ):
            number += 1
        for name, text in items.items():
            self.put(f"{ASIDE}{number}/{name}", text)

    def write(self, name: str, data: Json) -> None:
        self.put(name, compact({"version": VERSION} | data))

    def put(self, name: str, text: str | None) -> None:
        if _owner(name) in self._left_alone:
            self._set(name, text)
        elif text != self.items.get(name):
            self._unwritten.setdefault(name, self.items.get(name))
            self._due = True
            self._set(name, text)

    def remove(self, name: str) -> None:
        for each in self.with_parts(name):
            self.put(each, None)

    def names(self, prefix: str) -> list[str]:
        return sorted(name for name in self.items if name.startswith(prefix) and PART not in name)

    def with_parts(self, name: str) -> list[str]:
        return [each for each in self.items if _owner(each) == name]

    def flush(self, effects: Effects) -> None:
        if self._due and self._unwritten:
            names = sorted(self._unwritten, key=self._write_order)
            effects.store({name: self.items.get(name) for name in names})
            self._unwritten = {}
        self._due = False

    def _write_order(self, name: str) -> int:
        """Another tab may look at any moment, and must never see an item without its parts."""
        if PART in name:
            return 0 if name in self.items else 3
        return 2 if name in self.items else 1

    def hear(self, event: Stored) -> None:
        """Take in what really happened in storage. Another tab wins over our unwritten work."""
        self._unwritten |= event.unwritten or {}
        theirs = {_owner(name) for name in event.items}
        for name in [name for name in self._unwritten if _owner(name) in theirs]:
            self._set(name, self._unwritten.pop(name))
        self._heard |= theirs
        for name, text in event.items.items():
            if _owner(name) not in self._left_alone:
                self._set(name, text)
        # After a failure, wait for the next write before trying again.
        self._due |= bool(event.unwritten) and not event.failed
        if event.failed and not self._warned_of_failure:
            self._warned_of_failure = True
            self._warn(
                "This browser’s storage is full or switched off. You can play on, "
                "but progress goes when the page closes unless you export it in Settings."
            )

    def _set(self, name: str, text: str | None) -> None:
        if text is None:
            self.items.pop(name, None)
        else:
            self.items[name] = text
