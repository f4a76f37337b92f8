"""The planner plays for safety or for score. docs/tuning.md says how the weights are tuned."""

from typing import Literal, NamedTuple

from game.doku.coach import safety_weights, score_weights
from game.doku.coach.evaluation import Weights


class Style(NamedTuple):
    looks: int  # how many positions get a quick rating in each round
    studies: int  # how many of the best then get a deep rating, and are kept
    weights: Weights

    def with_hands_left(self, hands: int | None) -> "Style":
        """Return the style with so many hands left, counting this one. None means no limit.

        The score style likes to keep blocks that it can clear later, which is no use near the end.
        """
        weights = self.weights
        if hands == 1:
            weights = weights._replace(block=0, crowding=0)
        elif hands and hands - 2 < len(weights.late_block):  # its first is for two hands left
            weights = weights._replace(block=weights.late_block[hands - 2])
        return self._replace(weights=weights)


StyleName = Literal["safety", "score"]
STYLES: dict[StyleName, Style] = {
    "safety": Style(looks=300, studies=15, weights=safety_weights.WEIGHTS),
    "score": Style(looks=1000, studies=100, weights=score_weights.WEIGHTS),
}
