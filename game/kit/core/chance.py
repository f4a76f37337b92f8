"""Random numbers come from this generator, so that a seed deals the same on every platform."""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")

_MASK = 2**64 - 1
_STEP = 0x9E3779B97F4A7C15


class Chance:
    """The SplitMix64 generator. Its whole state is the seed and how many numbers were drawn."""

    def __init__(self, seed: int, drawn: int = 0) -> None:
        self.seed = seed
        self.drawn = drawn

    @property
    def seed_of_the_rest(self) -> int:
        """A seed whose numbers are the ones that this generator has not drawn yet."""
        return (self.seed + self.drawn * _STEP) & _MASK

    def below(self, bound: int) -> int:
        """Draw a number from 0 to `bound` − 1, by scrambling 64 bits and scaling them down."""
        self.drawn += 1
        bits = (self.seed + self.drawn * _STEP) & _MASK
        bits = ((bits ^ bits >> 30) * 0xBF58476D1CE4E5B9) & _MASK
        bits = ((bits ^ bits >> 27) * 0x94D049BB133111EB) & _MASK
        return (bits ^ bits >> 31) * bound >> 64  # the bias is under `bound` in 2**64

    def shuffled(self, items: Iterable[T]) -> list[T]:
        deck = list(items)
        for last in range(len(deck) - 1, 0, -1):
            other = self.below(last + 1)
            deck[last], deck[other] = deck[other], deck[last]
        return deck
