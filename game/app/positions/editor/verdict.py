"""The verdict says whether the draft can be played, and whether its goal can be met."""

from game.app.catalogue import editor_of
from game.app.jobs import Jobs
from game.kit.core.run import Run
from game.kit.core.start import Mode, Start
from game.kit.core.thinking import Thinking, UndecidedError
from game.kit.game import SomeGame
from game.kit.ui.words import Tone

_JOB = "verdict"


class Verdict:
    def __init__(self, game: SomeGame, jobs: Jobs) -> None:
        self._game, self._jobs = game, jobs
        self.words = ""
        self.tone: Tone | None = None
        self.can_play = False

    def judge(self, start: Start[Mode]) -> None:
        """Work out the verdict for a new position. A goal is left to the solver, as a job."""
        self._jobs.drop(_JOB)
        position, self.tone, self.can_play = start.position, None, False
        if position.goal and not (position.queue or position.hold):
            self.words = "A goal needs pieces. Add some below."
        elif (run := self._game.new_run(start)).over:
            self.words, self.tone = "There is no room for the first piece.", "poor"
        elif not position.goal:
            self.words, self.can_play = "Free play, with no goal.", True
        else:
            self.words, self.can_play = "Solving…", True
            self._jobs.start(_JOB, "Solving", self._solve(run), cancelled=self._give_up)

    def _solve(self, run: Run) -> Thinking[None]:
        try:
            moves = yield from editor_of(self._game).coach().solve(run)
        except UndecidedError:
            self.words = "Not known: this is past the solver’s limit."
        else:
            self.words = f"The goal {'cannot' if moves is None else 'can'} be met."
            self.tone = "poor" if moves is None else "good"

    def _give_up(self) -> None:
        self.words = "Not known: you stopped the solver."
