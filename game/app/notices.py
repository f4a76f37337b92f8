"""Short messages shown over whatever is on the screen."""

from itertools import count
from typing import NamedTuple

from game.kit.core.validation import InputError
from game.kit.ui.frame import Frame
from game.kit.ui.page import Values

BRIEF_MS = 4000
WARNING_MS = 20_000
MOST_SHOWN = 3


class NoticeRow(Values):
    id: str
    text: str


class NoticeValues(Values):
    notices: list[NoticeRow]


class _Notice(NamedTuple):
    id: str
    text: str
    since: float
    until: float


class Notices:
    def __init__(self) -> None:
        self._waiting: dict[str, float] = {}  # text: how long it shows
        self._shown: list[_Notice] = []
        self._ids = map(str, count())

    def tell(self, text: str) -> None:
        self._waiting[text] = BRIEF_MS

    def warn(self, text: str) -> None:
        self._waiting[text] = WARNING_MS

    def warn_of_bad_moves(self, error: InputError) -> None:
        self.warn(f"This run’s moves cannot be played again: {error}.")

    def dismiss(self, notice_id: str) -> None:
        self._shown = [it for it in self._shown if it.id != notice_id]

    def move_on(self, now: float) -> None:
        """The player went to another screen: drop what they have had time to read."""
        self._shown = [it for it in self._shown if now < it.since + BRIEF_MS]

    def update(self, now: float) -> None:
        """The same words again take the place of the notice that shows them."""
        if not (self._shown or self._waiting):
            return
        waiting, self._waiting = self._waiting, {}
        staying = [it for it in self._shown if now < it.until and it.text not in waiting]
        new = [_Notice(next(self._ids), text, now, now + ms) for text, ms in waiting.items()]
        self._shown = (staying + new)[-MOST_SHOWN:]

    def draw(self, frame: Frame) -> None:
        if self._shown:
            rows = [NoticeRow(id=it.id, text=it.text) for it in self._shown]
            frame.show(NoticeValues(notices=rows))
            frame.wake_at(min(it.until for it in self._shown))
