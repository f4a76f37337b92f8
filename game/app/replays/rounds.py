"""Shows a duel one round at a time: a table of both sides, and a timeline that opens the replay."""

from bisect import bisect_right
from collections.abc import Callable, Collection
from enum import StrEnum, auto

from game.app.catalogue import GAMES
from game.kit.coach import Round, Side
from game.kit.core.duel import attack_a_minute
from game.kit.core.messages import gettext, ngettext, number, sentences
from game.kit.core.replay import Replay
from game.kit.core.run import Run
from game.kit.core.start import Mode
from game.kit.core.tally import pieces_a_second
from game.kit.core.thinking import Thinking
from game.kit.ui.events import Button, Entry, Event
from game.kit.ui.page import Field, Seam, Values
from game.kit.ui.words import clock

_MOST_POINTS = 200  # in one lane, so that a very long round is no slower to show


class Do(StrEnum):
    ROUND = auto()
    WATCH_MOMENT = auto()


class Choose(StrEnum):
    MOMENT = auto()  # a tap on the timeline, from 0 to 1
    SECOND = auto()  # the slider under it


class RoundButton(Values):
    index: str
    label: str
    is_chosen: str  # for aria-pressed


class FigureRow(Values):
    label: str
    left: str
    right: str


class Lane(Values):
    """One side's part of the timeline. Its paths are SVG, in a square of 100 by 100."""

    name: str
    stack: str
    garbage: str
    cursor: str


class RoundValues(Values):
    round_buttons: list[RoundButton] | None
    round_outcome: str
    left_name: str
    right_name: str
    round_figures: list[FigureRow]
    lanes: list[Lane]
    round_length: str
    last_second: int  # before `second`, which the slider would otherwise clamp
    second: Field
    second_spoken: str
    watch_moment: str


def seam(screens: Collection[str]) -> Seam:
    return Seam(screens, values=(RoundValues,), actions=list(Do), entries=list(Choose))


def panel_of(replay: Replay[Mode], watch: Callable[[int], None]) -> "Thinking[RoundsPanel | None]":
    """Count a duel's rounds. `watch` will be given a time on the run's clock."""
    game = GAMES[replay.start.game]
    rounds = yield from game.coach().rounds(replay)
    return RoundsPanel(rounds, game.new_run(replay.start), watch) if rounds else None


