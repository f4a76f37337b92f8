"""The trainer on screen: the usual well, with the target and, after a miss, the right keys."""

from game.drop.rules.news import Drilled, News
from game.drop.rules.run import DropRun
from game.drop.rules.trainer import TrainerRun
from game.drop.ui import art
from game.drop.ui.speech import spell
from game.drop.ui.view import DropView
from game.kit.advice import Advice, Sketch
from game.kit.core.messages import gettext
from game.kit.ui.feedback import Feedback


class TrainerView(DropView):
    run: TrainerRun

    def show_rival(self, run: DropRun, label: str) -> None:
        """Show nothing, since a rival's well would always be empty."""

    def mode_advice(self) -> Advice | None:
        run = self.run
        if run.over:
            return None
        target = Sketch(art.on_screen(run.drills[0]), "ink")
        if not run.missed:
            return Advice("", (target,))
        return Advice(gettext("Try again: {keys}", keys=spell(run.right_presses)), (target,))

    def _show(self, news: News, now: float, feedback: Feedback) -> None:
        super()._show(news, now, feedback)
        if isinstance(news, Drilled):
            feedback.sound("refuse" if news.missed else "clear")
