"""Written by `python3 build.py tune doku-safety --seed 1`."""

from game.doku.coach.evaluation import Weights

WEIGHTS = Weights(
    block=-815,
    edge=-480,
    line=(0, 0, 0, 187, -45, 141, 128, -10, 957),
    room=90,
    awkward_room=457,
    dead_kind=-4521,
    ready_line=457,
    clearer=547,
    point=0,
    crowding=0,
    streak=0,
    streak_line=(0, 0, 0, 0, 0, 0, 0, 0, 0),
    promise=0,
    promise_ready_line=0,
    promise_block=0,
    late_block=(),
)