class RoundsPanel:
    def __init__(self, rounds: list[Round], run: Run, watch: Callable[[int], None]) -> None:
        names, bot = run.names, run.mode.character
        self._rounds, self._watch, self._has_names = rounds, watch, bool(names)
        self._names = names or (gettext("You"), str(bot.name) if bot else gettext("Bot"))
        lost = [index for index, each in enumerate(rounds) if each.winner == 1 and not names]
        self._index, self._second = lost[0] if lost else 0, 0
        self.values = self._values()

    def show_round_at(self, time: int) -> None:
        """Choose the round and the second of that time on the run's clock."""
        begun = sum(each.begins <= time for each in self._rounds)
        self._index = max(0, begun - 1)
        second = round((time - self._rounds[self._index].begins) / 1000)
        self._second = min(max(0, second), self._last_second)
        self.values = self._values()

    def handle(self, event: Event) -> None:
        current = self._rounds[self._index]
        match event:
            case Button(action=Do.ROUND, value=index) if int(index) < len(self._rounds):
                self._index, self._second = int(index), 0
            case Entry(name=Choose.SECOND, value=str(second)):
                self._second = min(int(second), self._last_second)
            case Entry(name=Choose.MOMENT, value=str(share)):
                ms = round(float(share) * current.length)
                self._second = round(ms / 1000)
                self._watch(current.begins + ms)
            case Button(action=Do.WATCH_MOMENT):
                self._watch(current.begins + self._ms)
            case _:
                return
        self.values = self._values()

    @property
    def _last_second(self) -> int:
        return (self._rounds[self._index].length + 999) // 1000  # rounded up, to reach the end

    @property
    def _ms(self) -> int:
        return min(1000 * self._second, self._rounds[self._index].length)

    def _values(self) -> RoundValues:
        current, time = self._rounds[self._index], clock(self._ms)
        buttons = [
            RoundButton(
                index=str(index),
                label=gettext("Round {number}", number=index + 1),
                is_chosen="true" if index == self._index else "false",
            )
            for index in range(len(self._rounds))
        ]
        ours, theirs = (_figures(side, current.length) for side in current.sides)
        return RoundValues(
            round_buttons=buttons if len(buttons) > 1 else None,
            round_outcome=self._outcome(current.winner, current.is_decided),
            left_name=self._names[0],
            right_name=self._names[1],
            round_figures=[FigureRow(label=row, left=ours[row], right=theirs[row]) for row in ours],
            lanes=[self._lane(current, seat) for seat in (0, 1)],
            round_length=clock(current.length),
            last_second=self._last_second,
            second=Field(self._second, revision=self._index),
            second_spoken=sentences(f"{time}.", *(self._spoken(current, seat) for seat in (0, 1))),
            watch_moment=gettext("Watch from {time}", time=time),
        )

    def _outcome(self, winner: int | None, is_decided: bool) -> str:
        which = self._index + 1
        if not is_decided:
            return gettext("Round {number} was not finished", number=which)
        if winner is None:
            return gettext("Nobody won round {number}", number=which)
        if self._has_names or winner:
            return gettext("{name} won round {number}", name=self._names[winner], number=which)
        return gettext("You won round {number}", number=which)

    def _lane(self, current: Round, seat: int) -> Lane:
        """Draw the stack from the floor, and the garbage that came for it from the ceiling."""

        def x(ms: int) -> str:
            return f"{100 * ms / max(1, current.length):.1f}"

        def rows(count: int) -> int:
            return min(100, 100 * count // current.top)

        heights = current.sides[seat].heights
        stride = len(heights) // _MOST_POINTS + 1
        shown = [*heights[:-1:stride], heights[-1]]
        steps = "".join(f"H{x(ms)}V{100 - rows(height)}" for ms, height in shown)
        attacks = current.sides[1 - seat].attacks
        return Lane(
            name=self._names[seat],
            stack=f"M0 100{steps}H100V100Z",
            garbage="".join(f"M{x(ms)} 0v{rows(sent)}" for ms, sent in attacks),
            cursor=f"M{x(self._ms)} 0V100" if self._second else "",
        )

    def _spoken(self, current: Round, seat: int) -> str:
        """Say what a lane shows at the slider: the height, and any attack in the last second."""
        heights, name = current.sides[seat].heights, self._names[seat]
        _, height = heights[bisect_right(heights, self._ms, key=lambda each: each[0]) - 1]
        words = ngettext(
            "{name}: {count} row high.", "{name}: {count} rows high.", height, name=name
        )
        since, attacks = 1000 * (self._second - 1), current.sides[seat].attacks
        if sent := sum(rows for ms, rows in attacks if since < ms <= self._ms):
            return sentences(words, ngettext("Sent {count} row.", "Sent {count} rows.", sent))
        return words


def _figures(side: Side, ms: int) -> dict[str, str]:
    """Return one column of the table, by the labels of its rows."""
    return {
        gettext("Attack per minute (APM)"): attack_a_minute(side.attack, ms),
        gettext("Pieces per second (PPS)"): number(pieces_a_second(side.pieces, ms), 2),
        gettext("Attack per piece"): number(side.attack / max(1, side.pieces), 2),
        gettext("Garbage sent"): number(side.sent),
        gettext("Garbage received"): number(side.received),
        gettext("Garbage cancelled"): number(side.attack - side.sent),
        gettext("Longest back-to-back"): number(side.back_to_back),
    }
