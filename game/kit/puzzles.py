"""Puzzles, and the packs that they come in."""

from typing import NamedTuple

from game.kit.core.start import Position


class Pack(NamedTuple):
    """A game's first pack is its tutorial. Players' progress holds the ids, so none may change."""

    id: str  # it begins with the game's name
    title: str
    idea: str  # what it teaches
    size: int

    @property
    def puzzle_ids(self) -> list[str]:
        return [f"{self.id}-{number}" for number in range(1, self.size + 1)]


class Puzzle(NamedTuple):
    id: str
    position: Position
    guide: str = ""  # a tutorial's line; `{action}` names that action's key
