"""Searches for better weights, by an evolution strategy with mirrored samples.

The result of one trial is mostly luck. So trials come in pairs that play the same seed, one a step
forward from the current point and one a step back, and only their difference counts. Libraries such
as CMA-ES also adapt the size of the step, but with this much noise that size drifts at random.
"""

from collections.abc import Callable, Iterable, Sequence
from math import sqrt
from statistics import fmean

from game.kit.core.chance import Chance
from tools.tuning.subject import Subject, Weights

FIRST_UNTUNED_SEED = 1_000_000  # benchmarks use seeds from here up, which tuning never sees
_MOST_SEEDS_IN_A_TRIAL = 1000
_OUTLIER = 2  # a pair's difference is capped at this many times the usual difference

# A function that works like `map`, perhaps in several processes.
Map = Callable[[Callable[[Weights, int], float], list[Weights], list[int]], Iterable[float]]


def tune(subject: Subject, seed: int, each: Map, report: Callable[[str], None]) -> Weights:
    """Return the tuned weights: the average of the points in the last third of the search."""
    chance, point = Chance(seed), [0.0] * subject.dimensions
    path = []
    for generation in range(subject.generations):
        steps = [[2 * chance.below(2) - 1 for _ in point] for _ in range(subject.pairs)]
        seeds = [chance.below(FIRST_UNTUNED_SEED - _MOST_SEEDS_IN_A_TRIAL) for _ in steps]
        tried = [subject.weights_at(_moved(point, step, way)) for way in (1, -1) for step in steps]
        results = list(each(subject.trial, tried, seeds * 2))
        rate = subject.rate * (1 - generation / subject.generations / 2)
        point = _moved(point, _slope(steps, results), rate)
        path.append(point)
        report(f"Generation {generation + 1} of {subject.generations}: {fmean(results):.3f}")
    late = path[2 * len(path) // 3 :]
    return subject.weights_at([fmean(values) for values in zip(*late, strict=True)])


def _moved(point: Sequence[float], step: Sequence[float], times: float) -> list[float]:
    return [at + times * by for at, by in zip(point, step, strict=True)]


def _slope(steps: Sequence[Sequence[int]], results: Sequence[float]) -> list[float]:
    """Estimate which way is uphill, in units of a pair's usual difference.

    `results` has the trials of all the steps forward, and then those of all the steps back.
    """
    gains = [forward - back for forward, back in zip(results, results[len(steps) :], strict=False)]
    usual = sqrt(fmean(gain * gain for gain in gains)) or 1
    votes = [max(-_OUTLIER, min(_OUTLIER, gain / usual)) for gain in gains]
    return [
        fmean(vote * way for vote, way in zip(votes, ways, strict=True))
        for ways in zip(*steps, strict=True)
    ]


def as_module(name: str, subject: Subject, weights: Weights, seed: int) -> str:
    """Return the source of the module that holds the tuned weights."""
    kind = type(subject.guess)
    fields = "".join(f"    {field}={value},\n" for field, value in weights.items())
    return (
        f'"""Written by `python3 build.py tune {name} --seed {seed}`."""\n\n'
        f"from {kind.__module__} import {kind.__name__}\n\n"
        f"WEIGHTS = {kind.__name__}(\n{fields})\n"
    )
