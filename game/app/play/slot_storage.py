"""One save slot's runs in storage: dealing or resuming one, and what it does to the records."""

from collections.abc import Callable

from game.app import days
from game.app.days import Clock
from game.app.replays import links
from game.app.storage import bests, history, saves
from game.app.storage.rival import OWN_BEST, Rival
from game.app.storage.saves import Save
from game.app.storage.slots import SaveSlot
from game.app.storage.store import Store
from game.kit.core.replay import Replay
from game.kit.core.start import Mode


class SlotStorage:
    def __init__(
        self,
        slot: SaveSlot,
        store: Store,
        best: bests.Bests,
        clock: Clock,
        new_seed: Callable[[], int],
    ) -> None:
        self.slot = slot
        self._store, self._bests, self._clock, self._new_seed = store, best, clock, new_seed

    @property
    def has_run(self) -> bool:
        return saves.exists(self._store, self.slot)

    def resume(self) -> Save | None:
        return saves.load(self._store, self.slot)

    def deal(self, after: Save | None) -> Save:
        """A new run. An unranked slot reuses the start and the rival of `after`."""
        slot = self.slot
        start, rival = slot.start(days.seed_of(slot.day) if slot.day else self._new_seed()), None
        if after and not slot.ranked:
            start, rival = after.run.start, after.rival
        return Save(self._store, slot, slot.game.new_run(start), self._bests.of(slot), rival)

    def own_best_pace(self) -> Rival | None:
        if not self.slot.mode.race:
            return None
        past = self._history()
        best = [past.entries[item] for item in past.best()[:1]]
        return Rival(OWN_BEST, best[0].result, best[0].splits) if best else None

    def best(self, save: Save) -> int | None:
        """The mode's best, counting this run's result so far."""
        best, result = self._bests.of(self.slot), _ranked_result(save)
        return result if bests.beats(self.slot.mode, result, best) else best

    def is_new_best(self, save: Save) -> bool:
        """Better than the best at its start, and than any that has come from elsewhere since."""
        mode, result = self.slot.mode, _ranked_result(save)
        passed = bests.beats(mode, result, save.best_before)
        return passed and not bests.beats(mode, self._bests.of(self.slot), result)

    def days_in_a_row(self) -> int:
        return days.days_in_a_row(self._bests.days(self.slot), self._clock.today)

    def keep(self, save: Save) -> None:
        save.write()
        self._bests.offer(self.slot, _ranked_result(save))

    def record(self, save: Save) -> tuple[Replay[Mode], str]:
        """Move the run into the records. Returns its replay, and its link unless it is too long."""
        run, slot = save.run, self.slot
        run.put_back()
        run.seal()
        replay = save.replay()
        link, result = links.encode(replay) or "", bests.result_of(run)
        save.discard()
        self._bests.offer(slot, _ranked_result(save))
        if save.ranked and slot.day and (run.finished or not run.mode.race):
            self._bests.merge({slot.address: result or 0})
        entry = history.Record(
            self._clock.moment,
            run.start.seed,
            result,
            run.lines,
            run.pieces,
            run.time,
            save.ranked,
            run.tally.splits,
            link,
        )
        self._history().add(entry)
        history.trim(self._store)
        return replay, link

    def _history(self) -> history.History:
        return history.History.load(self._store, self.slot.game, self.slot.mode)


def _ranked_result(save: Save) -> int | None:
    return bests.result_of(save.run) if save.ranked else None
