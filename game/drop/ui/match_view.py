"""Versus on screen: the player's well, and the rival's beside it."""

from game.drop.rules.bot_match import BotMatch
from game.drop.rules.run import DropRun
from game.drop.ui import art, labels, readouts
from game.drop.ui.labels import Label
from game.drop.ui.rounds_view import Announcer, RoundsView
from game.kit.core.messages import gettext, side_by_side
from game.kit.ui.feedback import Feedback
from game.kit.ui.frame import Layers
from game.kit.ui.geometry import Viewport
from game.kit.ui.preferences import Preferences
from game.kit.ui.words import Figure


def _labels_of(match: BotMatch) -> tuple[Label, Label]:
    """Label both wells if the match has names, or else only the bot's."""
    mode = match.mode
    if match.names or not mode.character:
        ours, theirs = match.names or ("", gettext("Rival"))
        return Label(ours), Label(theirs)
    values = match.start.dial_values
    chosen = [dial.choices[values[dial.name]] for dial in mode.dials]
    note = side_by_side(*chosen) or str(mode.variant_label)
    return Label(""), Label(str(mode.character.name), note, face=mode.name)


class MatchView(RoundsView):
    run: BotMatch

    def __init__(self, run: DropRun, preferences: Preferences) -> None:
        super().__init__(run, preferences)
        self._announcer = Announcer(self.run, self._tell_result)
        self._labels = _labels_of(self.run)

    def arrange(self, viewport: Viewport, buttons: bool) -> None:
        self._rival = self.run.rival.playfield, ""  # `_draw_names` labels it
        super().arrange(viewport, buttons)
        self._rival_layout = self.layout.of_rival()

    def paint(self, layers: Layers) -> None:
        self._draw_names(layers)  # first, so that pieces pass in front of them
        super().paint(layers)
        if layout := self._rival_layout:
            art.draw_shelves(layers.within("rival"), layout, self.run.rival.playfield, self.covered)

    def _draw_names(self, layers: Layers) -> None:
        ours, theirs = self._labels
        layout, rem = self.layout, self.layout.viewport.rem
        if ours.name:
            labels.draw(layers, "label", ours, layout.grid, rem)
        if layout.rival:
            labels.draw(layers, "rival label", theirs, layout.rival, rem)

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
