"""Notices are short messages that show on any screen, and go away by themselves."""

from itertools import count
from typing import NamedTuple

from game.kit.core.messages import Text, gettext, sentences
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
        self._waiting: dict[str, float] = {}  # by text, how many ms it is to show
        self._shown: list[_Notice] = []
        self._ids = map(str, count())

    @property
    def texts(self) -> list[str]:
        """What shows in this frame, including any notice that has only just come."""
        if not (self._shown or self._waiting):
            return []
        return list({notice.text: 0 for notice in self._shown} | self._waiting)

    def tell(self, text: Text) -> None:
        self._waiting[str(text)] = BRIEF_MS

    def warn(self, text: Text) -> None:
        self._waiting[str(text)] = WARNING_MS

    def warn_of_bad_moves(self, error: InputError) -> None:
        self.warn(sentences(gettext("This game cannot be played again."), str(error)))

    def dismiss(self, notice_id: str) -> None:
        self._shown = [notice for notice in self._shown if notice.id != notice_id]

    def drop_read(self, now: float) -> None:
        """Drop the notices that the player has had time to read, as the screen changes."""
        self._shown = [notice for notice in self._shown if now < notice.since + BRIEF_MS]

    def update(self, now: float) -> None:
        """Show new notices and drop expired ones. A repeated text replaces its older copy."""
        if not (self._shown or self._waiting):
            return
        waiting, self._waiting = self._waiting, {}
        kept = [old for old in self._shown if now < old.until and old.text not in waiting]
        new = [_Notice(next(self._ids), text, now, now + ms) for text, ms in waiting.items()]
        self._shown = (kept + new)[-MOST_SHOWN:]

    def draw(self, frame: Frame) -> None:
        if self._shown:
            rows = [NoticeRow(id=notice.id, text=notice.text) for notice in self._shown]
            frame.show(NoticeValues(notices=rows))
            frame.wake_at(min(notice.until for notice in self._shown))
