"""Planning a hand, for hints and for the Daily's par.

A beam search: each round places one more piece on the most promising boards of the round before,
until it has weighed its budget of positions. So it is narrow on an open board, where little can go
wrong, and wide on a crowded one. Only integers decide, and every platform gets the same plan.
"""

from collections.abc import Iterator, Sequence
from itertools import count
from typing import NamedTuple

from game.doku.board import bits, cleared, full_lines
from game.doku.outlook import Weights, worth
from game.doku.placements import MASKS, STEPS, Step, fitting, of_kinds
from game.doku.run import DokuRun, points
from game.doku.solver import solve
from game.kit.thinking import Thinking, within


class Style(NamedTuple):
    budget: int  # positions a round
    weights: Weights


STYLES = {
    "safety": Style(500, Weights(0, -300, 0, -300, 100, 300, -5000, 0, 0, 0, 0, 0, (0,) * 10)),
    "score": Style(
        1200, Weights(100, 2000, 0, -600, 0, 200, -3000, 500, 0, 300, 100, 0, (0,) * 10)
    ),
}
_POSITIONS_A_SLICE = 32


class _Line(NamedTuple):
    """A line of play, as far as it has got."""

    board: int
    left: str
    streak: int
    score: int
    steps: tuple[Step, ...]


def plan(
    board: int,
    kinds: Sequence[str],
    streak: int,
    style: str,
    *,
    first: str | None = None,
    last_hand: bool = False,
) -> Thinking[list[Step]]:
    """Steps that place all of `kinds` if that can be done, and otherwise as many as can be.

    `first` is the one of them that is already chosen. After a `last_hand` the board is worthless.
    """
    hand = "".join(sorted(kinds))
    beam = [_Line(board, hand, streak, 0, ())]
    for placed in range(len(hand)):
        only_points = last_hand and placed == len(hand) - 1
        widening = _advance(beam, STYLES[style], None if placed else first, only_points)
        following = yield from within(widening, placed / len(hand), (placed + 1) / len(hand))
        if not following:
            rescue = yield from within(solve(board, hand, first), (placed + 1) / len(hand), 1)
            return rescue or list(beam[0].steps)
        beam = following
    return list(beam[0].steps)


def play(run: DokuRun, style: str, hands: int | None = None) -> Thinking[None]:
    """Play to the run's end, or for so many hands, seeing only what a player sees."""
    for played in count() if hands is None else range(hands):
        if run.over:
            return
        kinds = [kind for kind in run.tray if kind]
        to_come = run.mode.hands and run.mode.hands - run.pieces // len(run.tray)
        first = run.held.kind if run.held else None
        planning = plan(run.board, kinds, run.streak, style, first=first, last_hand=to_come == 1)
        span = hands or (played + to_come if to_come else played + 2)
        for step in (yield from within(planning, played / span, (played + 1) / span)):
            slot = run.held.slot if run.held else run.tray.index(step.kind) + 1
            run.place(slot, step.turns, step.row, step.column)


def _advance(
    beam: list[_Line], style: Style, kind: str | None, only_points: bool
) -> Thinking[list[_Line]]:
    """The lines that are one piece longer, the most promising first."""
    weights = style.weights
    values: dict[tuple[int, str, int, int], tuple[int, _Line]] = {}
    for line in beam:
        if len(values) >= style.budget:
            break
        for longer in _continuations(line, kind or line.left):
            if (position := longer[:4]) in values:
                continue
            value = weights.point * longer.score
            if not only_points:
                value += worth(weights, longer.board, longer.streak, of_kinds(longer.left))
            values[position] = value, longer
            if len(values) % _POSITIONS_A_SLICE == 0:
                yield min(1, len(values) / style.budget)
    return [line for _, line in sorted(values.values(), key=lambda pair: -pair[0])]


def _continuations(line: _Line, kinds: str) -> Iterator[_Line]:
    for number in bits(fitting(line.board) & of_kinds(kinds)):
        step, filled = STEPS[number], line.board | MASKS[number]
        board, left = cleared(filled), line.left.replace(step.kind, "", 1)
        streak, score = 0, line.score
        if board != filled:
            streak = line.streak + 1
            score += points(len(full_lines(filled)), streak)
        yield _Line(board, left, streak, score, (*line.steps, step))
