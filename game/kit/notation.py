"""A text form for positions and replays, which a game shares with other people's programs."""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple

from game.kit.core.replay import Replay
from game.kit.core.start import ModeT, Position
from game.kit.core.thinking import Thinking


class Page(NamedTuple):
    position: Position
    comment: str  # empty if it only gave the queue


class Notation(ABC, Generic[ModeT]):
    """What cannot be read or written raises an InputError that names the cause."""

    @abstractmethod
    def read(self, text: str) -> Thinking[list[Page]]:
        """At least one page, from text as someone pasted it."""

    @abstractmethod
    def write(self, position: Position) -> str: ...

    @abstractmethod
    def write_replay(self, replay: Replay[ModeT]) -> Thinking[str]:
        """A page to a piece."""
