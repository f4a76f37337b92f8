"""The Versus bot through the real rules, with no page: alone against garbage, or level on level."""

from collections import Counter
from itertools import cycle, islice

from game.drop.coach.versus.levels import LEVELS, TOP
from game.drop.coach.versus.opponent import BotOpponent
from game.drop.coach.versus.player import Player
from game.drop.modes import MODES, VERSUS
from game.drop.rules.bot_match import BOT_HANDLING, BotMatch
from game.drop.rules.well import WIDTH, Well
from game.kit.core.chance import Chance
from game.kit.core.start import Position, Start
from game.kit.core.thinking import answer

FRAME_MS = 16
# A device is a list of frames that repeats. Each has its ms, and the slices of thinking that fit.
UNHURRIED = [(FRAME_MS, None)]
FASTEST = TOP._replace(pace=5, press_interval=12)  # that a player can ask for


def new_match(level=1, seed=0, **position):
    mode = MODES[f"versus-{level}"] if level > 1 else VERSUS
    return BotMatch(Start("drop", mode, seed, Position(**position)))


def play_on(device, match, opponents, until):
    """Play frame by frame, as the page does. Each opponent has a whole device to itself."""
    for ms, slices in cycle(device):
        for opponent in opponents:
            for _ in islice(opponent.act() or (), slices):
                pass
        match.wait(match.time + ms)
        if match.over or until(match):
            break
    return match


def under_garbage(level, seed, pieces, device=UNHURRIED):
    """Four rows fall due every 20 pieces, cannot be cancelled, and rise at a lock with no clear.

    Returns the playfield, and how often each spin ("" for none) cleared each number of lines.
    """
    match, holes, clears, due = new_match(seed=seed), Chance(~seed), Counter(), []
    field = match.rival.playfield

    def on_lock(lock):
        keep_alive(match.playfield)
        if lock.cleared:
            clears[lock.award.spin, len(lock.cleared)] += 1
        elif due:
            field.well = field.well.raised(due)
            due.clear()
        if field.pieces % 20 == 0:
            due.extend([holes.below(WIDTH)] * 4)

    field.on_lock = on_lock
    play_on(
        device, match, [BotOpponent(match, level)], lambda _: field.over or field.pieces >= pieces
    )
    return field, clears


def keep_alive(field):
    field.well, field.garbage.waiting = Well(), []


class _Mirrored:
    """The match as a bot in the player's seat sees it. Its taps are not kept as moves."""

    def __init__(self, match):
        self._match, self.rival = match, match.player
        match.set_handling(BOT_HANDLING)

    def __getattr__(self, name):
        return getattr(self._match, name)

    def set_rival_interval(self, ms):
        self.rival.press_interval = ms

    def press_for_rival(self, taps):
        self.rival.plan(taps)


def play_round(player, rival, seed, device):
    """One round between two `Level`s, each as it would play on that device."""
    match = new_match(seed=seed)
    opponents = [BotOpponent(_Mirrored(match), player), BotOpponent(match, rival)]
    return play_on(device, match, opponents, is_one_round_over)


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
