"""One run in the player's hands: its view and controls, undo, and when it is saved."""

from game.app import titles
from game.app.days import Clock
from game.app.notices import Notices
from game.app.play.rivalry import Rivalry
from game.app.play.slot_storage import SlotStorage
from game.app.play.undo import Rewind, Rewinder
from game.app.storage import results, saves
from game.app.storage.slots import SaveSlot
from game.kit.core.standing import Standing
from game.kit.core.thinking import Thinking
from game.kit.core.validation import InputError
from game.kit.ui.feedback import Feedback
from game.kit.ui.preferences import Preferences
from game.kit.ui.words import Figure, figure


class Session:
    def __init__(
        self,
        storage: SlotStorage,
        preferences: Preferences,
        clock: Clock,
        feedback: Feedback,
        notices: Notices,
        save: saves.Save,
    ) -> None:
        self._storage, self.preferences, self._clock = storage, preferences, clock
        self._feedback, self._notices = feedback, notices
        self.save, self.slot, self.run = save, save.slot, save.run
        self.view, self.controls = save.slot.game.stage(self.run, preferences)
        self.rewinder = Rewinder(save) if save.slot.mode.undo else None
        self.resumed = storage.has_run
        self.pace = save.rival or storage.own_best_pace()
        self.rivalry = Rivalry(save, self.pace, preferences)
        if self.pace and (rival_run := self.rivalry.rival_run):
            self.view.show_rival(rival_run, self.pace.label)
        self._saved_at = self._moment if self.resumed else None
        self._cheered = storage.is_new_best(save) or not storage.best(save)
        self._solved = not save.goal or self.run.pieces >= save.goal

    @property
    def standing(self) -> Standing:
        return self.save.facts.standing

    @property
    def can_repeat(self) -> bool:
        """Whether to offer its pieces again, beside a ranked run. Any try at a Daily has them."""
        has_them_anyway = self.slot.day or self.slot.mode.set_up
        return self.standing is not Standing.RANKED and not has_them_anyway

    @property
    def next_run(self) -> str:
        """The other choice. A try at a Daily that has had help would not be ranked."""
        return "Play the Daily" if self.slot.mode.daily else "New ranked run"

    @property
    def notes(self) -> list[str]:
        facts = self.save.facts
        return titles.notes(
            self.slot.mode, facts.standing, facts.attempt, facts.days_late(self.slot)
        )

    @property
    def defeat(self) -> str:
        """Why the run is lost."""
        if self.run.goal and not self.run.over:
            return "The goal is out of reach"
        return (
            "Out of pieces" if self.run.goal and not self.run.pieces_left else self.slot.game.defeat
        )

    @property
    def waits_for_a_press(self) -> bool:
        """After an undo or a redo, the piece must not settle before the player has touched it."""
        return self.save.presses_at_undo == self.run.tally.presses and self.run.is_about_to_settle

    @property
    def best(self) -> int | None:
        return self._storage.best(self.save)

    def comparison(self) -> Figure | None:
        """The readout that the player measures the run by: a pace if there is one, or the best."""
        if self.pace and (readout := self.pace.readout(self.run)):
            return readout
        if self.run.goal or self.slot.mode.set_up or self.slot.mode.duel:
            return None
        best = results.describe(self.run.mode, self.best)
        is_ours = self._storage.has_passed_best(self.save)
        return figure("best", "Best", best, "hot" if is_ours else None)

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
        if self._moment != self._saved_at and (self.rewinder or not run.over):
            self.keep()

    def _cheer(self, words: str) -> None:
        self.view.celebrate(self._clock.now, words)
        self._feedback.sound("win")
        self._feedback.buzz(90)
        self._feedback.say(f"{words}.")

    @property
    def daily_at_stake(self) -> SaveSlot | None:
        return self._storage.daily_at_stake(self.save)

    def take_help(self) -> None:
        self._storage.take_help(self.save)
        if not self._storage.has_ended:
            self.keep()

    def rewinding(self, redo: bool) -> Thinking[bool]:
        """Undo first puts back a piece that is only held. Returns whether anything changed."""
        run, rewinder, rewind = self.run, self.rewinder, None
        milestone, put_back = run.milestone, not redo and run.put_back()
        try:
            if rewinder and not put_back:
                rewind = yield from rewinder.plan_redo() if redo else rewinder.plan_undo()
        except InputError as error:
            self._notices.warn_of_bad_moves(error)
        changes = put_back or (rewind is not None and run.milestone == milestone)
        self._feedback.sound("lift" if changes else "refuse")
        if changes:
            self._go_back(rewind)
        return changes

    def start_over(self) -> None:
        """Undo all of it."""
        if self.rewinder:
            self._feedback.sound("lift")
            self._go_back(self.rewinder.plan_start_over())

    def _go_back(self, rewind: Rewind | None) -> None:
        if rewind and self.rewinder:
            self.rewinder.make(rewind)
            self.save.presses_at_undo = self.run.tally.presses
        self.view.animations.clear()
        self.controls.release()
        self.keep()

    @property
    def _moment(self) -> object:
        """The run is saved whenever this changes."""
        return self.run.milestone, self.run.arrangement

    def keep(self) -> None:
        self._saved_at = self._moment
        self._storage.keep(self.save)
