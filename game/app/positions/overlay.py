"""Around a puzzle's board, the words also give its title and what it teaches."""

from game.app.play.overlay import Overlay
from game.app.positions.flow import PositionFlow
from game.kit.core.goal import Goal
from game.kit.core.messages import gettext

_PUZZLES_WITH_TIPS = 3  # tips stop once this many puzzles are solved


class PositionOverlay(Overlay):
    flow: PositionFlow
    title = idea = ""  # the puzzle's
    _is_first_try = False

    def update(self) -> None:
        storage = self.flow.storage
        self.title = storage.progress.title(storage.puzzle.id) if storage.puzzle else ""
        self._is_first_try, self.idea = storage.is_first_try, self.flow.idea
        super().update()

    def _notes(self) -> list[str]:
        if not self.title:
            return super()._notes()
        return [self.title, gettext("first try")] if self._is_first_try else [self.title]

    def _goal_words(self, goal: Goal) -> tuple[str, str]:
        words, note = super()._goal_words(goal)
        return self.flow.guide or words, note or self.idea

    def _tip(self) -> str | None:
        """Give tips to newcomers only. Puzzles are too short for one ever to count as read."""
        progress = self.flow.storage.progress
        if self.flow.session.run.goal and not self.flow.guide:
            is_new = progress.count([*progress.marks]) < _PUZZLES_WITH_TIPS
            return super()._tip() if is_new else None
        return super()._tip()
