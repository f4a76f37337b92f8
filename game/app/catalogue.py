"""The games on offer. A new game is a new folder and one more entry here."""

from typing import cast

from game.doku.entry import BlockDoku
from game.drop.entry import BlockDrop
from game.kit.core.start import Mode
from game.kit.core.validation import InputError, quote
from game.kit.game import SomeGame

# Each game takes only its own modes and runs, and the app hands it no others.
GAMES = {game.name: game for game in cast("list[SomeGame]", [BlockDoku(), BlockDrop()])}
DESCRIPTION = "Two block games, BlockDoku and Block Drop, for keyboard, mouse and touch."


def game_at(name: str) -> SomeGame:
    if name not in GAMES:
        raise InputError(f"there is no page or game called {quote(name)}")
    return GAMES[name]


def mode_at(address: str) -> tuple[SomeGame, Mode]:
    """`game/mode`, or `game` alone for its first mode."""
    name, _, mode_name = address.strip("/").partition("/")
    game = game_at(name)
    mode = game.modes.get(mode_name or next(iter(game.modes)))
    if not mode:
        raise InputError(f"{game.title} has no mode called {quote(mode_name)}")
    return game, mode
