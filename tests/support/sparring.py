"""The Versus bot through the real rules, with no page: alone against garbage, or level on level."""

from collections import Counter

from game.drop.coach.versus.levels import LEVELS
from game.drop.coach.versus.opponent import BotOpponent
from game.drop.coach.versus.player import Player
from game.drop.modes import MODES, VERSUS
from game.drop.rules.match import RIVAL_HANDLING, Match
from game.drop.rules.news import Lock
from game.drop.rules.side import Side
from game.drop.rules.well import WIDTH
from game.kit.core.chance import Chance
from game.kit.core.start import Position, Start
from game.kit.core.thinking import answer

FRAME_MS = 16


def new_match(level=1, seed=0, **position):
    mode = MODES[f"versus-{level}"] if level > 1 else VERSUS
    return Match(Start("drop", mode, seed, Position(**position)))


def under_garbage(level, seed, pieces, think=answer):
    """Four rows fall due every 20 pieces, cannot be cancelled, and rise at a lock with no clear.

    Returns the side, and how often each spin ("" for none) cleared each number of lines.
    """
    side, player, holes = Side(Start("drop", VERSUS, seed)), Player(level), Chance(~seed)
    side.set_handling(RIVAL_HANDLING)
    clears, due = Counter(), []
    while side.pieces < pieces and not side.over:
        for press in think(player.presses(side)):
            side.wait(side.time + level.gap)
            side.send(press)
        [lock] = [it for it in side.news if isinstance(it, Lock)]
        side.news.clear()
        if lock.cleared:
            clears[lock.award.spin, len(lock.cleared)] += 1
        elif due:
            side.well, due = side.well.raised(due), []
            side.piece = side.piece.appearing(side.piece.kind)
            side.over = not side.well.fits(side.piece)
            side.piece = side.piece.moved(0, -side.well.room_below(side.piece, 1))
        due += [holes.below(WIDTH)] * 4 if side.pieces % 20 == 0 else []
    return side, clears


def play_match(match, level=None, until=lambda match: match.over):
    """The match's own bot is the rival, and thinks in no time. `level` plays the player's side."""
    opponent, player = BotOpponent(match), level and Player(LEVELS[level - 1])
    match.set_handling(RIVAL_HANDLING)
    due = period = player and round(1000 / LEVELS[level - 1].pace)
    while not (match.over or until(match)):
        while thinking := opponent.act():
            answer(thinking)
        match.wait(match.time + FRAME_MS)
        if player and match.break_left:
            due = match.round_begins + period
        elif player and match.time >= due and not match.over:
            for press in answer(player.presses(match, match.time - match.round_begins)):
                match.send(press)
            due += period
    match.record_elapsed_time()
    return match


def is_one_round_over(match):
    return match.won + match.lost > 0
