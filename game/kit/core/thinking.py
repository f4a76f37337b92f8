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
    """A search has reached its limit of work, and does not know."""


def answer(thinking: Thinking[T]) -> T:
    """Think it all through now."""
    try:
        while True:
            next(thinking)
    except StopIteration as done:
        result: T = done.value
        return result


def within(thinking: Thinking[T], start: float, end: float) -> Thinking[T]:
    """The same thinking as a part of something longer: its progress runs from `start` to `end`."""
    try:
        while True:
            yield start + (end - start) * next(thinking)
    except StopIteration as done:
        result: T = done.value
        return result
