"""A subject is one set of weights to tune, with the trial that scores them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from tools.paths import ROOT

Weight = int | tuple[int, ...]
Weights = Mapping[str, Weight]


class Subject(NamedTuple):
    module: str  # where the weights are written
    guess: NamedTuple  # where the search starts
    steps: Weights  # how far to either side the search looks; 0 or no entry keeps a weight fixed
    trial: Callable[[Weights, int], float]  # scores the weights on a seed; higher is better
    generations: int
    pairs: int  # how many pairs of trials each generation plays
    rate: float  # how far the first generation moves

    @property
    def file(self) -> Path:
        return ROOT.joinpath(*self.module.split(".")).with_suffix(".py")

    @property
    def dimensions(self) -> int:
        """How many numbers the search may change."""
        tuples = (step if isinstance(step, tuple) else (step,) for step in self.steps.values())
        return len([step for steps in tuples for step in steps if step])

    def weights_at(self, point: Sequence[float]) -> Weights:
        """Return the weights at a point, whose coordinates count steps away from the guess."""
        weights, offsets = self.guess._asdict(), iter(point)
        for name, step in self.steps.items():
            if isinstance(step, tuple):
                pairs = zip(weights[name], step, strict=True)
                weights[name] = tuple(_moved(*pair, offsets) for pair in pairs)
            else:
                weights[name] = _moved(weights[name], step, offsets)
        return weights


def _moved(value: int, step: int, offsets: Iterator[float]) -> int:
    return round(value + step * next(offsets)) if step else value
