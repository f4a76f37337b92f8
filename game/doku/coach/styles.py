"""The planner's two aims. The weights were tuned by play: see docs/benchmarks.md."""

from typing import NamedTuple

from game.doku.coach.evaluation import Weights


class Style(NamedTuple):
    looks: int  # positions a round
    studies: int  # of which the best so many are studied, and kept
    weights: Weights
    # A block's weight with 2, 3, … hands left. It is worth less with less time left to clear it.
    late_block: tuple[int, ...] = ()

    def with_hands_left(self, hands: int | None) -> "Style":
        weights = self.weights
        if hands == 1:
            weights = weights._replace(block=0, crowding=0)
        elif hands and hands - 2 < len(self.late_block):
            weights = weights._replace(block=self.late_block[hands - 2])
        return self._replace(weights=weights)


_SAFETY = Weights(
    block=-820,
    edge=-480,
    line=(0, 0, 0, 70, -140, 80, 190, 100, 970),
    room=100,
    awkward_room=330,
    dead_kind=-5000,
    ready_line=340,
    clearer=390,
)
_SCORE = Weights(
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
)

STYLES = {
    "safety": Style(looks=300, studies=15, weights=_SAFETY),
    "score": Style(looks=1000, studies=100, weights=_SCORE, late_block=(1940, 3070, 3820)),
}
