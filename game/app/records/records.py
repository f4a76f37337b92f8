"""What every screen asks of the records: the runs that ended, those that wait, and the one Best."""

from contextlib import suppress
from typing import NamedTuple

from game.app import days
from game.app.catalogue import mode_at
from game.app.days import Clock
from game.app.records import first_release
from game.app.records.journals import JOURNALS, Journals
from game.app.records.record import day_in_key
from game.app.records.shelf import REPLAYS, Shelf
from game.app.records.spoilers import Spoilers
from game.app.storage.facts import LARGEST_FIGURE, RunFacts, led_to
from game.app.storage.ids import Ids
from game.app.storage.results import best_of
from game.app.storage.slots import SAVES, SaveSlot, slot_at
from game.app.storage.store import Store
from game.kit.core.validation import Fields, InputError
from game.kit.game import SomeGame

MOST_REPLAY_CHARACTERS = 900_000  # browsers allow a site about five million


class Waiting(NamedTuple):
    """A run under way, as far as it can be read without loading its game."""

    slot: SaveSlot
    facts: RunFacts
    score: int
    pieces: int


class Records:
    def __init__(self, store: Store, clock: Clock, ids: Ids) -> None:
        self.store, self._clock = store, clock
        self.journals, self.shelf = Journals(store, ids), Shelf(store)
        self.spoilers = Spoilers(store)

    def best(self, slot: SaveSlot, but_for: str = "") -> int | None:
        """The best in the mode's records and waiting runs, leaving out the run of that id."""
        under_way = (
            it.facts.counted(None if slot.mode.race else it.score or None)
            for it in self.waiting(slot)
            if it.facts.id != but_for
        )
        return best_of(slot.mode, self.journals.history(slot).best_result, *under_way)

    def waiting(self, like: SaveSlot | None = None) -> list[Waiting]:
        """Those of one mode, or all; the latest played first. Any that has ended is dropped."""
        found = []
        for name in self.store.names(SAVES + (like.mode_address if like else "")):
            try:
                slot = slot_at(name.removeprefix(SAVES))
                if slot.item != name:
                    raise InputError("it is in no mode’s place")
            except InputError as error:
                self.store.reject(name, f"A saved run could not be opened: {error}")
                continue
            if (not like or slot.mode is like.mode) and (waiting := self.waiting_in(slot)):
                found.append(waiting)
        return sorted(found, key=lambda it: (it.facts.turn, it.facts.when), reverse=True)

    def latest(self, game: SomeGame) -> SaveSlot | None:
        """Where the game's run waits that was played last."""
        return next((it.slot for it in self.waiting() if it.slot.game is game), None)

    def waiting_in(self, slot: SaveSlot) -> Waiting | None:
        def read(saved: Fields) -> Waiting:
            snapshot = saved.child("snapshot")
            score, pieces = (snapshot.whole(it, 0, LARGEST_FIGURE) for it in ("score", "pieces"))
            return Waiting(slot, RunFacts.read(saved, slot), score, pieces)

        waiting = self.store.read(slot.item, slot.save_title, read)
        if waiting and self.has_ended(slot, waiting.facts):
            self.store.remove(slot.item)
            self.journals.tie(slot)
            return None
        if waiting and slot in self.spoilers:
            waiting.facts.take_help(None if slot.mode.race else waiting.score or None)
        return waiting

    def has_ended(self, slot: SaveSlot, facts: RunFacts) -> bool:
        """A copy that was played on by itself has not, and stays to be finished."""
        return self.journals.mention(slot, facts.id) and any(
            it.run == facts.id and led_to(facts.edits, it.edits)
            for it in self.journals.history(slot).endings
        )

    def modes(self) -> list[SaveSlot]:
        """A slot of each mode that has any record."""
        slots: dict[str, SaveSlot] = {}
        for prefix in JOURNALS, REPLAYS, first_release.PLAYED, first_release.TOTALS:
            for name in self.store.names(prefix):
                address = "/".join(name.split("/")[1:3])
                try:
                    slots[address] = SaveSlot(*mode_at(address))
                except InputError as error:
                    self.store.reject(name, f"A record could not be opened: {error}")
        for key in first_release.read_bests(self.store):
            with suppress(InputError):  # that release kept the bests of modes that it did not know
                address = "/".join(key.split("/")[:2])
                slots[address] = SaveSlot(*mode_at(address))
        return list(dict.fromkeys(slots.values()))

    def read_all(self) -> None:
        """So that whatever is damaged is found now."""
        self.spoilers.addresses()
        for slot in self.modes():
            self.journals.history(slot)
            self.shelf.all_of(slot)

    def tidy(self, slot: SaveSlot) -> None:
        """Drop the mode's replays that nothing leads to, then the oldest of any mode until all fit.

        Those of each mode's best runs and of its latest always stay.
        """
        now, history = self._clock.moment, self.journals.history(slot)
        rows, shown = {it.key for it in history.endings}, history.shown(now)
        for key in self.shelf.keys(slot):
            is_of_a_past_day = (
                slot.mode.daily and key not in rows
            )  # it is folded, and in the calendar
            if key not in shown and not is_of_a_past_day:
                self.shelf.drop(slot, key)
        if self.shelf.size() > MOST_REPLAY_CHARACTERS:
            self._make_room()

    def _make_room(self) -> None:
        now, spare = self._clock.moment, []
        for slot in self.modes():
            history = self.journals.history(slot)
            kept = {it.key for it in (*history.best, *history.recent(now)[:1])}
            played = {it.key: it.when for it in history.endings}
            keys = (key for key in self.shelf.keys(slot) if key not in kept)
            spare += [(played.get(key) or _moment_in(key), key, slot) for key in keys]
        size = self.shelf.size()
        for _, key, slot in sorted(spare, key=lambda it: it[0]):
            if size > 0.9 * MOST_REPLAY_CHARACTERS:  # some slack, so that this is seldom needed
                size -= self.shelf.drop(slot, key)


def _moment_in(key: str) -> int:
    day = day_in_key(key)
    return (day - days.day_of(0)).days * days.DAY_SECONDS if day else 0
