"""An evolution strategy with mirrored samples, over a subject's weights.

A trial is mostly luck. So each pair of trials plays one seed, a step to either side of where the
search stands, and only their difference counts. Libraries such as CMA-ES also adapt the step, which
at this much noise wanders off.
"""

from collections.abc import Callable, Iterable, Sequence
from math import sqrt
from statistics import fmean

from game.kit.core.chance import Chance
from tools.tuning.subject import Subject, Weights

FIRST_UNTUNED_SEED = 1_000_000  # benchmarks begin here
_SEEDS_A_TRIAL = 1000  # at most
_OUTLIER = 2  # times the usual difference; a larger one counts as that

# As `map`, perhaps in several processes.
Map = Callable[[Callable[[Weights, int], float], list[Weights], list[int]], Iterable[float]]


def tune(subject: Subject, seed: int, each: Map, report: Callable[[str], None]) -> Weights:
    """The average of where the search stood in its last third."""
    chance, point = Chance(seed), [0.0] * subject.dimensions
    path = []
    for generation in range(subject.generations):
        steps = [[2 * chance.below(2) - 1 for _ in point] for _ in range(subject.pairs)]
        seeds = [chance.below(FIRST_UNTUNED_SEED - _SEEDS_A_TRIAL) for _ in steps]
        tried = [subject.weights_at(_moved(point, it, way)) for way in (1, -1) for it in steps]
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
    """`results` has all the steps forward, then all those back. Its unit is the usual gain."""
    gains = [forward - back for forward, back in zip(results, results[len(steps) :], strict=False)]
    usual = sqrt(fmean(gain * gain for gain in gains)) or 1
    votes = [max(-_OUTLIER, min(_OUTLIER, gain / usual)) for gain in gains]
    return [
        fmean(vote * way for vote, way in zip(votes, ways, strict=True))
        for ways in zip(*steps, strict=True)
    ]


def as_module(name: str, subject: Subject, weights: Weights, seed: int) -> str:
    kind = type(subject.guess)
    fields = "".join(f"    {field}={value},\n" for field, value in weights.items())
    return (
        f'"""Written by `python3 build.py tune {name} --seed {seed}`."""\n\n'
        f"from {kind.__module__} import {kind.__name__}\n\n"
        f"WEIGHTS = {kind.__name__}(\n{fields})\n"
    )
