"""These weights never change. The tuner starts from them.

The goal solver orders its tries by them, and the puzzle maker's computer players choose by them. So
tuning changes neither which puzzles a seed makes nor how long one takes to solve.
"""

from game.doku.coach.evaluation import Weights

SAFETY = Weights(
    block=-820,
    edge=-480,
    line=(0, 0, 0, 70, -140, 80, 190, 100, 970),
    room=100,
    awkward_room=330,
    dead_kind=-5000,
    ready_line=340,
    clearer=390,
)
SCORE = Weights(
    block=3540,
    edge=-620,
    line=(0, 0, 0, 550, 900, 700, 1250, 1570, 2250),
    room=0,
    awkward_room=0,
    dead_kind=-3450,
    ready_line=1600,
    clearer=500,
    point=100,
    crowding=-22,
    streak=4500,
    streak_line=(0, 0, 0, 0, 0, 230, 200, 660, 260),
    promise=40,
    promise_ready_line=26,
    promise_block=5,
    late_block=(1940, 3070, 3820),
)
