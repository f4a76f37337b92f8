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


class Questions:
    """One at a time."""

    def __init__(self, effects: Effects) -> None:
        self._effects = effects
        self._asked: tuple[QuestionValues, Callable[[], None]] | None = None
        self._agreed: bool | None = None

    @property
    def is_open(self) -> bool:
        return self._asked is not None

    def ask(self, text: str, agree: str, then: Callable[[], None]) -> None:
        self._asked, self._agreed = (QuestionValues(question=text, agree=agree), then), None
        self._effects.push()

    def answer(self, agreed: bool) -> None:
        if self._asked and self._agreed is None:
            self._agreed = agreed
            self._effects.back()

    def withdraw(self) -> None:
        """What it asked about has gone, so even a yes that is on its way no longer counts."""
        self.answer(False)
        self._agreed = False

    def close(self) -> None:
        asked, self._asked = self._asked, None
        if asked and self._agreed:
            asked[1]()

    def draw(self, frame: Frame) -> None:
        if self._asked:
            frame.captured = ()
            frame.show(self._asked[0])
