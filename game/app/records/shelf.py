"""The shelf, which stores the records' replays. Each is its own item, so journals stay small."""

from collections.abc import Container
from typing import NamedTuple

from game.app import days
from game.app.records import format1
from game.app.records.history import History
from game.app.records.record import BEST_LISTED, Record, best_first, day_in_key
from game.app.storage.slots import SaveSlot
from game.app.storage.store import Store
from game.kit.core.messages import lazy_gettext
from game.kit.core.validation import Fields, InputError

REPLAYS = "replay/"
MOST_REPLAY_CHARACTERS = 900_000  # Safari allows a site about 2.6 million in all


class StoredReplay(NamedTuple):
    link: str  # empty if the run was too long for one
    splits: list[int]  # in a race, the time at each line
    is_unchecked: bool = False  # it was imported, and has not yet been played to check its record

    @classmethod
    def read(cls, saved: Fields) -> "StoredReplay":
        return cls(saved.text("link"), saved.wholes("splits"), saved.flag("unchecked"))


class ReplayItem(NamedTuple):
    """A replay's item. These sort in the order in which replays are deleted for room."""

    is_protected: bool  # whether the run is among its mode's best, or is the latest
    when: int
    name: str


class Shelf:
    def __init__(self, store: Store) -> None:
        self._store = store

    def items(self, slot: SaveSlot) -> dict[str, str]:
        """Return the item names of the mode's replays, by the keys of their records."""
        old = format1.replay_items(self._store, slot)
        return old | {key: name_of(slot, key) for key in self.keys(slot)}

    def get(self, slot: SaveSlot, record: Record) -> StoredReplay | None:
        return self.all_of(slot, {record.key}).get(record.key)

    def all_of(self, slot: SaveSlot, only: Container[str] | None = None) -> dict[str, StoredReplay]:
        """Return the mode's replays by the keys of their records, or `only` those keys."""
        failure = lazy_gettext("A replay of {mode} could not be opened.", mode=slot.title)
        found = (
            (key, self._store.read(name, failure, StoredReplay.read))
            for key, name in self.items(slot).items()
            if only is None or key in only
        )
        return {key: replay for key, replay in found if replay}

    def link(self, slot: SaveSlot, record: Record) -> str:
        """Return the record's link, or "". An old link gets the standing and try that it lacks."""
        from game.app.storage import links

        if not (kept := self.get(slot, record)):
            return ""
        try:
            link = links.relabelled(kept.link, record.standing, record.attempt, record.days_late)
        except InputError:
            return kept.link  # the viewer will say what is wrong with it
        return link or ""

    def holds(self, slot: SaveSlot, link: str) -> bool:
        """Whether a Daily's link is to one of the player's own runs."""
        from game.app.storage import links

        keys = {key for key in self.items(slot) if day_in_key(key) in (slot.day, None)}
        own = self.all_of(slot, keys).values()
        return any(links.have_same_moves(link, replay.link) for replay in own)

    def put(self, slot: SaveSlot, key: str, replay: StoredReplay) -> None:
        mark = {"unchecked": True} if replay.is_unchecked else {}
        self._store.write(
            name_of(slot, key), {"link": replay.link, "splits": replay.splits, **mark}
        )

    def unchecked(self, slot: SaveSlot) -> list[str]:
        """Return the keys of the mode's unchecked replays."""
        return [key for key in self.keys(slot) if self._is_unchecked(name_of(slot, key))]

    def has_unchecked(self) -> bool:
        return any(map(self._is_unchecked, self._store.names(REPLAYS)))

    def _is_unchecked(self, name: str) -> bool:
        """Look for the mark as `put` writes it, since parsing every replay would be slow."""
        return self._store.items[name].endswith(',"unchecked":true}')

    def keys(self, slot: SaveSlot) -> list[str]:
        """Return the keys of the replays that have items of their own, and so can be deleted."""
        return [name.rpartition("/")[2] for name in self._store.names(name_of(slot, ""))]

    def drop_unlisted(self, slot: SaveSlot, history: History) -> None:
        """Delete the replays that no list shows. A Daily's calendar still shows folded rows."""
        if self.unchecked(slot):  # a false result may be keeping a true one out of the lists
            return
        rows, listable = {row.key for row in history.endings}, history.listable()
        for key in self.keys(slot):
            if key not in listable and (key in rows or not slot.mode.daily):
                self._store.put(name_of(slot, key), None)

    def make_room(self, histories: dict[SaveSlot, History]) -> None:
        """Delete the oldest replays until the rest fit. Each mode's best and latest stay."""
        size = self.size()
        for is_protected, _, name in self.by_value(histories):
            # Going 10% below the limit means that this seldom has to run.
            if not is_protected and size > 0.9 * MOST_REPLAY_CHARACTERS:
                size -= len(self._store.items[name])
                self._store.put(name, None)

    def by_value(self, histories: dict[SaveSlot, History]) -> list[ReplayItem]:
        """Return every replay, the least valuable first."""
        replays = []
        for slot, history in histories.items():
            best, unchecked = history.best, set(self.unchecked(slot))
            if unchecked:
                trusted = (row for row in history.runs.values() if row.key not in unchecked)
                best = best + best_first(slot.mode, trusted)[:BEST_LISTED]
            protected = {row.key for row in (*best, *history.latest_of_each_writer(1))}
            played = {row.key: row.when for row in history.endings}
            replays += [
                ReplayItem(key in protected, played.get(key) or _moment_in(key), name_of(slot, key))
                for key in self.keys(slot)
            ]
        return sorted(replays)

    def size(self) -> int:
        items = self._store.items
        return sum(len(items[name]) for name in items if name.startswith(REPLAYS))


def _moment_in(key: str) -> int:
    day = day_in_key(key)
    return (day - days.day_of(0)).days * days.DAY_SECONDS if day else 0


def name_of(slot: SaveSlot, key: str) -> str:
    return f"{REPLAYS}{slot.mode_address}/{key}"
