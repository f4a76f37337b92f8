"""One run in the player's hands: its view and controls, undo, and when it is saved."""

from game.app.days import Clock
from game.app.notices import Notices
from game.app.play.slot_storage import SlotStorage
from game.app.play.undo import Rewinder
from game.app.storage import bests, saves
from game.app.storage.rival import Rival
from game.app.titles import Standing
from game.kit.core.validation import InputError
from game.kit.ui.feedback import Feedback
from game.kit.ui.preferences import Preferences
from game.kit.ui.words import Figure


class Session:
    def __init__(
        self,
        storage: SlotStorage,
        preferences: Preferences,
        clock: Clock,
        feedback: Feedback,
        notices: Notices,
        save: saves.Save,
        pace: Rival | None,
    ) -> None:
        self._storage, self._clock, self._feedback, self._notices = (
            storage,
            clock,
            feedback,
            notices,
        )
        self.save, self.slot, self.run = save, save.slot, save.run
        self.view, self.controls = save.slot.game.stage(self.run, preferences)
        self.rewinder = Rewinder(save) if save.slot.mode.undo else None
        self.resumed = storage.has_run
        self._pace = pace
        self._saved_at = self.run.milestone if self.resumed else None
        self._cheered = storage.is_new_best(save) or not save.best_before

    @property
    def standing(self) -> Standing:
        if self.save.helped:
            return Standing.HELPED
        return Standing.RANKED if self.slot.ranked else Standing.UNRANKED

    @property
    def best(self) -> int | None:
        return self._storage.best(self.save)

    def comparison(self) -> Figure:
        """The readout that the player measures the run by: a pace if there is one, or the best."""
        pace = self._pace.readout(self.run) if self._pace else None
        return pace or Figure(
            id="best", label="Best", value=bests.describe(self.run.mode, self.best)
        )

    def follow_run(self) -> None:
        """Show what the rules just did, and store it if a reload must not take it back."""
        run = self.run
        self.view.catch_up(self._clock.now, self._feedback)
        if not self._cheered and self._storage.is_new_best(self.save) and not run.over:
            self._cheered = True
            self._cheer("New best")
        if self.save.goal and run.pieces >= self.save.goal:
            self.save.goal = None
            self._cheer("Solved")
            self._notices.tell(self.slot.game.solved)
        if self.rewinder:
            self.rewinder.note()
        if run.milestone != self._saved_at and (self.rewinder or not run.over):
            self.save.when = self._clock.moment
            self.keep()

    def _cheer(self, words: str) -> None:
        self.view.call_out(self._clock.now, [words])
        self._feedback.sound("win")
        self._feedback.say(f"{words}.")

    def rewind(self, redo: bool) -> bool:
        """Undo first puts back a piece that is only held."""
        if not self.rewinder:
            return False
        try:
            rewinder = self.rewinder
            moved = rewinder.redo() if redo else self.run.put_back() or rewinder.undo()
        except InputError as error:
            self._notices.warn_of_bad_moves(error)
            moved = False
        self._feedback.sound("lift" if moved else "refuse")
        if moved:
            self.view.animations.clear()
            self.controls.release()
            self.keep()
        return moved

    def keep(self) -> None:
        self._saved_at = self.run.milestone
        self._storage.keep(self.save)
