"""Python's copy of what the page keeps in storage.

Each item is a JSON object with a format `version`. Writes gather here and leave once a frame, in
batches that are each written whole or not at all. An item and its parts make one batch, so one that
finds no room holds up no other; `tie` joins items that depend on each other.

When a batch finds no room, it is sent once more with a list of the items that may be deleted to
make room for it. Those are replays, since a run or a record matters more.

An item that cannot be read is moved under `aside/`, untouched. The exception is one that another
tab has just written: that tab runs a newer version, and is still using it.
"""

import json
from collections.abc import Callable, Iterable, Mapping
from enum import Enum, auto
from typing import TypeVar

from game.kit.core.validation import Fields, InputError, Json, parse_json
from game.kit.ui.effects import Effects
from game.kit.ui.events import Stored

T = TypeVar("T")

VERSION = 3
ASIDE = "aside/"
PART = "#"  # an item too long to rewrite often keeps the rest under `name#part`

_STORAGE_IS_FULL = (
    "This browser’s storage is full or switched off. You can play on, "
    "but your progress is lost when the page closes unless you export it in Settings."
)
_REPLAYS_GAVE_WAY = (
    "This browser’s storage is full, so some replays could not be kept. All your records are saved."
)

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
        # The items that may be deleted to make room, the least valuable first.
        self.list_expendable: Callable[[], list[str]] = list
        self._warn = warn
        self._warnings_given: set[str] = set()
        self._unwritten: dict[str, str | None] = {}  # for each pending write, what it replaces
        self._ties: list[set[str]] = []
        self._leading: set[str] = set()  # written before those tied to them, in a retry too
        self._needs_room = False  # the next flush lists what may be deleted
        self._expendable: list[str] | None = None  # if the last flush did
        self.is_attempting = False
        self._attempt: tuple[dict[str, str | None], Callable[[Outcome], None]] | None = None
        self._heard: set[str] = set()  # items that another tab has written
        self._left_alone: set[str] = set()  # those that we cannot read, and so must not write
        self._due = False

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

    def is_left_alone(self, name: str) -> bool:
        """Whether a newer version in another tab has the item, so that writes to it are dropped."""
        return name in self._left_alone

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
        self._expendable = self.list_expendable() if self._needs_room else None
        tie_of = {name: min(tie) for tie in self._ties for name in tie}
        batches: dict[str, dict[str, str | None]] = {}
        for name in self._unwritten:
            batches[tie_of.get(owner_of(name), owner_of(name))] = {}
        for name in sorted(self._unwritten, key=self._write_order):
            batches[tie_of.get(owner_of(name), owner_of(name))][name] = self.items.get(name)
        if batches or self._attempt:
            effects.store(list(batches.values()), bool(self._attempt), self._expendable or [])
        self._unwritten, self._ties, self._due, self._needs_room = {}, [], False, False

    def _write_order(self, name: str) -> tuple[bool, bool, bool]:
        """A tab can be killed between any two writes, so what is new comes before what it replaces.

        Parts are there for all the time that their item is.
        """
        removed = name not in self.items
        return removed, owner_of(name) not in self._leading, (PART in name) == removed

    def names_in_storage(self, event: Stored) -> list[str]:
        """The items that storage held before the event, as far as this tab knew."""
        texts = self.items | self._unwritten
        for batch in event.unwritten or ():
            texts |= batch
        return [name for name, text in texts.items() if text is not None]

    def write_again(self, names: Iterable[str]) -> None:
        """Storage has lost these items."""
        for name in names:
            self._unwritten.pop(name, None)
            if name in self.items:
                self._unwritten[name], self._due = None, True

    def hear(self, event: Stored) -> None:
        """Take in what really happened in storage. Another tab wins over our unwritten work."""
        for batch in event.unwritten or ():
            self._unwritten |= batch
            self._join(set(map(owner_of, batch)))
        # With no room even after deleting what could go, only a later write tries again.
        is_stuck = event.failed and self._expendable is not None
        if event.unwritten and not is_stuck:
            self._due, self._needs_room = True, event.failed
        if self._attempt:
            self._hear_of_attempt(event, is_stuck, *self._attempt)
        else:
            self._take_in(event.items)
            if is_stuck:
                self._give_up(event)
        for name in event.deleted or ():
            self._unwritten.pop(name, None)
            self._set(name, None)
            self._warn_once(_REPLAYS_GAVE_WAY)

    def _hear_of_attempt(
        self,
        event: Stored,
        is_stuck: bool,
        before: dict[str, str | None],
        done: Callable[[Outcome], None],
    ) -> None:
        is_refused = bool(before.keys() & event.refused)
        outcome = None  # it is still to be written
        if before.keys() & event.items.keys():
            outcome = Outcome.CLASHED
        elif is_refused and is_stuck:
            outcome = Outcome.NO_ROOM
        elif event.receipt and not is_refused:
            outcome = Outcome.WRITTEN
        if outcome in (Outcome.CLASHED, Outcome.NO_ROOM):
            for name, text in before.items():
                self.put(name, text)
        self._take_in(event.items)
        if outcome:
            self._attempt = None
            done(outcome)

    def _give_up(self, event: Stored) -> None:
        """If each refused batch is a replay's, drop them. Otherwise all wait for the next write."""
        expendable = set(self._expendable or ())
        if all(batch.keys() & expendable for batch in event.unwritten or ()):
            for name in event.refused:
                self.take_back(name)
            self._warn_once(_REPLAYS_GAVE_WAY)
        else:
            self._warn_once(_STORAGE_IS_FULL)

    def _warn_once(self, text: str) -> None:
        if text not in self._warnings_given:
            self._warnings_given.add(text)
            self._warn(text)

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
