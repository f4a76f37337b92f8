"""The trainer on screen: the usual well, with the target and, after a miss, the right keys."""

from game.drop.rules.news import Drilled, News
from game.drop.rules.trainer import TrainerRun
from game.drop.ui import art
from game.drop.ui.speech import spell
from game.drop.ui.view import LABELS, DropView
from game.kit.advice import Advice, Sketch
from game.kit.ui.feedback import Feedback
from game.kit.ui.words import Figure, clock, labelled


class TrainerView(DropView):
    run: TrainerRun

    def mode_advice(self) -> Advice | None:
        run = self.run
        if run.over:
            return None
        target = Sketch(art.on_screen(run.drills[0]), "ink")
        return Advice(f"Again, with: {spell(run.right_presses)}" * run.missed, (target,))

    def _show(self, news: News, now: float, feedback: Feedback) -> None:
        super()._show(news, now, feedback)
        if isinstance(news, Drilled):
            feedback.sound("refuse" if news.missed else "clear")

    def readouts(self) -> list[Figure]:
        run = self.run
        time, to_go, faults = clock(run.time, 1), str(run.to_go), str(run.faults)
        return labelled(LABELS, time=time, to_go=to_go, faults=faults)

    def summary(self) -> list[Figure]:
        return labelled(LABELS, faults=str(self.run.faults), **self._efficiency())
