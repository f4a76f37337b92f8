"""This is the list of games, and the only module of the app that names them."""

from typing import cast

from game.doku.entry import BlockDoku
from game.drop.entry import BlockDrop
from game.kit.core.run import Run
from game.kit.core.start import Mode
from game.kit.core.validation import InputError, quote
from game.kit.features import HasEditor
from game.kit.game import SomeGame

# The cast is safe because the app hands each game only that game's own modes and runs.
GAMES = {game.name: game for game in cast("list[SomeGame]", [BlockDoku(), BlockDrop()])}
DESCRIPTION = "Two block games, BlockDoku and Block Drop, for keyboard, mouse and touch."


def game_at(name: str) -> SomeGame:
    if name not in GAMES:
        raise InputError(f"there is no page or game called {quote(name)}")
    return GAMES[name]


def editor_of(game: SomeGame) -> HasEditor[Run]:
    if not isinstance(game, HasEditor):
        raise InputError(f"{game.title} has no positions")
    return game


def mode_at(address: str) -> tuple[SomeGame, Mode]:
    """Return the game and mode at `game/mode`. A bare `game` means its first mode."""
    name, _, mode_name = address.strip("/").partition("/")
    game = game_at(name)
    mode = game.modes.get(mode_name or next(iter(game.modes)))
    if not mode:
        raise InputError(f"{game.title} has no mode called {quote(mode_name)}")
    return game, mode
