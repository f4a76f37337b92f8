"""The bot as the rival in a match. It thinks between frames, and presses when it is ready."""

from game.drop.coach.versus.choice import level_of
from game.drop.coach.versus.player import Player
from game.drop.rules.bot_match import BotMatch
from game.drop.rules.moves import Tap
from game.kit.core.chance import Chance
from game.kit.core.thinking import Thinking

_CATCHING_UP_MS = 50  # lateness that the next piece makes up: a few frames, but not a long think
_UNEVEN = 20  # percent that a piece's time is over or under the pace


class BotOpponent:
    def __init__(self, match: BotMatch) -> None:
        self._match, self._level = match, level_of(match)
        self._player = Player(self._level)
        self._piece: int | None = None  # the `pieces_spawned` that the next two fields are for
        self._presses: list[Tap] = []  # chosen, but not yet given to the match
        self._due = 0  # the match time at which the piece should lock

    def act(self) -> Thinking[None] | None:
        """Take the bot's turn in a frame. Return the thinking that it needs done, if any.

        It thinks once for each piece, and then waits so that the last press comes when it is due.
        """
        match, rival = self._match, self._match.rival.playfield
        if match.over or match.rival.planned or match.break_left:
            return None
        match.set_rival_interval(self._level.press_interval)
        if self._piece != rival.pieces_spawned:
            self._piece, self._presses = rival.pieces_spawned, []
            uneven = Chance(match.start.seed, rival.pieces).below(2 * _UNEVEN + 1) - _UNEVEN
            period = round(10 * (100 + uneven) / self._level.pace)
            self._due = max(min(self._due, match.time), match.time - _CATCHING_UP_MS) + period
        if not self._presses:
            return self._thinking()
        if match.time + len(self._presses) * match.rival.press_interval >= self._due:
            match.press_for_rival(self._presses)
            self._presses = []
        return None

    def _thinking(self) -> Thinking[None]:
        match = self._match
        self._presses = yield from self._player.presses(
            match.rival.playfield, match.start.seed, match.time - match.round_begins
        )
