"""A match on screen: the usual view, the rival's well, and a banner between the rounds."""

from game.drop.rules.match import READY_MS, Match
from game.drop.rules.news import News, Round
from game.drop.rules.well import WIDTH
from game.drop.ui import readouts
from game.drop.ui.view import DropView
from game.kit.ui.feedback import Feedback
from game.kit.ui.frame import Layers
from game.kit.ui.geometry import Box, Viewport
from game.kit.ui.picture import Picture
from game.kit.ui.words import Figure

_COUNT_FROM = 3


class MatchView(DropView):
    run: Match
    _last_count = 0

    def arrange(self, viewport: Viewport, buttons: bool) -> None:
        self._rival = self.run.rival.playfield, str(self.run.mode.variant_label or "Rival")
        super().arrange(viewport, buttons)

    def readouts(self) -> list[Figure]:
        is_in_a_round = not (self.run.over or self.run.break_left)
        return readouts.of_match(self.run.duel, self._field.garbage.rows, is_in_a_round)

    def highlight(self) -> str:
        return f"{self.run.duel.rate} APM"

    @property
    def _has_piece(self) -> bool:
        return not (self.run.over or self.run.round_is_decided)

    @property
    def _count(self) -> int:
        """The number that shows in the countdown to a round, or 0."""
        if self.run.round_is_decided:
            return 0
        return (self.run.break_left * _COUNT_FROM + READY_MS - 1) // READY_MS  # rounded up

    @property
    def _result(self) -> str:
        return "Round won" if self.run.rival.playfield.over else "Round lost"

    def catch_up(self, now: float, feedback: Feedback) -> None:
        super().catch_up(now, feedback)
        if (count := self._count) != self._last_count:
            feedback.sound("count" if count else "go")
            self._last_count = count

    def _show(self, news: News, now: float, feedback: Feedback) -> None:
        """Also announce each deal and each round's result. The final card has the last round's."""
        super()._show(news, now, feedback)
        if news is Round.DEALT:
            self.animations.clear()
            feedback.say(f"Round {self.run.round + 1}.")
        elif isinstance(news, Round):
            feedback.sound("level" if news is Round.WON else "lose")
            feedback.say(f"{self._result}. {self.run.duel.won} to {self.run.duel.lost}.")

    def paint(self, layers: Layers) -> None:
        super().paint(layers)
        run = self.run
        if run.break_left and not self.covered:
            words = f"Round {run.round + 1}", str(self._count)
            if run.round_is_decided:
                words = self._result, f"{run.duel.won}–{run.duel.lost}"
            box = self.layout.grid.box(0.5, 7, WIDTH - 1, 5.5)
            layers.add("break", box, words, lambda picture: _paint_banner(picture, box, *words))


def _paint_banner(picture: Picture, box: Box, title: str, figure: str) -> None:
    x, unit = box.middle[0], box.width / 9
    picture.fill(box, 0.6 * unit, "ink")
    picture.text(title, x, box.y + 1.3 * unit, 1.15 * unit, "board")
    picture.text(figure, x, box.y + 3.6 * unit, 2.4 * unit, "board")
