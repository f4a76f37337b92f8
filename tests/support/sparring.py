"""The Versus bot through the real rules, with no page: alone against garbage, or level on level."""

from collections import Counter

from game.drop.coach.versus.levels import LEVELS
from game.drop.coach.versus.opponent import BotOpponent
from game.drop.coach.versus.player import Player
from game.drop.modes import MODES, VERSUS
from game.drop.rules.bot_match import BOT_HANDLING, BotMatch
from game.drop.rules.news import Lock
from game.drop.rules.well import WIDTH
from game.kit.core.chance import Chance
from game.kit.core.start import Position, Start
from game.kit.core.thinking import answer

FRAME_MS = 16


def new_match(level=1, seed=0, **position):
    mode = MODES[f"versus-{level}"] if level > 1 else VERSUS
    return BotMatch(Start("drop", mode, seed, Position(**position)))


def under_garbage(level, seed, pieces, think=answer):
    """Four rows fall due every 20 pieces, cannot be cancelled, and rise at a lock with no clear.

    Returns the playfield, and how often each spin ("" for none) cleared each number of lines.
    """
    run, player, holes = BotMatch(Start("drop", VERSUS, seed)), Player(level), Chance(~seed)
    run.set_handling(BOT_HANDLING)
    field, clears, due = run.playfield, Counter(), []
    while field.pieces < pieces and not field.over:
        for press in think(player.presses(field, seed)):
            run.wait(run.time + level.press_interval)
            run.send(press)
        [lock] = [news for news in field.news if isinstance(news, Lock)]
        field.news.clear()
        if lock.cleared:
            clears[lock.award.spin, len(lock.cleared)] += 1
        elif due:
            field.well, due = field.well.raised(due), []
            field.piece = field.well.spawn(field.piece.kind)
            field.over = not field.well.fits(field.piece)
        if field.pieces % 20 == 0:
            due += [holes.below(WIDTH)] * 4
    return field, clears


def play_match(match, level=None, until=lambda match: match.over):
    """The match's own bot is the rival, and thinks in no time. `level` plays the player's side."""
    opponent, player = BotOpponent(match), level and Player(LEVELS[level - 1])
    match.set_handling(BOT_HANDLING)
    due = period = player and round(1000 / LEVELS[level - 1].pace)
    while not (match.over or until(match)):
        while thinking := opponent.act():
            answer(thinking)
        match.wait(match.time + FRAME_MS)
        if player and match.break_left:
            due = match.round_begins + period
        elif player and match.time >= due and not match.over:
            round_ms = match.time - match.round_begins
            for press in answer(player.presses(match.playfield, match.start.seed, round_ms)):
                match.send(press)
            due += period
    match.record_elapsed_time()
    return match


def is_one_round_over(match):
    return match.player.rounds_won + match.rival.rounds_won > 0
