"""Chooses the level that a match's bot plays at: its mode's, or the one that its dials set."""

from game.drop.coach.versus.levels import LEVELS, Level
from game.drop.modes import SKILL, SPEED
from game.drop.rules.bot_match import BotMatch


def level_of(match: BotMatch) -> Level:
    if not (dials := match.start.dial_values):
        return LEVELS[match.mode.bot_level - 1]
    level, pace = LEVELS[int(dials[SKILL.name]) - 1], dials[SPEED.name]
    # A bot that is faster than its level needs faster presses too, or it could not keep up.
    interval = round(level.press_interval * min(1, level.pace / pace))
    return level._replace(pace=pace, press_interval=interval)
