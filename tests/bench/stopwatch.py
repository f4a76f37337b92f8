"""Timing, in milliseconds. `Bench.python` puts this file before the code that it runs."""

from time import perf_counter


def timed(work):
    start = perf_counter()
    work()
    return 1000 * (perf_counter() - start)


def slices(thinking):
    """How long each stretch between two yields takes."""
    marks = [perf_counter(), *(perf_counter() for _ in thinking), perf_counter()]
    return [1000 * (marks[end] - marks[end - 1]) for end in range(1, len(marks))]


def steady_slices(think, repeats=3):
    """Each slice's median over several runs, so that a hiccup of the machine is not counted."""
    runs = [slices(think()) for _ in range(repeats)]
    return [sorted(times)[repeats // 2] for times in zip(*runs, strict=True)]


def fixed_loop():
    total = 0
    for number in range(100_000):
        total = (total + number) & 0xFFFF
