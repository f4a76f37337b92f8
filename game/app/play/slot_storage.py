"""One save slot's runs in storage: dealing or resuming one, and how it stands in the records."""

from collections.abc import Callable

from game.app import days
from game.app.days import Clock
from game.app.records.record import Fate, Record
from game.app.records.records import Records
from game.app.records.runs import Runs
from game.app.storage.results import beats, best_of, result_of
from game.app.storage.rival import OWN_BEST, Rival
from game.app.storage.saves import Save
from game.app.storage.slots import SaveSlot, slot_of
from game.kit.core.start import Mode


class SlotStorage:
    def __init__(
        self,
        slot: SaveSlot,
        records: Records,
        runs: Runs,
        clock: Clock,
        new_seed: Callable[[], int],
    ) -> None:
        self.slot = slot
        self._records, self._runs, self._store = records, runs, records.store
        self._clock, self._new_seed = clock, new_seed
        # As of the store's `_revision`, so that no frame has to read the records.
        self._revision = -1
        self._text: str | None = None  # of the slot's save
        self._best: int | None = None  # of all other runs
        self.has_ended = False
        self._is_latest = False  # the run is marked as the one played last

    @property
    def has_run(self) -> bool:
        return self.waits_in(self.slot)

    def open(self) -> Save:
        """The run that waits, or else a new one."""
        save = self._runs.resume(self.slot) or self._deal()
        self.has_ended = False
        self._look(save)
        return save

    def _deal(self) -> Save:
        slot = self.slot
        seed = days.seed_of(slot.day) if slot.day else self._new_seed()
        return self._runs.new(slot, slot.game.new_run(slot.start(seed)))

    def begin(self, save: Save) -> None:
        """Play is pressed, perhaps long after the run was dealt."""
        save.facts = self._runs.facts_for(self.slot, save.run)
        if self.slot.day:
            self._runs.clear_old_dailies(self.slot)

    def next_slot(self, save: Save) -> SaveSlot:
        """Of the ranked run that follows this one. After today's Daily it is always today's."""
        slot = self.slot
        is_today = slot.mode.daily and not save.facts.days_late(slot)
        return SaveSlot(slot.game, slot.mode, self._clock.today if is_today else slot.day)

    def address_of(self, slot: SaveSlot) -> str:
        """Today's Daily goes without its date, so that its card moves on with the days."""
        return slot.mode_address if slot.day == self._clock.today else slot.address

    def waits_in(self, slot: SaveSlot) -> bool:
        return self._records.waits_in(slot)

    def was_replaced(self, save: Save) -> bool:
        """Catch up with what another tab or an import did. True if that changed the slot's run."""
        if self._revision == self._store.revision:
            return False
        text = self._text
        self._look(save)
        return text != self._text

    def _look(self, save: Save) -> None:
        self._best = self._records.best(self.slot, but_for=save.facts.id)
        if self.slot in self._records.spoilers and not self.has_ended:
            save.facts.take_help(result_of(save.run))
        self._is_latest = False
        self._note_store()

    def _note_store(self) -> None:
        self._revision, self._text = self._store.revision, self._store.items.get(self.slot.item)

    def own_best_pace(self) -> Rival | None:
        best = self._records.journals.history(self.slot).best if self.slot.mode.race else []
        kept = self._records.shelf.get(self.slot, best[0]) if best else None
        return Rival(OWN_BEST, best[0].result, kept.splits, kept.link) if kept else None

    def levels_beaten(self) -> list[Mode]:
        slot, journals = self.slot, self._records.journals
        levels = slot.game.levels_of(slot.mode) if slot.mode.duel else []
        return [it for it in levels if journals.history(SaveSlot(slot.game, it)).best]

    def best(self, save: Save) -> int | None:
        """The mode's best, counting this run's result so far."""
        return best_of(self.slot.mode, self._best, save.result)

    def is_new_best(self, save: Save) -> bool:
        return beats(self.slot.mode, save.result, self._best)

    def has_passed_best(self, save: Save) -> bool:
        """A first run has had none to pass."""
        return bool(self._best) and self.is_new_best(save)

    def best_of_the_day(self) -> Record | None:
        if not self.slot.day:
            return None
        return self._records.journals.history(self.slot).best_on(self.slot.day)

    def daily_at_stake(self, save: Save) -> SaveSlot | None:
        """The Daily whose pieces the run has, if help would cost its later tries their rank."""
        daily = self._daily_of(save)
        return daily if daily.day and not self._records.had_help_with(daily) else None

    def _daily_of(self, save: Save) -> SaveSlot:
        """A retry or a branch of a Daily has that day's pieces too."""
        return slot_of(save.run.start)

    def take_help(self, save: Save) -> None:
        save.facts.take_help(result_of(save.run))
        self._records.spoilers.note_help(self._daily_of(save))

    def keep(self, save: Save) -> None:
        if not self._is_latest:
            save.facts.turn, self._is_latest = self._runs.next_turn(), True
        self._runs.keep(save)
        self._note_store()

    def end(self, save: Save, fate: Fate) -> tuple[Record, str]:
        self.has_ended = True
        return self._runs.end(save, fate)
