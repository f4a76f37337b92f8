"""BlockDoku's planner has two sets of weights to tune: for a Daily's score, and for safety."""

from math import sqrt
from statistics import fmean

from game.doku.coach import base_weights, evaluation
from game.doku.coach.planner import play
from game.doku.coach.risk import HANDS, risk
from game.doku.coach.styles import Style
from game.doku.modes import CLASSIC, DAILY, GAME
from game.doku.rules.board import cleared
from game.doku.rules.pieces import SIZE
from game.doku.rules.run import DokuRun
from game.kit.core.chance import Chance
from game.kit.core.start import Start
from game.kit.core.thinking import answer
from tools.tuning.subject import Subject, Weights

_DAILIES = 4
_HANDS = 300
_STONES = 6


def _style(looks: int, studies: int, weights: Weights) -> Style:
    return Style(looks, studies, evaluation.Weights(**weights))  # type: ignore[arg-type]


def score_trial(weights: Weights, seed: int) -> float:
    """Return the mean score of a few Dailies, played with a third of the search that par gets."""
    runs = [DokuRun(Start(GAME, DAILY, seed + number)) for number in range(_DAILIES)]
    for run in runs:
        answer(play(run, _style(300, 30, weights)))
    return fmean(run.score for run in runs)


def safety_trial(weights: Weights, seed: int) -> float:
    """Return minus the average risk that the next hand will not fit, so safer is higher.

    Losses are too rare to count. So random cells, the stones, are filled after each hand to make
    the game harder, and the risk is measured in place of the losses.
    """
    run, chance, danger = DokuRun(Start(GAME, CLASSIC, seed)), Chance(~seed), 0.0
    for hand in range(1, _HANDS + 1):
        answer(play(run, _style(100, 8, weights), hands=1))
        for _ in range(_STONES):
            run.board = cleared(run.board | 1 << chance.below(SIZE * SIZE))
        danger += 1 if run.over else sqrt(answer(risk(run.board)) / HANDS)
        if run.over:
            run = DokuRun(Start(GAME, CLASSIC, seed + hand))
    return -100 * danger / _HANDS


SCORE = Subject(
    "game.doku.coach.score_weights",
    base_weights.SCORE,
    steps={
        "block": 250,
        "edge": 100,
        "line": (0, 0, 0, *[120] * 6),
        "room": 20,
        "awkward_room": 30,
        "dead_kind": 700,
        "ready_line": 250,
        "clearer": 100,
        "crowding": 3,
        "streak": 700,
        "streak_line": (0, 0, 0, 0, 0, *[100] * 4),
        "promise": 20,
        "promise_ready_line": 6,
        "promise_block": 1,
        "late_block": (300, 300, 300),
    },
    trial=score_trial,
    generations=15,
    pairs=24,
    rate=0.8,
)
SAFETY = Subject(
    "game.doku.coach.safety_weights",
    base_weights.SAFETY,
    steps={
        "block": 200,
        "line": (0, 0, 0, *[100] * 6),
        "room": 50,
        "awkward_room": 100,
        "dead_kind": 1500,
        "ready_line": 150,
        "clearer": 120,
    },
    trial=safety_trial,
    generations=12,
    pairs=12,
    rate=0.8,
)
SUBJECTS = {"doku-safety": SAFETY, "doku-score": SCORE}
