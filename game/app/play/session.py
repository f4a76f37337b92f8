"""One run in the player's hands: its view, its controls, and keeping it safe."""

from game.app import days
from game.app.host import Host
from game.app.play.undo import Rewinder
from game.app.replays import links
from game.app.storage import bests, history, saves
from game.app.storage.rival import OWN_BEST, Rival
from game.app.storage.slots import SaveSlot
from game.app.titles import Standing
from game.kit.core.replay import Replay
from game.kit.core.start import Mode
from game.kit.core.validation import InputError
from game.kit.ui.words import Figure


class Session:
    def __init__(self, host: Host, save: saves.Save, resumed: bool, pace: Rival | None) -> None:
        self.resumed = resumed
        self.slot = save.slot
        self._host = host
        self.save = save
        self.run = save.run
        self.view, self.controls = save.slot.game.stage(self.run, host.preferences)
        self.rewinder = Rewinder(save) if save.slot.mode.undo else None
        self._pace = pace
        self._saved_at = self.run.milestone if resumed else None
        self._cheered = self.is_new_best or not save.best_before

    @classmethod
    def open(cls, host: Host, slot: SaveSlot, again: "Session | None") -> "Session":
        """Take up the run stored in the slot, or deal a new one.

        In an unranked slot a run played `again` keeps its pieces and its rival.
        """
        stored = saves.load(host.store, slot)
        save = stored or cls._deal(host, slot, again)
        return cls(host, save, stored is not None, save.rival or cls._own_best_pace(host, slot))

    @staticmethod
    def _deal(host: Host, slot: SaveSlot, again: "Session | None") -> saves.Save:
        start, rival = slot.start(days.seed_of(slot.day) if slot.day else host.new_seed()), None
        if again and not slot.ranked:
            start, rival = again.run.start, again.save.rival
        run = slot.game.new_run(start)
        return saves.Save(host.store, slot, run, host.bests.of(slot), rival=rival)

    @staticmethod
    def _own_best_pace(host: Host, slot: SaveSlot) -> Rival | None:
        if not slot.mode.race:
            return None
        past = history.History.load(host.store, slot.game, slot.mode)
        best = [past.entries[item] for item in past.best()[:1]]
        return Rival(OWN_BEST, best[0].result, best[0].splits) if best else None

    @property
    def ranked(self) -> bool:
        return self.slot.ranked and not self.save.helped

    @property
    def standing(self) -> Standing:
        if self.save.helped:
            return Standing.HELPED
        return Standing.RANKED if self.slot.ranked else Standing.UNRANKED

    @property
    def _ranked_result(self) -> int | None:
        return bests.result_of(self.run) if self.ranked else None

    @property
    def is_new_best(self) -> bool:
        """Better than the best at its start, and than any that has come from elsewhere since."""
        mode, result = self.run.mode, self._ranked_result
        overtaken = bests.beats(mode, self._host.bests.of(self.slot), result)
        return bests.beats(mode, result, self.save.best_before) and not overtaken

    @property
    def best(self) -> int | None:
        """Counting the points since the last save."""
        best, result = self._host.bests.of(self.slot), self._ranked_result
        return result if bests.beats(self.run.mode, result, best) else best

    def comparison(self) -> Figure:
        """The readout that the player measures the run by: a pace if there is one, or the best."""
        pace = self._pace.readout(self.run) if self._pace else None
        return pace or Figure(
            id="best", label="Best", value=bests.describe(self.run.mode, self.best)
        )

    def follow_run(self) -> None:
        """Show what the rules just did, and store it if a reload must not take it back."""
        host, run = self._host, self.run
        self.view.catch_up(host.frame.now, host.feedback)
        if not self._cheered and self.is_new_best and not run.over:
            self._cheered = True
            self._cheer("New best")
        if self.save.goal and run.pieces >= self.save.goal:
            self.save.goal = None
            self._cheer("Solved")
            host.notices.tell(self.slot.game.solved)
        if self.rewinder:
            self.rewinder.note()
        if run.milestone != self._saved_at and (self.rewinder or not run.over):
            self.save.when = host.moment
            self.keep()

    def _cheer(self, words: str) -> None:
        self.view.call_out(self._host.frame.now, [words])
        self._host.feedback.sound("win")
        self._host.feedback.say(f"{words}.")

    def rewind(self, redo: bool) -> bool:
        """Undo first puts back a piece that is only held."""
        if not self.rewinder:
            return False
        try:
            rewinder = self.rewinder
            moved = rewinder.redo() if redo else self.run.put_back() or rewinder.undo()
        except InputError as error:
            self._host.notices.warn(f"This run’s moves cannot be played again: {error}.")
            moved = False
        self._host.feedback.sound("lift" if moved else "refuse")
        if moved:
            self.view.animations.clear()
            self.controls.release()
            self.keep()
        return moved

    def keep(self) -> None:
        self._saved_at = self.run.milestone
        self.save.write()
        self._host.bests.offer(self.slot, self._ranked_result)

    def finish(self) -> tuple[Replay[Mode], str]:
        """Move the run into the records. Its link is "" if it is too long for one."""
        host, run, slot = self._host, self.run, self.slot
        run.put_back()
        run.seal()
        replay = self.save.replay()
        link, result = links.encode(replay) or "", bests.result_of(run)
        self.discard()
        host.bests.offer(slot, self._ranked_result)
        if self.ranked and slot.day and (run.finished or not run.mode.race):
            host.bests.merge({slot.address: result or 0})
        entry = history.Entry(
            host.moment,
            run.start.seed,
            result,
            run.lines,
            run.pieces,
            run.time,
            self.ranked,
            run.tally.splits,
            link,
        )
        history.History.load(host.store, slot.game, slot.mode).add(entry)
        history.trim(host.store)
        return replay, link

    def discard(self) -> None:
        self.save.discard()
