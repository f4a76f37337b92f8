"""Finished runs with their replays, and each mode's totals.

Each run is an item of its own, so two tabs or an import can only add to the list. It is bounded:
a mode keeps its best runs and its latest, and when all modes together grow too large, the
oldest runs that are not among the best go first.
"""

from typing import NamedTuple

from game.app import days
from game.app.catalogue import mode_at
from game.app.storage.slots import SaveSlot
from game.app.storage.store import Store
from game.kit.core.start import Mode
from game.kit.core.validation import Fields, InputError, sequence, whole
from game.kit.game import SomeGame

RUNS = "played/"
TOTALS = "totals/"
BEST_KEPT = 5
RECENT_KEPT = 15
RESULTS_KEPT = 100
MOST_CHARACTERS = 1_500_000  # browsers allow a site about five million


class Record(NamedTuple):
    when: int  # local seconds from 1970
    seed: int
    result: int | None
    lines: int
    pieces: int
    time: int
    ranked: bool
    splits: list[int]
    link: str  # empty if the run was too long for one

    @classmethod
    def read(cls, saved: Fields) -> "Record":
        return cls(
            saved.whole("when", 0, days.LAST_MOMENT),
            saved.whole("seed", 0, 2**64),
            saved.whole_or_none("result"),
            saved.whole("lines"),
            saved.whole("pieces"),
            saved.whole("time"),
            saved.flag("ranked"),
            saved.wholes("splits"),
            saved.text("link"),
        )


class Totals(NamedTuple):
    runs: int = 0
    lines: int = 0
    pieces: int = 0
    time: int = 0
    results: tuple[tuple[int, int], ...] = ()  # (when, result), oldest first, for the chart

    @classmethod
    def read(cls, saved: Fields) -> "Totals":
        pairs = (sequence(pair, "a result", 2) for pair in saved.items("results"))
        results = tuple((whole(when, "when"), whole(result, "result")) for when, result in pairs)
        runs, lines, pieces, time = (saved.whole(name) for name in cls._fields[:4])
        return cls(runs, lines, pieces, time, results)

    @classmethod
    def of(cls, entry: Record) -> "Totals":
        results = () if entry.result is None else ((entry.when, entry.result),)
        return cls(1, entry.lines, entry.pieces, entry.time, results)

    def joined(self, other: "Totals") -> "Totals":
        return Totals(
            self.runs + other.runs,
            self.lines + other.lines,
            self.pieces + other.pieces,
            self.time + other.time,
            tuple(sorted({*self.results, *other.results}))[-RESULTS_KEPT:],
        )


class History:
    """One mode's finished runs and totals."""

    def __init__(self, store: Store, slot: SaveSlot) -> None:
        self._store = store
        self._slot = slot
        self._prefix = f"{RUNS}{slot.mode_address}/"
        self._totals_item = TOTALS + slot.mode_address
        self.entries: dict[str, Record] = {}
        self.totals = Totals()

    @classmethod
    def load(cls, store: Store, game: SomeGame, mode: Mode) -> "History":
        history = cls(store, SaveSlot(game, mode))
        history.reload()
        return history

    def reload(self) -> None:
        store, title = self._store, self._slot.title
        read = {
            item: store.read(item, f"A record of {title}", Record.read)
            for item in store.names(self._prefix)
        }
        self.entries = {item: entry for item, entry in read.items() if entry}
        totals = store.read(self._totals_item, f"The totals of {title}", Totals.read)
        self.totals = totals or Totals()

    def best(self) -> list[str]:
        """Items, the best first; of two equals, the one that got there first."""
        sign = 1 if self._slot.mode.race else -1
        ranks = sorted(
            (sign * entry.result, entry.when, item)
            for item, entry in self.entries.items()
            if entry.ranked and entry.result is not None
        )
        return [item for *_, item in ranks[:BEST_KEPT]]

    def recent(self) -> list[str]:
        return sorted(self.entries, key=lambda item: -self.entries[item].when)[:RECENT_KEPT]

    def add(self, entry: Record) -> None:
        """`when` names and orders the items, so it is kept rising even if the clock goes back."""
        latest = max((other.when for other in self.entries.values()), default=-1)
        entry = entry._replace(when=min(max(entry.when, latest + 1), days.LAST_MOMENT))
        self._put(f"{self._prefix}{entry.when}", entry)
        self._settle(self.totals.joined(Totals.of(entry)) if entry.ranked else self.totals)

    def merge(self, theirs: "History") -> None:
        """Totals start from the side with more runs, and add the other's that it has not seen."""
        less, more = sorted((self, theirs), key=lambda side: side.totals.runs)
        totals, seen = more.totals, more._moments()
        forgets_before = totals.results[0][0] if len(totals.results) >= RESULTS_KEPT else 0
        unseen = {when for when in less._moments() - seen if when >= forgets_before}
        if unseen and unseen == less._moments():
            totals = totals.joined(less.totals)
        else:
            for entry in less.entries.values():
                if entry.ranked and entry.when in unseen:
                    totals = totals.joined(Totals.of(entry))
        for item, entry in theirs.entries.items():
            if item not in self.entries:
                self._put(item, entry)
        self._settle(totals)

    def _moments(self) -> set[int]:
        """When each run ended, for those that are still listed or on the chart."""
        return {*dict(self.totals.results), *(entry.when for entry in self.entries.values())}

    def _put(self, item: str, entry: Record) -> None:
        self.entries[item] = entry
        self._store.write(item, entry._asdict())

    def _settle(self, totals: Totals) -> None:
        self.totals = totals
        if totals.runs:
            self._store.write(self._totals_item, totals._asdict())
        for item in self.entries.keys() - {*self.best(), *self.recent()}:
            del self.entries[item]
            self._store.remove(item)


def load_all(store: Store) -> dict[str, History]:
    """By mode's address."""
    histories: dict[str, History] = {}
    for item in store.names(RUNS) + store.names(TOTALS):
        address = "/".join(item.split("/")[1:3])
        try:
            histories[address] = histories.get(address) or History.load(store, *mode_at(address))
        except InputError as error:
            store.reject(item, f"A record could not be opened: {error}")
    return histories


def trim(store: Store) -> None:
    """Drop the oldest runs, of any mode, until all fit. A best and the very latest always stay."""
    excess = sum(len(store.items[item]) for item in store.names(RUNS)) - MOST_CHARACTERS
    if excess <= 0:
        return
    spare = sorted(
        (history.entries[item].when, item)
        for history in load_all(store).values()
        for item in history.entries.keys() - history.best()
    )
    for _, item in spare[:-1]:
        if excess > 0:
            excess -= len(store.items[item])
            store.remove(item)
