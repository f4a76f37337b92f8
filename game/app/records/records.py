"""What every screen asks of the records: the runs that ended, those that wait, and the one Best."""

from datetime import date
from typing import NamedTuple

from game.app import days
from game.app.catalogue import GAMES, mode_at
from game.app.records import format1
from game.app.records.history import History
from game.app.records.journals import JOURNALS, Journals
from game.app.records.progress import Puzzles
from game.app.records.shelf import MOST_REPLAY_CHARACTERS, REPLAYS, Shelf
from game.app.records.spoilers import Spoilers
from game.app.storage.facts import LARGEST_FIGURE, RunFacts, led_to
from game.app.storage.ids import Ids
from game.app.storage.results import best_of
from game.app.storage.saves import Save
from game.app.storage.slots import SAVES, SaveSlot, slot_at
from game.app.storage.store import Store
from game.kit.core.standing import Standing
from game.kit.core.start import PUZZLE
from game.kit.core.validation import Fields, InputError
from game.kit.game import SomeGame


class Waiting(NamedTuple):
    """A run under way, as far as it can be read without loading its game."""

    slot: SaveSlot
    facts: RunFacts
    score: int
    pieces: int

    @property
    def result(self) -> int | None:
        """So far. A race has none until it is finished."""
        return None if self.slot.mode.timed else self.score or None


def _last_played(run: Waiting) -> tuple[int, bool, int]:
    """Sort by turn. At turn 0, an anonymous run was played here and any other was imported."""
    return run.facts.turn, run.facts.is_anonymous, run.facts.when


def latest_of(game: SomeGame, waiting: list[Waiting]) -> SaveSlot | None:
    """Where the game's run waits that was played last. One that was set up is left out."""
    slots = (it.slot for it in waiting if it.slot.game is game and not it.slot.mode.set_up)
    return next(slots, None)


class Records:
    def __init__(self, store: Store, ids: Ids) -> None:
        self.store = store
        self.journals, self.shelf = Journals(store, ids), Shelf(store)
        self.spoilers, self.puzzles = Spoilers(store), Puzzles(store)

    def best(self, slot: SaveSlot, but_for: str = "") -> int | None:
        """The best in the mode's records and waiting runs, leaving out the run of that id."""
        under_way = (
            it.facts.counted(it.result) for it in self.waiting(slot) if it.facts.id != but_for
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
        return sorted(found, key=_last_played, reverse=True)

    def waiting_in(self, slot: SaveSlot) -> Waiting | None:
        def read(saved: Fields) -> Waiting:
            snapshot = saved.child("snapshot")
            score, pieces = (snapshot.whole(it, 0, LARGEST_FIGURE) for it in ("score", "pieces"))
            return Waiting(slot, format1.read_facts(saved, slot), score, pieces)

        waiting = self.store.read(slot.item, slot.save_title, read)
        if waiting and self.has_ended(slot, waiting.facts):
            self.store.remove(slot.item)
            self.journals.tie(slot)
            return None
        if waiting and slot in self.spoilers:
            waiting.facts.take_help(waiting.result)
        return waiting

    def load(self, slot: SaveSlot) -> Save | None:
        """Return the slot's run in full, which loads its game."""
        from game.app.storage import saves  # the start page needs no more than `waiting_in`

        return saves.load(self.store, slot, format1.read_facts)

    def next_puzzle(self, game: SomeGame, today: date) -> str | None:
        """The one that was last left under way, if any."""
        progress = self.puzzles.of(game)
        for run in self.waiting(SaveSlot(game, game.modes[PUZZLE])):
            if run.pieces and progress.is_to_do(run.facts.puzzle, today):
                return run.facts.puzzle
        return progress.next_puzzle(today)

    def slot_of_puzzle(self, game: SomeGame, puzzle: str) -> SaveSlot:
        """Its own, unless it waits in the one slot that all puzzles shared in format 2."""
        shared = SaveSlot(game, game.modes[PUZZLE])
        waiting = self.waiting_in(shared)
        own = shared._replace(puzzle=puzzle)
        is_in_shared = waiting and waiting.facts.puzzle == puzzle and not self.waits_in(own)
        return shared if is_in_shared else own

    def had_help_with(self, slot: SaveSlot) -> bool:
        """With that day's Daily. In format 2 a hint left no trace but the standing of its try."""
        if not slot.day:
            return False
        if slot in self.spoilers:
            return True
        seed = days.seed_of(slot.day)
        tries = (row for row in self.journals.history(slot).endings if row.seed == seed)
        return any(row.standing is Standing.HELPED for row in tries)

    def has_ended(self, slot: SaveSlot, facts: RunFacts) -> bool:
        """A copy that was played on by itself has not, and stays to be finished."""
        return self.journals.may_hold(slot, facts.id) and any(
            it.run == facts.id and led_to(facts.edits, it.edits)
            for it in self.journals.history(slot).endings
        )

    def modes(self) -> list[SaveSlot]:
        """A slot of each mode that has any record."""
        slots: dict[str, SaveSlot] = {}  # by address
        for prefix in JOURNALS, REPLAYS, *format1.ITEMS_BY_MODE:
            for name in self.store.names(prefix):
                address = "/".join(name.split("/")[1:3])
                try:
                    slots[address] = SaveSlot(*mode_at(address))
                except InputError as error:
                    self.store.reject(name, f"A record could not be opened: {error}")
        return list(dict.fromkeys([*slots.values(), *format1.modes_with_bests(self.store)]))

    def read_all(self) -> None:
        """So that whatever is damaged is found now."""
        self.spoilers.addresses()
        for game in GAMES.values():
            self.puzzles.of(game)
        for slot in self.modes():
            self.journals.check_months(slot)
            self.journals.history(slot)
            self.shelf.all_of(slot)

    def tidy(self, slot: SaveSlot) -> None:
        """Drop the mode's replays that nothing leads to, then the oldest of any until all fit."""
        self.shelf.drop_unlisted(slot, self.journals.history(slot))
        if self.shelf.size() > MOST_REPLAY_CHARACTERS:
            self.shelf.make_room(self._histories())

    def replays_by_value(self) -> list[str]:
        """Their items, in the order in which they give way when storage is full."""
        return [replay.name for replay in self.shelf.by_value(self._histories())]

    def _histories(self) -> dict[SaveSlot, History]:
        return {slot: self.journals.history(slot) for slot in self.modes()}

    def waits_in(self, slot: SaveSlot) -> bool:
        return slot.item in self.store.items
