"""Asking before something is thrown away.

The dialog takes a history entry, so that Back closes it. Its buttons go back too, and the answer is
acted on once the page has arrived, so it cannot race a change of address.
"""

from collections.abc import Callable

from game.kit.ui.effects import Effects
from game.kit.ui.frame import Frame
from game.kit.ui.page import Values


class QuestionValues(Values):
    question: str
    agree: str


class Question:
    def __init__(self, effects: Effects, text: str, agree: str, then: Callable[[], None]) -> None:
        self._effects = effects
        self._page = QuestionValues(question=text, agree=agree)
        self._then = then
        self._agreed: bool | None = None

    def answer(self, agreed: bool) -> None:
        if self._agreed is None:
            self._agreed = agreed
            self._effects.back()

    def withdraw(self) -> None:
        """What it asked about has gone."""
        if self._agreed is None:
            self._effects.back()
        self._agreed = False

    def close(self) -> None:
        if self._agreed:
            self._then()

    def draw(self, frame: Frame) -> None:
        frame.captured = ()
        frame.show(self._page)
