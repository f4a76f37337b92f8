"""Runs in the page, beside a match against the bot: it keeps the round going, and takes notes."""

from itertools import pairwise

from game.drop.coach.versus.levels import LEVELS
from game.drop.coach.versus.opponent import BotOpponent
from game.drop.rules.well import Well
from game.kit.core.chance import Chance

PLAYERS_WELL = Well.of_garbage(8, Chance(0))


class MatchWatch:
    def __init__(self, shell):
        self._session, self._match = shell.screen.flow.session, shell.screen.run
        self._match.playfield.on_lock = self._rescue_player
        self._match.rival.playfield.on_lock = self._note_lock
        self._jobs = jobs = shell.wiring.jobs
        self._draw, self._think = jobs.draw, jobs.think
        jobs.draw, jobs.think = self._note_frame, self._note_slice
        self.start_again()

    def start_again(self):
        self._locks = []  # the bot's, in ms of play
        self._frames = [[0, 0, False]]  # each one's time, slices, and whether the bot wanted more

    def change_opponent(self, number, **changes):
        level = LEVELS[number - 1]._replace(**changes)
        self._session.rivalry._opponent = BotOpponent(self._match, level)

    def pace(self):
        return 1000 * (len(self._locks) - 1) / (self._locks[-1] - self._locks[0])

    def device(self):
        """The frames in which the bot thought all that it could, as `sparring` takes them."""
        return [
            (next_time - time, slices)
            for (time, slices, wanted_more), (next_time, *_) in pairwise(self._frames[1:])
            if wanted_more
        ]

    def _rescue_player(self, _lock):
        self._match.playfield.well, self._match.playfield.garbage.waiting = PLAYERS_WELL, []

    def _note_lock(self, _lock):
        field = self._match.rival.playfield
        self._locks.append(self._match.duel.time + field.time - self._match.time)
        if field.pieces % 10 == 0:  # garbage voids its plans, which is its hardest case
            field.receive_garbage(2, field.time)

    def _note_frame(self, frame):
        self._frames.append([self._match.time, 0, "rival" in self._jobs])
        self._draw(frame)

    def _note_slice(self):
        wants_more = self._think()
        self._frames[-1][1:] = self._frames[-1][1] + 1, wants_more
        return wants_more
