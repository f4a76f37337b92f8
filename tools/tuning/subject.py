"""What the tuner needs to know of one set of weights."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from tools.paths import ROOT

Weight = int | tuple[int, ...]
Weights = Mapping[str, Weight]


class Subject(NamedTuple):
    module: str  # where the weights are written
    guess: NamedTuple  # where the search starts
    steps: Weights  # how far to either side it looks; a weight with none, or with 0, stays
    trial: Callable[[Weights, int], float]  # how well they play on a seed
    generations: int
    pairs: int  # of trials, in each generation
    rate: float  # how far the first generation moves

    @property
    def file(self) -> Path:
        return ROOT.joinpath(*self.module.split(".")).with_suffix(".py")

    @property
    def dimensions(self) -> int:
        tuples = (it if isinstance(it, tuple) else (it,) for it in self.steps.values())
        return sum(bool(step) for steps in tuples for step in steps)

    def weights_at(self, point: Sequence[float]) -> Weights:
        """A point counts in steps from the guess."""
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
