"""A run from a position has no start card, and Retry starts it over at once.

In a puzzle, the solver checks after each piece whether the goal can still be met.
"""

from contextlib import suppress

from game.app.catalogue import editor_of
from game.app.play.cards.final import FinalCard
from game.app.play.flow import Flow
from game.app.play.phases import Phase, Trigger
from game.app.positions.slot_storage import PositionStorage
from game.app.positions.solved import SolvedCard
from game.app.records.progress import Status
from game.app.replays.ended_run import EndedRun
from game.kit.core.messages import gettext, listed
from game.kit.core.thinking import Thinking, UndecidedError

_CHECK = "check"


class PositionFlow(Flow):
    storage: PositionStorage
    _last_progress = (0, False)
    _checked_progress: object = None  # where the solver was last asked

    def open(self) -> None:
        super().open()
        self._last_progress = self._progress
        if puzzle := self.storage.puzzle:
            title = self.storage.progress.title(puzzle.id)
            self.feedback.say(listed(filter(None, [title, self.guide or self.idea])))
        if self.phase is Phase.START:
            self.take(Trigger.GO)

    @property
    def _progress(self) -> tuple[int, bool]:
        """How far the run has come. It falls only when a piece or a hold is taken back."""
        return self.session.run.pieces, self.session.run.committed

    @property
    def guide(self) -> str:
        """A tutorial puzzle's instruction, with the player's own keys filled in."""
        puzzle = self.storage.puzzle
        return self.device.fill_in_keys(self.slot.game, puzzle.guide) if puzzle else ""

    @property
    def idea(self) -> str:
        """What the puzzle's pack teaches, or "" if the puzzle has a guide of its own."""
        puzzle = self.storage.puzzle
        pack = puzzle and not puzzle.guide and self.storage.progress.pack_of(puzzle.id)
        return str(pack.idea) if pack else ""

    def _enter(self, phase: Phase) -> None:
        self.jobs.drop(_CHECK)
        self._checked_progress = None
        super()._enter(phase)

    def play(self) -> None:
        """Do what the card's main button says: resume, open the next puzzle, or retry."""
        if self.phase is Phase.PAUSED:
            self.take(Trigger.GO)
        elif self.phase is Phase.OVER and self.storage.puzzle:
            self.navigator.switch(self.storage.next_address())
        else:
            self.restart()

    def restart(self) -> None:
        """Retry by undoing every move, so that no run is thrown away. An ended run opens anew."""
        if self.phase is Phase.OVER:
            self.open()
        else:
            if self.session.run.begun or self.session.run.tally.presses:
                self.storage.mark_puzzle(Status.TRIED)  # any move uses up the first try
            self.inputs.clear()
            self.session.start_over()
            self.take(Trigger.GO if self.phase is Phase.PAUSED else Trigger.REWIND)

    def react_to_run(self) -> None:
        super().react_to_run()
        if self.phase is not Phase.PLAYING or not self.storage.puzzle:
            return
        if (progress := self._progress) < self._last_progress:
            self.storage.mark_puzzle(Status.TRIED)
        self._last_progress = progress
        if self._checked_progress != progress:
            self._checked_progress = progress
            self.jobs.drop(_CHECK)
            if any(progress):
                self.jobs.start(_CHECK, gettext("Checking"), self._stop_if_unsolvable())

    def _stop_if_unsolvable(self) -> Thinking[None]:
        run = self.session.run
        with suppress(UndecidedError):
            if (yield from editor_of(self.slot.game).coach().solve(run)) is None:
                run.put_back()  # or Undo would take back only the choice of the next piece
                self._get_stuck()

    def _get_stuck(self) -> None:
        self.storage.mark_puzzle(Status.TRIED)
        self.take(Trigger.GET_STUCK)
        self.feedback.sound("lose")
        self.feedback.say(gettext("{why}. Try again, or undo.", why=self.session.defeat_text))

    def _final_card(self, ended_run: EndedRun, new_best: bool) -> FinalCard:
        storage = self.storage
        if not (storage.puzzle and self.session.run.finished):
            return super()._final_card(ended_run, new_best)
        is_first_try = storage.is_first_try
        storage.mark_puzzle(Status.CLEAN if is_first_try else Status.SOLVED)
        self.session.view.celebrate(self.now, gettext("Solved"))
        return SolvedCard(self.session, ended_run, storage, is_first_try=is_first_try)

    def _card_height(self) -> float:
        return 18.5 if self.phase is Phase.STUCK else 20
