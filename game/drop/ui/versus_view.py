"""Versus on screen: both wells with their meters, attacks that cross, and the breaks."""

from game.drop.rules.match import READY_MS, Match
from game.drop.rules.news import Attacked, Lock, News, Risen, Round, Threatened
from game.drop.rules.well import RIM, WIDTH
from game.drop.ui import meter, readouts
from game.drop.ui.layout import ROWS, WALL
from game.drop.ui.view import HIGH_STACK, DropView
from game.kit.ui.feedback import Feedback
from game.kit.ui.frame import Layers
from game.kit.ui.geometry import Box, Viewport
from game.kit.ui.picture import Picture
from game.kit.ui.words import Figure, counted

_COUNT_FROM = 3


class VersusView(DropView):
    run: Match
    _was_in_danger = False
    _counted = 0  # the number that last showed before a round

    def arrange(self, viewport: Viewport, buttons: bool) -> None:
        self.show_rival(self.run.rival, self.run.mode.variant_label or "Rival")
        super().arrange(viewport, buttons)

    def readouts(self) -> list[Figure]:
        return readouts.of_match(self.run.duel, self.run.pending, self._is_in_a_round)

    def highlight(self) -> str:
        return f"{self.run.duel.rate} attack a minute"

    @property
    def _is_in_a_round(self) -> bool:
        return not (self.run.over or self.run.break_left)

    @property
    def _is_in_danger(self) -> bool:
        return self.run.well.height + self.run.pending >= HIGH_STACK

    @property
    def _has_piece(self) -> bool:
        return not (self.run.over or self.run.is_decided)

    @property
    def _count(self) -> int:
        return 0 if self.run.is_decided else -(-self.run.break_left * _COUNT_FROM // READY_MS)

    def catch_up(self, now: float, feedback: Feedback) -> None:
        super().catch_up(now, feedback)
        is_in_danger = self._is_in_danger
        if is_in_danger and not self._was_in_danger and self._has_piece:
            feedback.sound("danger")
            feedback.say("Danger.")
        if self._count != self._counted:
            feedback.sound("count" if self._count else "go")
        self._was_in_danger, self._counted = is_in_danger, self._count

    def _show(self, news: News, now: float, feedback: Feedback) -> None:
        super()._show(news, now, feedback)
        match news:
            case Attacked():
                self._show_attack(news, now, feedback)
            case Threatened(rows):
                feedback.sound("threat")
                feedback.say(f"{counted(rows, 'row')} coming.")
            case Risen(rows):
                feedback.sound("garbage")
                feedback.buzz(15 + 8 * rows)
                risen = [Box(0, ROWS - rows, WIDTH, rows)]
                self.animations.glow("lines", now, risen, "danger", 0.5, 400)
            case Round.WON | Round.LOST:
                feedback.sound("level" if news is Round.WON else "lose")
                feedback.say(f"{self._verdict}. {self.run.won} to {self.run.lost}.")
            case Round.DEALT:
                self.animations.clear()
                feedback.say(f"Round {self.run.round + 1}.")

    def _show_landing(self, lock: Lock, now: float) -> None:
        """Where the piece is by now, if garbage has lifted it."""
        following = self.run.news[0] if self.run.news else None
        lift = following.rows if isinstance(following, Risen) else 0
        super()._show_landing(lock._replace(piece=lock.piece.moved(0, lift)), now)

    def _show_attack(self, attack: Attacked, now: float, feedback: Feedback) -> None:
        grid, rival = self.layout.grid, self.layout.rival
        if attack.cancelled:
            feedback.sound("block")
            feedback.say(f"Blocked {attack.cancelled}.")
            rows = min(RIM, attack.cancelled + self.run.pending)
            gone = [Box(-2 * WALL, ROWS - rows, 3 * WALL, min(rows, attack.cancelled))]
            self.animations.glow("blocked", now, gone, "accent", 1, 700)
        start = WIDTH / 2, max(3, ROWS - self.run.well.height - 2)
        if attack.sent and rival:
            feedback.sound("attack", attack.sent // 2)
            feedback.say(f"Sent {attack.sent}.")
            x, y = rival.at(WIDTH / 2, ROWS - 3)
            end = (x - grid.x) / grid.cell, (y - grid.y) / grid.cell
            self.animations.fly(now, f"Sent {attack.sent}", start, end, 1)
        else:
            self.animations.rise(now, f"Blocked {attack.cancelled}", *start)

    @property
    def _verdict(self) -> str:
        return "Round won" if self.run.rival.over else "Round lost"

    def paint(self, layers: Layers) -> None:
        super().paint(layers)
        run, layout = self.run, self.layout
        if self.covered:
            return
        meter.draw(layers, run, layout.grid, layout.viewport.area.x)
        if layout.rival:
            meter.draw(layers, run.rival, layout.rival, layout.viewport.area.x, is_rival=True)
        if run.break_left:
            words = (f"Round {run.round + 1}", str(self._count))
            words = (self._verdict, f"{run.won}–{run.lost}") if run.is_decided else words
            box = layout.grid.box(0.5, 7, WIDTH - 1, 5.5)
            layers.add("break", box, words, lambda picture: _paint_banner(picture, box, *words))


def _paint_banner(picture: Picture, box: Box, title: str, figure: str) -> None:
    x, unit = box.middle[0], box.width / 9
    picture.fill(box, 0.6 * unit, "ink")
    picture.text(title, x, box.y + 1.3 * unit, 1.15 * unit, "board")
    picture.text(figure, x, box.y + 3.6 * unit, 2.4 * unit, "board")
