"""A match on screen: the usual view, the rival's well, and a banner between the rounds."""

from collections.abc import Iterator

from game.drop.rules.bot_match import BotMatch
from game.drop.rules.match import READY_MS
from game.drop.rules.news import News, RoundDealt, RoundEnded
from game.drop.ui import readouts, sky
from game.drop.ui.view import DropView
from game.kit.core.messages import gettext
from game.kit.ui.feedback import Feedback
from game.kit.ui.frame import Layers
from game.kit.ui.geometry import Box, Viewport, clear_of
from game.kit.ui.picture import Picture
from game.kit.ui.rooms import HeightAt, Room
from game.kit.ui.words import Figure

_COUNT_FROM = 3


class MatchView(DropView):
    run: BotMatch
    _last_count = 0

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
        return gettext("Round won") if self.run.rival.playfield.over else gettext("Round lost")

    @property
    def _banner_box(self) -> Box | None:
        """Between rounds, a place above the stack or else that of the readouts."""
        if not self.run.break_left or self.covered or self.is_counting_down:
            return None
        area = clear_of(self._in_use(), sky.BANNERS)
        return self.layout.grid.box(*area) if area else self.layout.stats

    def rooms(self, height_at: HeightAt) -> Iterator[Room]:
        """Leave the sky to the banner."""
        return iter(()) if self._banner_box else super().rooms(height_at)

    def catch_up(self, now: float, feedback: Feedback) -> None:
        super().catch_up(now, feedback)
        if (count := self._count) != self._last_count:
            feedback.sound("count" if count else "go")
            self._last_count = count

    def _show(self, news: News, now: float, feedback: Feedback) -> None:
        """Also announce each deal and each round's result. The final card has the last round's."""
        super()._show(news, now, feedback)
        if isinstance(news, RoundDealt):
            self.animations.clear()
            feedback.say(gettext("Round {number}", number=self.run.round + 1))
        elif isinstance(news, RoundEnded):
            feedback.sound("level" if news.is_won else "lose")
            won, lost = self.run.duel.won, self.run.duel.lost
            if news.is_won:
                feedback.say(gettext("Round won. {won} to {lost}.", won=won, lost=lost))
            else:
                feedback.say(gettext("Round lost. {won} to {lost}.", won=won, lost=lost))

    def paint(self, layers: Layers) -> None:
        super().paint(layers)
        run = self.run
        if box := self._banner_box:
            words = gettext("Round {number}", number=run.round + 1), str(self._count)
            if run.round_is_decided:
                words = self._result, f"{run.duel.won}–{run.duel.lost}"
            layers.add("break", box, words, lambda picture: _paint_banner(picture, box, *words))


def _paint_banner(picture: Picture, box: Box, title: str, figure: str) -> None:
    (x, y), unit = box.middle, min(box.width / 8, box.height / 4.4)
    picture.fill(box, 0.6 * unit, "ink")
    picture.text(title, x, y - 1.25 * unit, 1.15 * unit, "board")
    picture.text(figure, x, y + 0.85 * unit, 2.3 * unit, "board")
