"""A run from a position. It has no start card and retries at once, and a puzzle tells of a miss."""

from contextlib import suppress

from game.app.play.cards.final import FinalCard
from game.app.play.flow import Flow
from game.app.play.phases import Phase, Trigger
from game.app.positions.slot_storage import PositionStorage
from game.app.positions.solved import SolvedCard
from game.app.records.progress import Status
from game.app.replays.ending import Ending
from game.kit.core.thinking import Thinking, UndecidedError

_CHECK = "check"


class PositionFlow(Flow):
    storage: PositionStorage
    _reached = (0, False)  # the moment of the run as last seen
    _checked: object = None  # the moment of the run that the solver was last asked about

    def open(self) -> None:
        super().open()
        self._reached = self._moment
        if puzzle := self.storage.puzzle:
            title = self.storage.progress.title(puzzle.id)
            self._feedback.say(f"{title}. {self.guide or self.idea}".strip())
        if self.phase is Phase.START:
            self.take(Trigger.GO)

    @property
    def _moment(self) -> tuple[int, bool]:
        """How far the run is. It falls only when a piece or a hold is taken back."""
        return self.session.run.pieces, self.session.run.committed

    @property
    def guide(self) -> str:
        puzzle = self.storage.puzzle
        return self._device.with_keys(self.slot.game, puzzle.guide) if puzzle else ""

    @property
    def idea(self) -> str:
        """That of the puzzle's pack, unless it has a guide of its own."""
        puzzle = self.storage.puzzle
        pack = puzzle and not puzzle.guide and self.storage.progress.pack_of(puzzle.id)
        return pack.idea if pack else ""

    def _enter(self, phase: Phase) -> None:
        self._jobs.drop(_CHECK)
        self._checked = None
        super()._enter(phase)

    def play(self) -> None:
        """What the card's main button does."""
        if self.phase is Phase.PAUSED:
            self.take(Trigger.GO)
        elif self.phase is Phase.OVER and self.storage.puzzle:
            self._navigator.switch(self.storage.next_address())
        else:
            self.restart()

    def restart(self) -> None:
        if self.phase is Phase.OVER:
            self.open()
        else:
            if self.session.run.begun or self.session.run.tally.presses:
                self.storage.note(Status.TRIED)
            self.inputs.clear()
            self.session.start_over()
            self.take(Trigger.GO if self.phase is Phase.PAUSED else Trigger.REWIND)

    def follow_run(self) -> None:
        super().follow_run()
        if self.phase is not Phase.PLAYING or not self.storage.puzzle:
            return
        if (moment := self._moment) < self._reached:
            self.storage.note(Status.TRIED)
        self._reached = moment
        if self._checked != moment:
            self._checked = moment
            self._jobs.drop(_CHECK)
            if any(moment):
                self._jobs.start(_CHECK, "Checking", self._checking())

    def _checking(self) -> Thinking[None]:
        run = self.session.run
        with suppress(UndecidedError):
            if (yield from self.slot.game.coach().solve(run)) is None:
                run.put_back()  # or Undo would take back only the choice of the next piece
                self._get_stuck()

    def _get_stuck(self) -> None:
        self.storage.note(Status.TRIED)
        self.take(Trigger.GET_STUCK)
        self._feedback.sound("lose")
        self._feedback.say(f"{self.session.defeat}. Retry, or undo.")

    def _final_card(self, ending: Ending, new_best: bool) -> FinalCard:
        storage = self.storage
        if not (storage.puzzle and self.session.run.finished):
            return super()._final_card(ending, new_best)
        is_clean = storage.is_first_try
        storage.note(Status.CLEAN if is_clean else Status.SOLVED)
        self.session.view.celebrate(self.now, "Solved")
        return SolvedCard(self._feedback, self.session, ending, storage, is_clean)

    def _card_heights(self) -> tuple[float, float]:
        if self.phase is Phase.STUCK:
            return 19.5, 20.5
        if self.storage.puzzle:
            return (21, 22) if self.storage.ends_the_tutorial else (16, 17)
        return 23.5, 28.5
