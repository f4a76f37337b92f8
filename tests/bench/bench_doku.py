"""BlockDoku's coach: how well the planner plays, and how long thinking takes in the page."""

from statistics import mean, median

from game.doku.coach.planner import play
from game.doku.modes import CLASSIC, DAILY
from game.doku.rules.board import from_text
from game.kit.core.thinking import answer
from tests.bench.harness import Row
from tests.support.runs import doku_run

FIRST_SEED = 1_000_000  # no seed from here on was used for tuning

# The costliest that a hill-climbing search over boards has found.
WORST_FOR_RISK = (
    "........./#...#..../..#....../..#..#.../..##...#./.....#.../.#...#.../...#...#./........."
)
WORST_FOR_SOLVER = (
    "........./.#..##.../.......#./..##...../.....##../.#..#.#../.#...#.../...#...#./........."
)
HAND_FOR_SOLVER = "BCX"

# Boards travel as JSON text, which Python reads exactly however large the number.
TIME_HINTS = """
from game.doku.coach.planner import plan
[steady_slices(lambda: plan(*hand, style)) for hand in hands]
"""
TIME_RISKS = """
from game.doku.coach.risk import risk
[steady_slices(lambda: risk(board)) for board in boards]
"""
TIME_SOLVER = """
from game.doku.rules.solver import solve
steady_slices(lambda: solve(board, hand))
"""
TIME_PAR = """
from game.doku.modes import DAILY
from game.doku.coach.planner import play
from game.doku.rules.run import DokuRun
from game.kit.core.start import Start
steady_slices(lambda: play(DokuRun(Start("doku", DAILY, seed)), "score"))
"""


def rows(bench):
    yield from speed_rows(bench)
    yield score_row(200 if bench.long else 8, short=not bench.long)
    yield safety_row(20_000 if bench.long else 200, short=not bench.long)


def score_row(dailies, short):
    runs = [doku_run(DAILY, FIRST_SEED + number) for number in range(dailies)]
    for run in runs:
        answer(play(run, "score"))
    what = f"BlockDoku: mean par of {dailies} dailies"
    return Row(what, mean(run.score for run in runs), at_least=5500, short=short)


def safety_row(hands, short):
    losses, left = 0, hands
    while left > 0:
        run = doku_run(CLASSIC, FIRST_SEED + losses)
        answer(play(run, "safety", left))
        losses += run.over
        left -= run.pieces // 3 + 1 if run.over else left
    return Row(f"BlockDoku: losses in {hands:,} hands for safety", losses, at_most=0, short=short)


def speed_rows(bench):
    def row(what, milliseconds, **goal):
        return Row(f"BlockDoku: {what}", milliseconds, "ms", bench.baseline(), **goal)

    # Playing for score goes from an empty board to a crowded one and back.
    hands = [hand for day in range(5 if bench.long else 1) for hand in hands_of(FIRST_SEED + day)]
    thoughts = []
    for style in ("score", "safety"):
        thoughts += (hints := bench.python(TIME_HINTS, hands=hands, style=style))
        yield row(f"hint for {style}, median", median(map(sum, hints)), at_most=100)
        yield row(f"hint for {style}, worst of {len(hands)}", max(map(sum, hints)), at_most=100)

    boards = [0, board_of(WORST_FOR_RISK), *(board for board, _, _ in hands)]
    thoughts += (risks := bench.python(TIME_RISKS, boards=boards))
    empty, worst, *usual = map(sum, risks)
    yield row("risk, empty board", empty)
    yield row("risk, median", median(usual))
    yield row("risk, worst board known", worst)

    solving = bench.python(TIME_SOLVER, board=board_of(WORST_FOR_SOLVER), hand=HAND_FOR_SOLVER)
    thoughts.append(solving)
    yield row("solver, worst hand known", sum(solving))
    thoughts.append(par := bench.python(TIME_PAR, seed=FIRST_SEED))
    yield row("a Daily's par", sum(par))
    yield row("longest slice of thinking", max(map(max, thoughts)))


def board_of(drawing):
    return from_text(drawing.split("/"))


def hands_of(seed):
    """The board, tray and streak at each deal of a Daily played for score."""
    run = doku_run(DAILY, seed)
    while not run.over:
        yield run.board, list(run.tray), run.streak
        answer(play(run, "score", hands=1))
