"""Measures the figures that a bot's start card shows."""

from itertools import count

from game.drop.coach.versus.levels import LEVELS
from tests.support.sparring import under_garbage
from tools.tuning.search import FIRST_UNTUNED_SEED

PIECES_A_GAME = 250


def attack_a_minute(mode, pieces):
    """The level's attack a piece under garbage, over as many games as that takes, at its pace."""
    level, seeds, attack, played = LEVELS[mode.bot_level - 1], count(FIRST_UNTUNED_SEED), 0, 0
    while played < pieces:
        field, _ = under_garbage(level, next(seeds), min(PIECES_A_GAME, pieces - played))
        attack, played = attack + field.attack, played + field.pieces
    return attack / played * level.pace * 60
