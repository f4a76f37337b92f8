"""This final card shows when a puzzle is solved."""

from game.app.navigation import Route
from game.app.play.cards.final import FinalCard, FinalValues
from game.app.play.session import Session
from game.app.positions.slot_storage import PositionStorage
from game.app.records.progress import Status
from game.app.replays import ended_run
from game.app.replays.ended_run import EndedRun
from game.kit.core.messages import gettext, sentences
from game.kit.ui.events import Button
from game.kit.ui.frame import Frame
from game.kit.ui.page import Values


class SolvedValues(Values):
    is_solved: bool
    offers_puzzles: bool


class SolvedCard(FinalCard):
    def __init__(
        self, session: Session, ended: EndedRun, storage: PositionStorage, is_first_try: bool
    ) -> None:
        self._storage, self._is_first_try = storage, is_first_try
        self._puzzle = storage.puzzle.id if storage.puzzle else ""
        self._note = self._note_on_progress()
        ended.result, ended.notes = gettext("Solved"), []
        super().__init__(session, ended, new_best=False)

    def _headline(self) -> str:
        return self._storage.progress.title(self._puzzle)

    def _values(self) -> FinalValues:
        game, values = self._storage.slot.game, super()._values()
        values["can_edit_again"] = False
        values["badge"] = gettext("First try") if self._is_first_try else None
        values["play_again"] = self._next_label()
        if self._storage.ends_the_tutorial:
            values["next_step"] = gettext("Play {game}", game=game.title)
            values["next_step_address"] = f"#{game.name}/{game.main_modes[0].name}"
        return values

    def _next_label(self) -> str:
        page, _, puzzle = self._storage.next_address().partition("/")
        if page == Route.PUZZLES:
            return gettext("All puzzles")
        is_lesson = self._storage.progress.is_lesson(puzzle)
        return gettext("Next lesson") if is_lesson else gettext("Next puzzle")

    def _note_on_progress(self) -> str:
        progress = self._storage.progress
        if self._storage.ends_the_tutorial:
            return gettext("That was the last lesson. Well done!")
        if pack := progress.pack_of(self._puzzle):
            solved = progress.count(pack.puzzle_ids)
            return gettext("You have solved {solved} of {total}.", solved=solved, total=pack.size)
        if progress.status(self._puzzle) is Status.CLEAN:
            return gettext("Well done! This puzzle will not come back.")
        return gettext("This puzzle comes back each day, until you solve it on the first try.")

    def _sentence(self) -> str:
        return self._note

    @property
    def _has_sentence(self) -> bool:
        return True

    def _say_sentence(self) -> None:
        """Do nothing, as `announce` has said it."""

    def announce(self) -> None:
        how = gettext("Solved on the first try.") if self._is_first_try else gettext("Solved.")
        self._session.announce("win", sentences(how, self._note))

    def click(self, button: Button) -> None:
        if button.action != ended_run.Do.SHARE:  # `PositionCommands` shares the puzzle instead
            super().click(button)

    def draw(self, frame: Frame) -> None:
        super().draw(frame)
        frame.show(SolvedValues(is_solved=True, offers_puzzles=not self._page["next_step"]))
