"""Around a puzzle's board, the words also give its title and what it teaches."""

from game.app.play.overlay import Overlay
from game.app.positions.flow import PositionFlow
from game.kit.core.goal import Goal
from game.kit.core.messages import gettext

_PUZZLES_WITH_TIPS = 3  # tips stop once this many puzzles are solved


class PositionOverlay(Overlay):
    flow: PositionFlow
    title = idea = _guide = ""  # the puzzle's
    _is_first_try = False

    def update(self) -> None:
        storage = self.flow.storage
        if storage.puzzle and not self.title:
            self.title, self.idea = storage.progress.title(storage.puzzle.id), self.flow.idea
        self._guide = self._with_keys(storage.puzzle.guide) if storage.puzzle else ""
        self._is_first_try = storage.is_first_try
        super().update()

    def _notes(self) -> list[str]:
        if not self.title:
            return super()._notes()
        return [self.title, gettext("first try")] if self._is_first_try else [self.title]

    def _goal_words(self, goal: Goal) -> tuple[str, str]:
        words, note = super()._goal_words(goal)
        return self._guide or words, note or self.idea

    def _tip(self) -> str | None:
        """Give tips to newcomers only. Puzzles are too short for one ever to count as read."""
        progress, view = self.flow.storage.progress, self.flow.session.view
        if self._guide:
            is_wanted = not view.guides_name_controls
        else:
            is_wanted = not view.run.goal or progress.count([*progress.marks]) < _PUZZLES_WITH_TIPS
        return super()._tip() if is_wanted else None
