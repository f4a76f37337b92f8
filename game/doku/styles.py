"""The planner's two aims. The weights were tuned by play: see docs/benchmarks.md."""

from typing import NamedTuple

from game.doku.outlook import Weights


class Style(NamedTuple):
    looks: int  # positions a round
    studies: int  # of which the best so many are studied, and kept
    weights: Weights


_SAFETY = Weights(
    block=-300,
    edge=-300,
    line=(0, 0, 0, 0, 0, 100, 200, 300, 300),
    room=100,
    awkward_room=200,
    dead_kind=-5000,
    ready_line=100,
    clearer=0,
)
_SCORE = Weights(
    block=3648,
    edge=-810,
    line=(0, 0, 0, 178, 1014, 1126, 1311, 1634, 1927),
    room=13,
    awkward_room=75,
    dead_kind=-2272,
    ready_line=644,
    clearer=427,
    point=100,
    crowding=-19,
    streak=3593,
    streak_line=(0, 0, 0, 0, 0, 282, 294, 434, 112),
    promise=127,
    promise_ready_line=68,
    promise_block=5,
)

STYLES = {"safety": Style(500, 30, _SAFETY), "score": Style(1000, 100, _SCORE)}
