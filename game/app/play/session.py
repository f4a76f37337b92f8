"""A session is one run being played: it holds the view, controls and undo, and saves the run."""

from game.app import titles
from game.app.notices import Notices
from game.app.play.rivalry import Rivalry
from game.app.play.slot_storage import SlotStorage
from game.app.play.undo import Rewind, Rewinder
from game.app.storage import results
from game.kit.core.messages import gettext
from game.kit.core.run import EditableRun
from game.kit.core.standing import Standing
from game.kit.core.start import SAME_PIECES
from game.kit.core.thinking import Thinking
from game.kit.core.validation import InputError
from game.kit.ui.feedback import Feedback, Sound
from game.kit.ui.preferences import Preferences
from game.kit.ui.words import Figure, figure
from game.kit.view import ShowsRival


class Session:
    def __init__(
        self, storage: SlotStorage, preferences: Preferences, feedback: Feedback, notices: Notices
    ) -> None:
        self.storage, self.preferences = storage, preferences
        self.feedback, self._notices = feedback, notices
        save = storage.open()
        self.save, self.slot, self.run = save, save.slot, save.run
        self.view, self.controls = save.slot.game.stage(self.run, preferences)
        self.view.is_sparring = save.slot.is_sparring
        self.rewinder = Rewinder(save) if save.slot.has_undo else None
        self.resumed = storage.has_resumed
        self.rival = save.rival or storage.own_best_rival()
        self.rivalry = Rivalry(save, self.rival, preferences)
        rival_run = self.rivalry.rival_run
        if self.rival and rival_run and isinstance(self.view, ShowsRival):
            self.view.show_rival(rival_run, self.rival.label)
        self._saved_at = self._progress if self.resumed else None
        self._best_is_cheered = storage.is_new_best(save) or not storage.best(save)
        self._retry_is_cheered = not save.goal or self.run.pieces >= save.goal

    @property
    def standing(self) -> Standing:
        return self.save.facts.standing

    @property
    def can_repeat(self) -> bool:
        """Whether to offer the same pieces again. Dailies and positions always repeat them."""
        is_ranked = self.standing is Standing.RANKED
        return not (is_ranked or self.has_fixed_pieces or self.slot.mode.two_players)

    @property
    def has_fixed_pieces(self) -> bool:
        return bool(self.slot.day or self.slot.mode.set_up or SAME_PIECES in self.run.start.options)

    @property
    def new_run_label(self) -> str:
        """The label of the button for a fresh run. A Daily's may not be ranked, after help."""
        if not self.slot.mode.is_ranked:
            return gettext("Play again") if self.has_fixed_pieces else gettext("New game")
        return gettext("Play the Daily") if self.slot.mode.daily else gettext("New ranked game")

    @property
    def notes(self) -> list[str]:
        facts = self.save.facts
        return titles.notes(
            self.slot.mode, facts.standing, facts.attempt, facts.days_late(self.slot)
        )

    @property
    def defeat_text(self) -> str:
        """The headline that says why the run is lost."""
        if self.run.goal and not self.run.over:
            return gettext("The goal is now impossible")
        if self.run.goal and isinstance(self.run, EditableRun) and not self.run.pieces_left:
            return gettext("No pieces left")
        if bot := self.run.mode.character:
            return gettext("{name} wins", name=bot.name)
        return gettext("The bot wins") if self.run.mode.duel else str(self.slot.game.defeat)

    @property
    def waits_for_a_press(self) -> bool:
        """Whether the clock must wait: in a match to think, or so no undone piece settles."""
        is_untouched = self.save.presses_at_undo == self.run.tally.presses
        if self.slot.is_sparring:
            return is_untouched and self.run.next_go is None
        return is_untouched and self.run.is_about_to_settle

    @property
    def is_held(self) -> bool:
        """Whether a whole match stands still, so that the player has time to think."""
        return self.slot.is_sparring and self.waits_for_a_press

    def comparison(self) -> Figure | None:
        """Return the readout to measure the run by: the rival's if there is one, or the best."""
        if self.rival and (readout := self.rival.readout(self.run)):
            return readout
        if self.run.goal or self.slot.mode.set_up or self.slot.mode.duel:
            return None
        digits = 1 if self.run.mode.endurance else 3  # that best may be running, like the clock
        best = results.describe(self.run.mode, self.storage.best(self.save), digits)
        is_ours = self.storage.has_passed_best(self.save)
        # Translators: the player's best result. It has little room.
        return figure("best", gettext("Best"), best, "hot" if is_ours else None)

    def react_to_run(self, now: float) -> None:
        """Show what the rules just did, and save it."""
        run = self.run
        self.view.catch_up(now, self.feedback)
        if not self._best_is_cheered and self.storage.is_new_best(self.save) and not run.over:
            self._best_is_cheered = True
            self._cheer(now, gettext("New best"))
        if not self._retry_is_cheered and run.pieces >= (self.save.goal or 0) and not run.over:
            self._retry_is_cheered = True
            self._cheer(now, gettext("Solved"))
            self._notices.tell(str(self.slot.game.solved))
        self.keep_progress()

    def keep_progress(self) -> None:
        """Save the run if it has done something that a reload must not take back."""
        if self._progress != self._saved_at and (self.rewinder or not self.run.over):
            self.keep()

    def _cheer(self, now: float, words: str) -> None:
        self.view.celebrate(now, words)
        self.announce("win", words)

    def announce(self, sound: Sound, words: str) -> None:
        """Mark a big moment with a sound, a vibration, and words for a screen reader."""
        self.feedback.sound(sound)
        self.feedback.buzz(90)
        self.feedback.say(words)

    def take_help(self) -> None:
        """Mark the run as helped, so that it sets no record from here on."""
        self.storage.take_help(self.save)
        if not self.storage.has_ended:
            self.keep()

    def rewinding(self, redo: bool) -> Thinking[bool]:
        """Undo or redo, and return whether anything changed. Undo first puts back a choice."""
        run, rewinder, rewind = self.run, self.rewinder, None
        milestone, put_back = run.milestone, not redo and run.put_back()
        try:
            if rewinder and not put_back:
                rewind = yield from rewinder.plan_redo() if redo else rewinder.plan_undo()
        except InputError as error:
            self._notices.warn_of_bad_moves(error)
        # The plan is void if the player has moved on while it was being made.
        changed = put_back or (rewind is not None and run.milestone == milestone)
        self.feedback.sound("lift" if changed else "refuse")
        if changed:
            self._go_back(rewind)
        return changed

    def start_over(self) -> None:
        """Undo every move of the run."""
        if self.rewinder:
            self.feedback.sound("lift")
            self._go_back(self.rewinder.plan_start_over())

    def _go_back(self, rewind: Rewind | None) -> None:
        if rewind and self.rewinder:
            self.rewinder.apply(rewind)
            self.save.hold_clock()
            if self.slot.is_sparring:  # what the bot had planned was for a board that is now undone
                self.rivalry = Rivalry(self.save, self.rival, self.preferences)
        self.view.stop_animations()
        self.controls.release()
        self.keep()

    @property
    def _progress(self) -> object:
        """A value that changes whenever the run must be saved."""
        return self.run.milestone, self.run.arrangement

    def keep(self) -> None:
        """Save the run now."""
        self._saved_at = self._progress
        self.storage.keep(self.save)
