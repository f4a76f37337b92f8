"""The verdict says whether the draft can be played, and whether its goal can be met."""

from game.app.catalogue import editor_of
from game.app.jobs import Jobs
from game.kit.core.messages import gettext
from game.kit.core.run import Run
from game.kit.core.start import Mode, Start
from game.kit.core.thinking import Thinking, UndecidedError, at_most
from game.kit.game import SomeGame
from game.kit.ui.words import Tone

_JOB = "verdict"
# With more pieces than this, a search that finds nothing soon would take minutes to give up.
_MANY_PIECES = 15
_SLICES_FOR_MANY_PIECES = 1500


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
            self.words = gettext("Add some pieces for this goal.")
        elif (run := self._game.new_run(start)).over:
            self.words, self.tone = gettext("There is no room for the first piece."), "poor"
        elif not position.goal:
            self.words, self.can_play = gettext("Ready to play, with no goal."), True
            if start.mode.custom_rules:
                self.words = gettext("Your game will start from this board.")
        else:
            self.words, self.can_play = gettext("Can it be solved? Checking…"), True
            self._jobs.start(_JOB, gettext("Checking"), self._solve(run), cancelled=self._give_up)

    def _solve(self, run: Run) -> Thinking[None]:
        solving = editor_of(self._game).coach().solve(run)
        has_many_pieces = len(run.start.position.queue) > _MANY_PIECES
        if has_many_pieces:
            solving = at_most(_SLICES_FOR_MANY_PIECES, solving)
        try:
            moves = yield from solving
        except UndecidedError:
            self.words = gettext("This is too hard to check.")
            if has_many_pieces:
                self.words = gettext("This has too many pieces to check. You can still play it.")
        else:
            if moves is None:
                self.words, self.tone = gettext("This cannot be solved."), "poor"
            else:
                self.words, self.tone = gettext("This can be solved."), "good"

    def _give_up(self) -> None:
        self.words = gettext("You stopped the check.")
