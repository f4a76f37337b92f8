"""Python's copy of what the page keeps in storage.

Each item is a JSON object with a format `version`. Writes gather here and leave as one
all-or-nothing effect a frame. An item that cannot be read is moved under `aside/`, untouched.
"""

import json
from collections.abc import Callable, Mapping
from typing import TypeVar

from game.kit.events import Stored
from game.kit.fields import Fields, InputError, Json, parse_json
from game.kit.frame import Frame

T = TypeVar("T")

VERSION = 1
ASIDE = "aside/"
PART = "#"  # an item too long to rewrite often keeps its sealed parts under `name#number`


def encode(data: Json) -> str:
    return json.dumps({"version": VERSION} | data, separators=(",", ":"))


def versioned(data: object) -> Fields:
    """The fields of an item, if this version of Blockyard can read it."""
    fields = Fields(data, "it")
    if fields.whole("version", 1) > VERSION:
        raise InputError("it was written by a newer version of Blockyard")
    return fields


class Store:
    def __init__(self, items: Mapping[str, str], warn: Callable[[str], None]) -> None:
        self.items = dict(items)
        self._warn = warn
        self._unsent: set[str] = set()
        self._refused: set[str] = set()  # tried again with the next write
        self._warned_of_failure = False

    def read(self, name: str, what: str, reader: Callable[[Fields], T]) -> T | None:
        """An item as `reader` understands it. None if it is absent, or had to be set aside."""
        if name not in self.items:
            return None
        try:
            return reader(versioned(parse_json(self.items[name])))
        except InputError as error:
            self._set_aside(name)
            self._warn(
                f"{what} could not be opened: {error}. Nothing was deleted; it is set aside."
            )
            return None

    def write(self, name: str, data: Json) -> None:
        self.put(name, encode(data))

    def put(self, name: str, text: str | None) -> None:
        if text == self.items.get(name):
            return
        if text is None:
            del self.items[name]
        else:
            self.items[name] = text
        self._unsent.add(name)

    def remove(self, name: str) -> None:
        for each in self._with_parts(name):
            self.put(each, None)

    def names(self, prefix: str) -> list[str]:
        return sorted(name for name in self.items if name.startswith(prefix) and PART not in name)

    def _with_parts(self, name: str) -> list[str]:
        return [each for each in self.items if each.partition(PART)[0] == name]

    def _set_aside(self, name: str) -> None:
        number = 1
        while f"{ASIDE}{number}/{name}" in self.items:
            number += 1
        for each in self._with_parts(name):
            self.put(f"{ASIDE}{number}/{each}", self.items[each])
        self.remove(name)

    def flush(self, frame: Frame) -> None:
        if self._unsent:
            names = sorted(self._unsent | self._refused)
            frame.effect("store", {name: self.items.get(name) for name in names})
            self._unsent, self._refused = set(), set()

    def hear(self, event: Stored) -> set[str]:
        """Take in what really happened in storage. Returns the names that another tab changed."""
        if event.failed and not self._warned_of_failure:
            self._warned_of_failure = True
            self._warn(
                "This browser’s storage is full or switched off. "
                "You can play on, but progress is lost when this page closes."
            )
        (self._refused if event.failed else self._unsent).update(event.unwritten)
        for name, text in event.items.items():
            self.put(name, text)
            self._unsent.discard(name)
            self._refused.discard(name)
        return set(event.items)
