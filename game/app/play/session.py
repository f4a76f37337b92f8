"""One run in the player's hands: its view and controls, undo, and when it is saved."""

from game.app import titles
from game.app.days import Clock
from game.app.notices import Notices
from game.app.play.slot_storage import SlotStorage
from game.app.play.undo import Rewind, Rewinder
from game.app.storage import results, saves
from game.app.storage.rival import Rival
from game.kit.core.standing import Standing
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
        self._cheered = storage.is_new_best(save) or not storage.best(save)
        self._solved = not save.goal or self.run.pieces >= save.goal

    @property
    def standing(self) -> Standing:
        return self.save.facts.standing

    @property
    def can_repeat(self) -> bool:
        """Whether to offer its pieces again, beside a ranked run. Any try at a Daily has them."""
        return self.standing is not Standing.RANKED and not self.slot.day

    @property
    def next_run(self) -> str:
        """The other choice. A try at a Daily that has been watched would not be ranked."""
        return "Play the Daily" if self.slot.mode.daily else "New ranked run"

    @property
    def notes(self) -> list[str]:
        facts = self.save.facts
        return titles.notes(facts.standing, facts.attempt, facts.days_late(self.slot))

    @property
    def best(self) -> int | None:
        return self._storage.best(self.save)

    def comparison(self) -> Figure:
        """The readout that the player measures the run by: a pace if there is one, or the best."""
        pace = self._pace.readout(self.run) if self._pace else None
        return pace or Figure(
            id="best", label="Best", value=results.describe(self.run.mode, self.best)
        )

    def follow_run(self) -> None:
        """Show what the rules just did, and store it if a reload must not take it back."""
        run = self.run
        self.view.catch_up(self._clock.now, self._feedback)
        if not self._cheered and self._storage.is_new_best(self.save) and not run.over:
            self._cheered = True
            self._cheer("New best")
        if not self._solved and run.pieces >= (self.save.goal or 0) and not run.over:
            self._solved = True
            self._cheer("Solved")
            self._notices.tell(self.slot.game.solved)
        if self.rewinder:
            self.rewinder.note()
        if run.milestone != self._saved_at and (self.rewinder or not run.over):
            self.keep()

    def _cheer(self, words: str) -> None:
        self.view.call_out(self._clock.now, [words])
        self._feedback.sound("win")
        self._feedback.say(f"{words}.")

    def take_help(self) -> None:
        self.save.facts.take_help(results.result_of(self.run))
        self.keep()

    def rewind(self, rewind: Rewind | None) -> None:
        """With none, a piece was only put back."""
        if rewind and self.rewinder:
            self.rewinder.make(rewind)
        self.view.animations.clear()
        self.controls.release()
        self.keep()

    def keep(self) -> None:
        self._saved_at = self.run.milestone
        self._storage.keep(self.save)
