"""Planning a hand, for hints and for the Daily's par.

Work is counted in positions and only integers decide, so every platform gets the same plan.
"""

from collections.abc import Sequence
from itertools import combinations, count

from game.doku.coach.beam import Candidate, advance
from game.doku.coach.styles import STYLES, Style
from game.doku.rules.dealing import HAND
from game.doku.rules.placements import STEPS, Step
from game.doku.rules.run import DokuRun
from game.doku.rules.solver import solve
from game.kit.core.thinking import Thinking, within


def plan(
    board: int,
    kinds: Sequence[str],
    streak: int,
    style: str | Style,
    *,
    first: str | None = None,
    last_hand: bool = False,
) -> Thinking[list[Step]]:
    """Steps that place all of `kinds` if that can be done, and otherwise as many as can be.

    `first` is the one of them that is already chosen. In a `last_hand` only points count.
    """
    return _search(board, kinds, streak, _style(style), first, 1 if last_hand else None)


def _style(given: str | Style) -> Style:
    return STYLES[given] if isinstance(given, str) else given


def _search(
    board: int,
    kinds: Sequence[str],
    streak: int,
    style: Style,
    first: str | None,
    hands: int | None,
) -> Thinking[list[Step]]:
    """`hands` is how many the run has left, this one included, if it has an end."""
    hand, aim = "".join(sorted(kinds)), style.with_hands_left(hands)
    beam = [Candidate(board, hand, streak, 0, ())]
    for placed in range(len(hand)):
        only_points = hands == 1 and placed == len(hand) - 1
        advancing = advance(beam, aim, None if placed else first, only_points)
        done = (placed + 1) / len(hand)
        if longer := (yield from within(advancing, placed / len(hand), done)):
            beam = longer
        else:
            return (yield from within(_rescue(board, hand, first, beam[0]), done, done))
    return [STEPS[number] for number in beam[0].placements]


def _rescue(board: int, hand: str, first: str | None, best: Candidate) -> Thinking[list[Step]]:
    """No candidate can go on, but the beam may have dropped one that could. Ask the solver."""
    for size in range(len(hand), len(best.placements), -1):
        for part in combinations(hand, size):
            if steps := (yield from solve(board, part, first)):
                return steps
    return [STEPS[number] for number in best.placements]


def play(run: DokuRun, style: str | Style, hands: int | None = None) -> Thinking[None]:
    """Play to the run's end, or for so many hands, seeing only what a player sees."""
    aim = _style(style)
    for played in count() if hands is None else range(hands):
        if run.over:
            return
        to_come = run.mode.hands and run.mode.hands - run.pieces // HAND
        kinds, first = run.hand, run.held.kind if run.held else None
        planning = _search(run.board, kinds, run.streak, aim, first, to_come)
        span = hands or (to_come and played + to_come)  # unknown in an endless run
        start, end = (played / span, (played + 1) / span) if span else (0, 0)
        for step in (yield from within(planning, start, end)):
            slot = run.held.slot if run.held else run.tray.index(step.kind) + 1
            run.place(slot, step.turns, step.row, step.column)
