"""The planner finds a good way to place a hand, for hints and for the Daily's par.

Work is counted in positions and only integers decide, so every platform gets the same plan.
"""

from collections.abc import Sequence
from itertools import combinations, count

from game.doku.coach.beam import Candidate, advance
from game.doku.coach.styles import STYLES, Style, StyleName
from game.doku.rules.dealing import HAND
from game.doku.rules.placements import STEPS, Step
from game.doku.rules.run import DokuRun
from game.doku.rules.solver import solve
from game.kit.core.thinking import Thinking, within


def plan(
    board: int,
    kinds: Sequence[str],
    streak: int,
    style: StyleName | Style,
    *,
    first: str | None = None,
    hands_left: int | None = None,
) -> Thinking[list[Step]]:
    """Return steps that place all of `kinds` if that can be done, or else as many as can be.

    `first` is the piece that is already chosen. `hands_left` includes this hand, and is None in an
    endless run. After the last piece of the last hand, only points count and the board does not.
    """
    aim = (STYLES[style] if isinstance(style, str) else style).with_hands_left(hands_left)
    hand = "".join(sorted(kinds))
    beam = [Candidate(board, hand, streak, 0, ())]
    for placed in range(len(hand)):
        only_points = hands_left == 1 and placed == len(hand) - 1
        advancing = advance(beam, aim, None if placed else first, only_points)
        done = (placed + 1) / len(hand)
        if longer := (yield from within(advancing, placed / len(hand), done)):
            beam = longer
        else:
            return (yield from within(_longest_plan(board, hand, first, beam[0]), done, done))
    return [STEPS[number] for number in beam[0].placements]


def _longest_plan(
    board: int, hand: str, first: str | None, best: Candidate
) -> Thinking[list[Step]]:
    """Ask the exact solver for a longer plan than `best`, since the beam may have dropped one."""
    for size in range(len(hand), len(best.placements), -1):
        for part in combinations(hand, size):
            if steps := (yield from solve(board, part, first)):
                return steps
    return [STEPS[number] for number in best.placements]


def play(run: DokuRun, style: StyleName | Style, hands: int | None = None) -> Thinking[None]:
    """Play to the run's end, or for so many hands, seeing only what a player sees."""
    for played in count() if hands is None else range(hands):
        if run.over:
            return
        to_come = run.mode.hands and run.mode.hands - run.pieces // HAND
        kinds, first = run.hand, run.held.kind if run.held else None
        planning = plan(run.board, kinds, run.streak, style, first=first, hands_left=to_come)
        span = hands or (to_come and played + to_come)  # hands in all; unknown in an endless run
        start, end = (played / span, (played + 1) / span) if span else (0, 0)
        for step in (yield from within(planning, start, end)):
            slot = run.held.slot if run.held else run.tray.index(step.kind) + 1
            run.place(slot, step.turns, step.row, step.column)
