"""The screens' way in to the records: ended runs, waiting runs, and each mode's Best.

A *waiting* run is one that is saved in a slot, and can be continued.
"""

from datetime import date
from typing import NamedTuple

from game.app import days
from game.app.catalogue import GAMES, mode_at
from game.app.records import format1
from game.app.records.history import History
from game.app.records.journals import JOURNALS, Journals
from game.app.records.opener_tallies import Drills
from game.app.records.presets import Presets
from game.app.records.progress import Puzzles
from game.app.records.shelf import MOST_REPLAY_CHARACTERS, REPLAYS, Shelf
from game.app.records.spoilers import Spoilers
from game.app.storage.facts import LARGEST_FIGURE, RunFacts, led_to
from game.app.storage.ids import Ids
from game.app.storage.results import best_of
from game.app.storage.saves import Save
from game.app.storage.slots import SAVES, SaveSlot, slot_at
from game.app.storage.store import Store
from game.kit.core.messages import gettext
from game.kit.core.standing import Standing
from game.kit.core.start import PUZZLE
from game.kit.core.thinking import Thinking, within
from game.kit.core.validation import Fields, InputError, wrong_value
from game.kit.game import SomeGame


class Waiting(NamedTuple):
    """What can be read of a waiting run without loading its game."""

    slot: SaveSlot
    facts: RunFacts
    score: int
    pieces: int
    time: int

    @property
    def result(self) -> int | None:
        """The result so far. A timed run has none until it is finished."""
        if self.slot.mode.endurance:
            return self.time if self.pieces else None
        return None if self.slot.mode.timed else self.score or None


def _last_played(run: Waiting) -> tuple[int, bool, int]:
    """Sort by turn. At turn 0, an anonymous run was played here and any other was imported."""
    return run.facts.turn, run.facts.is_anonymous, run.facts.when


class Records:
    def __init__(self, store: Store, ids: Ids) -> None:
        self.store = store
        self.journals, self.shelf = Journals(store, ids), Shelf(store)
        self.spoilers, self.puzzles = Spoilers(store), Puzzles(store)
        self.presets, self.drills = Presets(store), Drills(store)

    def best(self, slot: SaveSlot, except_run: str = "") -> int | None:
        """Return the best result of the mode's ended and waiting runs, but for `except_run`."""
        others = (run for run in self.waiting(slot) if run.facts.id != except_run)
        in_progress = (run.facts.counted(run.result) for run in others)
        return best_of(slot.mode, self.journals.history(slot).best_result, *in_progress)

    def waiting(self, like: SaveSlot | None = None) -> list[Waiting]:
        """Return the waiting runs of all modes, or of the mode of `like`, the latest first."""
        found = []
        for name in self.store.names(SAVES + (like.mode_address if like else "")):
            try:
                slot = slot_at(name.removeprefix(SAVES))
                if slot.item != name:
                    raise wrong_value(name, "name")
            except InputError as error:
                self.store.reject(name, gettext("A saved game could not be opened."), error)
                continue
            if (not like or slot.mode is like.mode) and (waiting := self.waiting_in(slot)):
                found.append(waiting)
        return sorted(found, key=_last_played, reverse=True)

    def waiting_in(self, slot: SaveSlot) -> Waiting | None:
        """Return the slot's run. A save whose run is already in the records is deleted."""

        def read(saved: Fields) -> Waiting:
            snapshot = saved.child("snapshot")
            figures = [
                snapshot.whole(key, 0, LARGEST_FIGURE) for key in ("score", "pieces", "time")
            ]
            return Waiting(slot, format1.read_facts(saved, slot), *figures)

        waiting = self.store.read(slot.item, slot.unreadable_save, read)
        if waiting and self.has_ended(slot, waiting.facts):
            self.store.remove(slot.item)
            self.journals.tie(slot)
            return None
        if waiting and slot in self.spoilers:
            waiting.facts.take_help(waiting.result)
        return waiting

    def load(self, slot: SaveSlot) -> Save | None:
        """Return the slot's run in full, which loads its game."""
        from game.app.storage import saves  # imported late, as the start page does not need it

        return saves.load(self.store, slot, format1.read_facts)

    def next_puzzle(self, game: SomeGame, today: date) -> str | None:
        """Return the puzzle to offer: the last one left unfinished, or else the next in order."""
        progress = self.puzzles.of(game)
        for run in self.waiting(SaveSlot(game, game.modes[PUZZLE])):
            if run.pieces and progress.is_to_do(run.facts.puzzle, today):
                return run.facts.puzzle
        return progress.next_puzzle(today)

    def slot_of_puzzle(self, game: SomeGame, puzzle: str) -> SaveSlot:
        """Return the puzzle's slot. A run from storage format 2 may wait in a shared one."""
        shared = SaveSlot(game, game.modes[PUZZLE])
        waiting = self.waiting_in(shared)
        own = shared._replace(puzzle=puzzle)
        is_in_shared = waiting and waiting.facts.puzzle == puzzle and not self.waits_in(own)
        return shared if is_in_shared else own

    def had_help_with(self, slot: SaveSlot) -> bool:
        """Whether the slot is a Daily with which the player has had help."""
        if not slot.day:
            return False
        if slot in self.spoilers:
            return True
        seed = days.seed_of(slot.day)  # in storage format 2, only a try's standing shows a hint
        tries = (row for row in self.journals.history(slot).endings if row.seed == seed)
        return any(row.standing is Standing.HELPED for row in tries)

    def has_ended(self, slot: SaveSlot, facts: RunFacts) -> bool:
        """Whether the run is in the records. A copy that was played on separately is not."""
        return self.journals.may_hold(slot, facts.id) and any(
            row.run == facts.id and led_to(facts.edits, row.edits)
            for row in self.journals.history(slot).endings
        )

    def modes(self) -> list[SaveSlot]:
        """Return one slot for each mode that has any record."""
        slots: dict[str, SaveSlot] = {}  # by address
        for prefix in JOURNALS, REPLAYS, *format1.ITEMS_BY_MODE:
            for name in self.store.names(prefix):
                address = "/".join(name.split("/")[1:3])
                try:
                    slots[address] = SaveSlot(*mode_at(address))
                except InputError as error:
                    self.store.reject(name, gettext("A record could not be opened."), error)
        return list(dict.fromkeys([*slots.values(), *format1.modes_with_bests(self.store)]))

    def read_all(self) -> Thinking[None]:
        """Read every record, so that whatever is damaged is found now."""
        self.spoilers.addresses()
        for game in GAMES.values():
            self.puzzles.of(game)
            self.presets.of(game)
            self.drills.of(game)
        slots = self.modes()
        for number, slot in enumerate(slots):
            progress = number / len(slots)
            yield from within(self.journals.check_months(slot), progress, progress)
            self.journals.history(slot)
            self.shelf.all_of(slot)
            yield progress

    def tidy(self, *slots: SaveSlot) -> None:
        """Delete these modes' unlisted replays, and old ones of any mode if room is short."""
        for slot in slots:
            self.shelf.drop_unlisted(slot, self.journals.history(slot))
        if self.shelf.size() > MOST_REPLAY_CHARACTERS:
            self.shelf.make_room(self._histories())

    def replays_by_value(self) -> list[str]:
        """Return the replays' items in the order in which to delete them when storage is full."""
        return [replay.name for replay in self.shelf.by_value(self._histories())]

    def _histories(self) -> dict[SaveSlot, History]:
        return {slot: self.journals.history(slot) for slot in self.modes()}

    def waits_in(self, slot: SaveSlot) -> bool:
        return slot.item in self.store.items
