"""Asks the player a question in a dialog, as before a run is thrown away.

The dialog adds an entry to the browser's history, so that the Back button closes it. Its own
buttons also go back, which removes that entry. The answer is acted on only once the browser has
gone back. Otherwise an answer that changes the address would race with that step.
"""

from collections import deque
from collections.abc import Callable
from enum import StrEnum, auto
from typing import NamedTuple

from game.kit.core.messages import Text
from game.kit.ui.effects import Effects
from game.kit.ui.frame import Frame
from game.kit.ui.page import Values


class Answer(StrEnum):
    YES = auto()
    NO = auto()
    OTHER = auto()
    ESCAPE = auto()  # Back or Esc, which means no unless `ask` was given an `escape`


class Option(NamedTuple):
    label: Text
    then: Callable[[], object] | None = None


class QuestionValues(Values):
    question: str
    details: str | None
    agree: str
    decline: str
    other: str | None


class _Question(NamedTuple):
    values: QuestionValues
    options: dict[Answer, Option | None]
    about: str  # names its subject, for `withdraw`


class Questions:
    """One question shows at a time, and the rest wait their turn."""

    def __init__(self, effects: Effects) -> None:
        self._effects = effects
        self._asked: deque[_Question] = deque()
        self._answer: Answer | None = None

    @property
    def is_open(self) -> bool:
        return bool(self._asked)

    def ask(
        self,
        text: str,
        yes: Option,
        no: Option,
        other: Option | None = None,
        details: str = "",
        about: str = "",
        escape: Callable[[], object] | None = None,
    ) -> None:
        values = QuestionValues(
            question=text,
            details=details or None,
            agree=str(yes.label),
            decline=str(no.label),
            other=str(other.label) if other else None,
        )
        options = {Answer.YES: yes, Answer.NO: no, Answer.OTHER: other}
        options[Answer.ESCAPE] = Option("", escape) if escape else no
        self._asked.append(_Question(values, options, about))
        if len(self._asked) == 1:
            self._effects.push()

    def answer(self, answer: Answer) -> None:
        """Remember the answer and go back in history. `close` then acts on it."""
        if self._asked and self._answer is None:
            self._answer = answer
            self._effects.back()

    def withdraw(self, about: str) -> None:
        """Answer no if the open question has this subject, even if yes was just pressed."""
        if self._asked and self._asked[0].about == about:
            self.answer(Answer.NO)
            self._answer = Answer.NO

    def close(self) -> None:
        """Act on the answer once the browser has gone back, and show any next question."""
        if not self._asked:
            return
        option = self._asked.popleft().options[self._answer or Answer.ESCAPE]
        self._answer = None
        if self._asked:
            self._effects.push()
            # A screen reader sees no new dialog, so it must be told.
            self._effects.say(self._asked[0].values["question"])
        if option and option.then:
            option.then()

    def draw(self, frame: Frame) -> None:
        if self._asked:
            frame.captured = ()
            frame.show(self._asked[0].values)
