"""BlockDoku's coach: how well the planner plays, and how long thinking takes in the page."""

from statistics import mean, median

from game.doku.board import from_text
from game.doku.modes import CLASSIC, DAILY
from game.doku.planner import play
from game.doku.run import DokuRun
from game.kit.thinking import answer
from tests.bench.harness import Row

FIRST_SEED = 1_000_000  # no seed from here on was used for tuning

TIME_HINTS = """
from game.doku.planner import plan
[steady_slices(lambda: plan(int(board), kinds, streak, style)) for board, kinds, streak in hands]
"""
TIME_RISKS = """
from game.doku.risk import risk
[steady_slices(lambda: risk(int(board))) for board in boards]
"""


def rows(bench):
    yield score_row(200 if bench.long else 8, short=not bench.long)


def score_row(dailies, short):
    runs = [DokuRun(DAILY, FIRST_SEED + number) for number in range(dailies)]
    for run in runs:
        answer(play(run, "score"))
    what = f"BlockDoku: mean par of {dailies} dailies"
    return Row(what, mean(run.score for run in runs), at_least=5500, short=short)
