"""The games on offer. A new game is a new folder and one more entry here."""

from game.doku.entry import BlockDoku
from game.drop.entry import BlockDrop
from game.kit.game import Game

GAMES: dict[str, Game] = {game.name: game for game in (BlockDoku(), BlockDrop())}
