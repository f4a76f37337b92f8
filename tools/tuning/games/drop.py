"""Tunes the Versus bot's weights for the most attack while garbage keeps coming."""

from game.drop.coach import bitboard
from game.drop.coach.versus import judgement
from game.drop.coach.versus.planner import Planner, Situation
from game.drop.rules import attack, scoring
from game.drop.rules.garbage import MOST_RISING
from game.drop.rules.pieces import KINDS
from game.drop.rules.well import FULL, WIDTH
from game.drop.ruleset import NEXT_COUNT
from game.kit.core.chance import Chance
from game.kit.core.thinking import answer
from tools.tuning.subject import Subject, Weights

_PIECES = 300
_WORK = 18  # a narrow search, which is quick and leans on its weights
_ATTACKS = (1, 1, 1, 1, 2, 2, 2, 3, 4, 4, 4, 5, 5, 5, 5, 5, 6, 7)  # as a strong rival's
_PIECES_AN_ATTACK = 5
_WAIT = 2  # pieces, until an attack is due
# In rows of attack. Losses are too rare to count alone, so each piece on a high stack costs too.
_LOSS = 6
_RISK = 0.007  # times the square of the rows above the safe height
_SAFE_HEIGHT = 8

_Waiting = list[tuple[int, int]]  # each row that waits: the piece at which it is due, and its bits


def trial(weights: Weights, seed: int) -> float:
    """Play against a simulated rival, and return the attack per piece, less a cost for risk.

    For speed it plays on a bitboard, with no playfield and no presses.
    """
    planner = Planner(judgement.Weights(**weights), _WORK)  # type: ignore[arg-type]
    bags, rival = Chance(seed), Chance(~seed)
    situation, queue, worth = Situation(0, ""), "", 0.0
    waiting: _Waiting = []
    for number in range(_PIECES):
        if len(queue) < len(KINDS):
            queue += "".join(bags.shuffled(KINDS))
        if not rival.below(_PIECES_AN_ATTACK):
            row = number + _WAIT, FULL ^ 1 << rival.below(WIDTH)
            waiting += [row] * _ATTACKS[rival.below(len(_ATTACKS))]
        situation = situation._replace(pieces=queue[: 1 + NEXT_COUNT], waiting=len(waiting))
        if (
            not (place := answer(planner.choose(situation)))
            or situation.stack & bitboard.SPAWN_AREA
        ):
            situation, waiting, worth = Situation(0, ""), [], worth - _LOSS
            continue
        hold = situation.hold if place.kind == queue[0] else queue[0]
        queue = queue[2 if hold and not situation.hold else 1 :]
        stack, lines = bitboard.cleared(situation.stack | place.cells)
        award, streak = scoring.score_lock(lines, 1, situation.streak, place.spin)
        rows = attack.earned(lines, place.spin, award.back_to_back, award.combo, not stack)
        del waiting[:rows]
        for _ in range(0 if lines else MOST_RISING):
            if waiting and waiting[0][0] <= number:
                stack = stack << bitboard.STRIDE | waiting.pop(0)[1]
        situation = Situation(stack, "", hold, streak)
        worth += rows - _RISK * max(0, bitboard.height(stack) - _SAFE_HEIGHT) ** 2
    return worth / _PIECES


VERSUS = Subject(
    "game.drop.coach.versus.weights",
    judgement.Weights(
        step=8,
        cliff=15,
        low_edge=16,
        notch=34,
        crevice=48,
        shaft_column=(0, 36, -3, -42, -19),
        ready_rows=(0, -37, -13, -40, -173, -117),
        hole=17,
        hole_run=168,
        high_hole_run=3,
        overhang=128,
        cover=3,
        top_cover=26,
        next_cover=8,
        top_depth=-7,
        cradle=(6, -83, -164),
        slot=(-36, -281, -225),
        height=14,
        high=8,
        height_each_piece=4,
        high_each_piece=11,
        clears=(78, 140, 186, 117),
        spins=(51, 40, 203),
        mini=108,
        back_to_back=-85,
        combo=-49,
        wasted_t=92,
        held_t=-54,
        held_i=-76,
    ),
    steps={
        "step": 3,
        "cliff": 5,
        "low_edge": 4,
        "notch": 10,
        "crevice": 12,
        "shaft_column": (0, 15, 15, 15, 15),
        "ready_rows": (0, 12, 15, 20, 25, 25),
        "hole": 10,
        "hole_run": 25,
        "high_hole_run": 2,
        "overhang": 18,
        "cover": 2,
        "top_cover": 6,
        "next_cover": 4,
        "top_depth": 4,
        "cradle": (15, 20, 25),
        "slot": (30, 35, 40),
        "height": 6,
        "high": 2,
        "height_each_piece": 2,
        "high_each_piece": 4,
        "clears": (25, 30, 40, 40),
        "spins": (40, 40, 40),
        "mini": 40,
        "back_to_back": 30,
        "combo": 12,
        "wasted_t": 30,
        "held_t": 20,
        "held_i": 15,
    },
    trial=trial,
    generations=9,
    pairs=24,
    rate=0.6,
)
SUBJECTS = {"drop-versus": VERSUS}
