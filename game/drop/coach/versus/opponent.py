"""The bot as the rival in a match. It keeps its pace, and thinks as much as that leaves time for.

Python reads no clock, but the match's time moves on with every frame. A choice has a deadline in
that time, so a slow device narrows the search, and a pause costs the bot nothing.
"""

from collections.abc import Iterator

from game.drop.coach.versus.choice import level_of
from game.drop.coach.versus.levels import Level
from game.drop.coach.versus.player import Player
from game.drop.rules.bot_match import BotMatch
from game.drop.rules.moves import Tap
from game.drop.rules.timers import NEVER
from game.kit.core.chance import Chance
from game.kit.core.thinking import Thinking

_CATCHING_UP_MS = 500  # lateness that the next pieces make up: a long route, but not a stall
_UNEVEN = 20  # percent that a piece's time is over or under the pace
_USUAL_TAPS = 5  # for one piece
_LEAST_THINKING = 20  # percent of a piece's time, however late the bot is


class BotOpponent:
    def __init__(self, match: BotMatch, level: Level | None = None) -> None:
        self._match, self._level = match, level or level_of(match)
        self._player = Player(self._level)
        self._piece: int | None = None  # the `pieces_spawned` that the fields below are for
        self._thought: Iterator[float] | None = None
        self._presses: list[Tap] = []  # chosen, but not yet given to the match
        self._due = NEVER  # the match time at which the piece should lock

    def act(self) -> Thinking[None] | None:
        """Take the bot's turn in a frame. Return the thinking that it would like done, if any.

        It chooses once for each piece, and then waits so that the last press comes when it is due.
        """
        match, rival = self._match, self._match.rival
        if match.over or match.break_left:
            return None
        match.set_rival_interval(self._level.press_interval)
        if not rival.planned and self._piece != rival.playfield.pieces_spawned:
            self._begin_piece()
        elif self._presses and match.time + len(self._presses) * rival.press_interval >= self._due:
            match.press_for_rival(self._presses)
            self._piece, self._presses = None, []
        return self._thinking() if self._thought else None

    def _begin_piece(self) -> None:
        match, field, now = self._match, self._match.rival.playfield, self._match.time
        uneven = Chance(match.start.seed, field.pieces).below(2 * _UNEVEN + 1) - _UNEVEN
        period = round(10 * (100 + uneven) / self._level.pace)
        self._due = max(min(self._due, now), now - _CATCHING_UP_MS, match.round_begins) + period
        spare_ms = self._due - now - _USUAL_TAPS * self._level.press_interval
        self._piece, self._presses = field.pieces_spawned, []
        self._thought = self._choose(now, max(spare_ms, period * _LEAST_THINKING / 100))

    def _choose(self, began: int, ms: float) -> Thinking[None]:
        """Choose the presses in that time, and think ahead while they wait and are made."""
        match = self._match
        self._presses = yield from self._player.presses(
            match.rival.playfield,
            match.start.seed,
            began - match.round_begins,
            lambda: (match.time - began) / ms,
        )
        yield from self._player.ponder()

    def _thinking(self) -> Thinking[None]:
        """Go on with the latest thought, which a new piece may replace between two slices."""
        while self._thought and (progress := next(self._thought, None)) is not None:
            yield progress
        self._thought = None
