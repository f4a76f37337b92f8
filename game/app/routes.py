"""What each address (the part after `#`) opens."""

from typing import NamedTuple

from game.app.catalogue import GAMES
from game.kit.fields import InputError, quote
from game.kit.game import Game
from game.kit.run import Mode


class Table(NamedTuple):
    """A place to play: one mode of one game, which holds at most one run."""

    game: Game
    mode: Mode

    @property
    def address(self) -> str:
        return f"{self.game.name}/{self.mode.name}"

    @property
    def title(self) -> str:
        return f"{self.game.title} {self.mode.title}"


def game_at(name: str) -> Game:
    if name not in GAMES:
        raise InputError(f"there is no page or game called {quote(name)}")
    return GAMES[name]


def table_at(address: str) -> Table:
    """`game/mode`, or `game` alone for its first mode."""
    name, _, mode_name = address.strip("/").partition("/")
    game = game_at(name)
    mode = game.modes.get(mode_name or next(iter(game.modes)))
    if not mode:
        raise InputError(f"{game.title} has no mode called {quote(mode_name)}")
    return Table(game, mode)
