"""Asking before something is thrown away.

The dialog takes a history entry, so that Back closes it. Its buttons go back too, and the answer is
acted on once the page has arrived, so it cannot race a change of address.
"""

from collections.abc import Callable

from game.kit.ui.effects import Effects
from game.kit.ui.events import Button
from game.kit.ui.frame import Frame


class Question:
    def __init__(self, effects: Effects, text: str, agree: str, then: Callable[[], None]) -> None:
        self._effects = effects
        self._page = {"question": text, "agree": agree}
        self._then = then
        self._answer: str | None = None
        effects.push()

    def answer(self, button: Button) -> None:
        if button.action in ("yes", "no") and not self._answer:
            self._answer = button.action
            self._effects.back()

    def withdraw(self) -> None:
        """What it asked about has gone."""
        if not self._answer:
            self._effects.back()
        self._answer = "no"

    def close(self) -> None:
        if self._answer == "yes":
            self._then()

    def draw(self, frame: Frame) -> None:
        frame.captured = ()
        frame.page |= self._page
