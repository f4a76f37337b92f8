"""A puzzle is a position with a goal and an id. Puzzles come in packs."""

from functools import cache
from typing import NamedTuple

from game.kit.core.messages import Text, lazy_gettext
from game.kit.core.start import Position

TUTORIAL = lazy_gettext("Learn to play")
# Translators: How hard a pack of puzzles is.
EASY, MEDIUM, HARD = lazy_gettext("Easy"), lazy_gettext("Medium"), lazy_gettext("Hard")


class Pack(NamedTuple):
    """A game's first pack is its tutorial. Players' progress stores the ids, so none may change."""

    id: str  # it begins with the game's name
    title: Text
    difficulty: Text
    idea: Text  # what it teaches
    # The numbers that end its puzzles' ids, easiest first. Players see only the places in this.
    order: tuple[int, ...]
    # In a tutorial, what each puzzle says, in that order. "{undo}" is shown as that action's key.
    guides: tuple[Text, ...] = ()

    @property
    def size(self) -> int:
        return len(self.order)

    @property
    @cache  # noqa: B019 (packs live as long as the program)
    def puzzle_ids(self) -> list[str]:
        """The ids, in playing order."""
        return [f"{self.id}-{number}" for number in self.order]

    def guide_of(self, puzzle: str) -> str:
        return str(self.guides[self.puzzle_ids.index(puzzle)]) if self.guides else ""


class Puzzle(NamedTuple):
    id: str
    position: Position
    guide: str = ""
