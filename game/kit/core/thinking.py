"""Long thinking is a generator: it yields its progress from 0 to 1, and returns its answer.

That lets the page spread it over frames, and cancel it by dropping it. Work between two yields
should take about a millisecond in the browser.
"""

from collections.abc import Generator
from typing import TypeVar

from game.kit.core.validation import InputError

T = TypeVar("T")

Thinking = Generator[float, None, T]


class UndecidedError(InputError):
    """A search reached its limit of work before it found the answer."""


def answer(thinking: Thinking[T]) -> T:
    """Run the thinking to its end, all at once, and return its answer."""
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        result: T = done.value
        return result


def within(thinking: Thinking[T], start: float, end: float) -> Thinking[T]:
    """Run the thinking as part of a longer job, with its progress scaled to `start`…`end`."""
    try:
        while True:
            yield start + (end - start) * next(thinking)
    except StopIteration as done:
        result: T = done.value
        return result


def at_most(slices: int, thinking: Thinking[T]) -> Thinking[T]:
    """Run the thinking, but raise UndecidedError if it needs more than that many slices."""
    try:
        for number in range(slices):
            next(thinking)
            yield number / slices
    except StopIteration as done:
        result: T = done.value
        return result
    raise UndecidedError
