"""Around a puzzle's board, the words also give its title and what it teaches."""

from game.app.play.overlay import Overlay
from game.app.positions.flow import PositionFlow
from game.kit.core.goal import Goal

_PUZZLES_WITH_HINTS = 3  # first-time hints stop once this many puzzles are solved


class PositionOverlay(Overlay):
    flow: PositionFlow
    title = idea = ""  # the puzzle's
    _is_first_try = False

    def update(self) -> None:
        super().update()
        storage = self.flow.storage
        self.title = storage.progress.title(storage.puzzle.id) if storage.puzzle else ""
        self._is_first_try, self.idea = storage.is_first_try, self.flow.idea

    def _notes(self) -> list[str]:
        if not self.title:
            return super()._notes()
        return [self.title, "first try"] if self._is_first_try else [self.title]

    def _goal_words(self, goal: Goal) -> tuple[str, str]:
        words, note = super()._goal_words(goal)
        return self.flow.guide or words, note or self.idea

    def _first_time_hint(self) -> str | None:
        """Show hints to newcomers only. Puzzles are too short for one ever to count as read."""
        progress, view = self.flow.storage.progress, self.flow.session.view
        if self.flow.session.run.goal:
            if progress.count([*progress.marks]) >= _PUZZLES_WITH_HINTS and not self.flow.guide:
                return None
            if (goal_box := view.goal_box()) and goal_box.meets(view.hint_box()):
                return None
        return super()._first_time_hint()
