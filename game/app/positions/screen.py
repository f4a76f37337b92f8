"""This play screen is for a run from a position or a puzzle. It adds the title and the goal."""

from collections.abc import Iterator

from game.app import titles
from game.app.navigation import Intent, Route
from game.app.play.cards import values as cards
from game.app.play.phases import LIVE, Phase
from game.app.play.screen import PlayScreen
from game.app.positions.commands import Do
from game.app.positions.flow import PositionFlow
from game.app.positions.overlay import PositionOverlay
from game.app.positions.solved import SolvedValues
from game.app.records import library
from game.kit.core.messages import gettext, sentences
from game.kit.core.validation import Json
from game.kit.ui.frame import Frame
from game.kit.ui.page import Seam, Values
from game.kit.ui.words import task


class SetUpValues(Values):
    is_set_up: bool
    has_goal: bool
    puzzles_address: str | None


class MissValues(Values):
    missed: str


class PositionScreen(PlayScreen):
    flow: PositionFlow
    _overlay: PositionOverlay

    @classmethod
    def seams(cls) -> Iterator[Seam]:
        yield Seam(list(Phase), values=(SetUpValues,))
        yield Seam(LIVE, actions=[cards.Do.RESTART])
        yield Seam([Phase.PAUSED], actions=[Do.SOLUTION])
        yield Seam([Phase.STUCK], values=(MissValues,), actions=[cards.Do.PLAY, Do.SOLUTION])
        yield Seam([Phase.OVER], values=(SolvedValues,), actions=[cards.Do.RESTART, cards.Do.EDIT])

    @property
    def permanent_address(self) -> str | None:
        puzzle = self.flow.storage.puzzle
        return library.address_of(puzzle.id) if puzzle else self.slot.address

    def on_intent(self, intent: Intent) -> None:
        """Ignore Launch: the run is already in play, and a stuck one should show why."""

    def draw(self, frame: Frame) -> None:
        super().draw(frame)
        title, game = self._overlay.title, self.slot.game
        frame.show(
            SetUpValues(
                is_set_up=True,
                has_goal=bool(self.run.goal),
                puzzles_address=f"#{Route.PUZZLES}/{game.name}" if title else None,
            )
        )
        if self.flow.phase is Phase.STUCK and (goal := self.run.goal):
            words = gettext("Goal: {goal}.", goal=task(goal, game.goals))
            frame.show(MissValues(missed=sentences(words, self.flow.guide or self._overlay.idea)))
        if title:
            frame.show(titles.Titles(game=game.name, game_title=game.title, mode_title=title))

    def state(self) -> Json:
        puzzle = self.flow.storage.puzzle
        return super().state() | ({"puzzle": puzzle.id} if puzzle else {})
