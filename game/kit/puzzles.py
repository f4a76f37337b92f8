"""A puzzle is a position with a goal and an id. Puzzles come in packs."""

from functools import cache
from typing import NamedTuple

from game.kit.core.start import Position


class Pack(NamedTuple):
    """A game's first pack is its tutorial. Players' progress stores the ids, so none may change."""

    id: str  # it begins with the game's name
    title: str
    idea: str  # what it teaches
    size: int

    @property
    @cache  # noqa: B019 (packs live as long as the program)
    def puzzle_ids(self) -> list[str]:
        return [f"{self.id}-{number}" for number in range(1, self.size + 1)]


class Puzzle(NamedTuple):
    id: str
    position: Position
    guide: str = ""  # what a tutorial says; "{undo}" is shown as the key for that action
