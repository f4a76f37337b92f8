"""One well of a match on screen: the usual view, with a banner between the rounds."""

from abc import abstractmethod
from collections.abc import Callable, Iterator

from game.drop.rules.match import READY_MS, Match
from game.drop.rules.news import News, RoundDealt
from game.drop.ui import sky
from game.drop.ui.view import DropView
from game.kit.core.messages import gettext
from game.kit.ui.feedback import Feedback
from game.kit.ui.frame import Layers
from game.kit.ui.geometry import Box, clear_of
from game.kit.ui.picture import Picture
from game.kit.ui.rooms import HeightAt, Room

_COUNT_FROM = 3


def _count(match: Match) -> int:
    """Return the number that shows in the countdown to a round, or 0."""
    if match.round_is_decided:
        return 0
    return (match.break_left * _COUNT_FROM + READY_MS - 1) // READY_MS  # rounded up


def _round_name(match: Match) -> str:
    return gettext("Round {number}", number=match.round + 1)


class Announcer:
    """Gives the sounds and words between the rounds. The final card tells of the last round."""

    def __init__(self, match: Match, tell_result: Callable[[Feedback], None]) -> None:
        self._match, self._tell_result = match, tell_result
        self._rounds_ended, self._round, self._count = match.rounds_ended, match.round, 0

    def catch_up(self, feedback: Feedback) -> None:
        match = self._match
        if match.break_left and match.round_is_decided and self._rounds_ended != match.rounds_ended:
            self._tell_result(feedback)
        if match.break_left and self._round != match.round:
            feedback.say(_round_name(match))
        if (count := _count(match)) != self._count:
            feedback.sound("count" if count else "go")
        self._rounds_ended, self._round, self._count = match.rounds_ended, match.round, count


class RoundsView(DropView):
    run: Match

    @property
    def _has_piece(self) -> bool:
        return not (self.run.over or self.run.round_is_decided or self._field.over)

    @abstractmethod
    def _result(self) -> str:
        """Return the banner's words for a round that has ended."""

    @property
    def _banner_box(self) -> Box | None:
        """Between rounds, a place above the stack if there is one."""
        if not self.run.break_left or self.covered or self.is_counting_down:
            return None
        area = clear_of(self._in_use(), sky.BANNERS)
        return self.layout.grid.box(*area) if area else self._spare_banner_box

    @property
    def _spare_banner_box(self) -> Box:
        return self.layout.stats

    def rooms(self, height_at: HeightAt) -> Iterator[Room]:
        """Leave the sky to the banner."""
        return iter(()) if self._banner_box else super().rooms(height_at)

    def _show(self, news: News, now: float, feedback: Feedback) -> None:
        super()._show(news, now, feedback)
        if isinstance(news, RoundDealt):
            self.animations.clear()

    def paint(self, layers: Layers) -> None:
        super().paint(layers)
        run = self.run
        if box := self._banner_box:
            words = _round_name(run), str(_count(run))
            if run.round_is_decided:
                words = self._result(), f"{run.duel.won}–{run.duel.lost}"
            layers.add("break", box, words, lambda picture: _paint_banner(picture, box, *words))


def _paint_banner(picture: Picture, box: Box, title: str, figure: str) -> None:
    (x, y), unit = box.middle, min(box.width / 8, box.height / 4.4)
    picture.fill(box, 0.6 * unit, "ink")
    picture.text(title, x, y - 1.25 * unit, 1.15 * unit, "board")
    picture.text(figure, x, y + 0.85 * unit, 2.3 * unit, "board")
