"""Versus on screen: the player's well, and the rival's beside it."""

from game.drop.rules.bot_match import BotMatch
from game.drop.rules.run import DropRun
from game.drop.ui import readouts
from game.drop.ui.rounds_view import Announcer, RoundsView
from game.kit.core.messages import gettext
from game.kit.ui.feedback import Feedback
from game.kit.ui.geometry import Viewport
from game.kit.ui.preferences import Preferences
from game.kit.ui.words import Figure


class MatchView(RoundsView):
    run: BotMatch

    def __init__(self, run: DropRun, preferences: Preferences) -> None:
        super().__init__(run, preferences)
        self._announcer = Announcer(self.run, self._tell_result)

    def arrange(self, viewport: Viewport, buttons: bool) -> None:
        label = gettext("Bot") if self.run.mode.variant_label else gettext("Rival")
        self._rival = self.run.rival.playfield, label
        super().arrange(viewport, buttons)

    def readouts(self) -> list[Figure]:
        if self._banner_box == self.layout.stats:
            return []
        is_in_a_round = not (self.run.over or self.run.break_left)
        return readouts.of_match(self.run.duel, self._field.garbage.rows, is_in_a_round)

    def highlight(self) -> str:
        return gettext("{rate} rows of attack per minute", rate=self.run.duel.rate)

    @property
    def _round_is_won(self) -> bool:
        return self.run.round_winner is self.run.player

    def _result(self) -> str:
        return gettext("Round won") if self._round_is_won else gettext("Round lost")

    def catch_up(self, now: float, feedback: Feedback) -> None:
        super().catch_up(now, feedback)
        self._announcer.catch_up(feedback)

    def _tell_result(self, feedback: Feedback) -> None:
        feedback.sound("level" if self._round_is_won else "lose")
        won, lost = self.run.rounds_won
        if self._round_is_won:
            feedback.say(gettext("Round won. {won} to {lost}.", won=won, lost=lost))
        else:
            feedback.say(gettext("Round lost. {won} to {lost}.", won=won, lost=lost))
