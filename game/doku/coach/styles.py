"""The planner's two aims. Their weights are tuned by play: see docs/tuning.md."""

from typing import NamedTuple

from game.doku.coach import safety_weights, score_weights
from game.doku.coach.evaluation import Weights


class Style(NamedTuple):
    looks: int  # positions a round
    studies: int  # of which the best so many are studied, and kept
    weights: Weights

    def with_hands_left(self, hands: int | None) -> "Style":
        weights = self.weights
        if hands == 1:
            weights = weights._replace(block=0, crowding=0)
        elif hands and hands - 2 < len(weights.late_block):
            weights = weights._replace(block=weights.late_block[hands - 2])
        return self._replace(weights=weights)


STYLES = {
    "safety": Style(looks=300, studies=15, weights=safety_weights.WEIGHTS),
    "score": Style(looks=1000, studies=100, weights=score_weights.WEIGHTS),
}
