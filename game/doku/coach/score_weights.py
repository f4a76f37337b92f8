"""Written by `python3 build.py tune doku-score --seed 1`."""

from game.doku.coach.evaluation import Weights

WEIGHTS = Weights(
    block=3671,
    edge=-626,
    line=(0, 0, 0, 595, 907, 759, 1352, 1653, 2282),
    room=11,
    awkward_room=7,
    dead_kind=-3124,
    ready_line=1746,
    clearer=461,
    point=100,
    crowding=-21,
    streak=4467,
    streak_line=(0, 0, 0, 0, 0, 237, 160, 593, 247),
    promise=45,
    promise_ready_line=26,
    promise_block=5,
    late_block=(1858, 3007, 3896),
)
