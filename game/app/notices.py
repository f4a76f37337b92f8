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
    ms: float

    @property
    def until(self) -> float:
        return self.since + self.ms


class Notices:
    def __init__(self) -> None:
        self._waiting: dict[str, float] = {}  # by text, how many ms it is to show
        self._shown: list[_Notice] = []
        self._came_in_play: dict[str, _Notice] = {}  # by text
        self._ids = map(str, count())

    def texts_at(self, now: float) -> list[str]:
        """Return what `update` will show in this frame, with the newest last."""
        if not (self._shown or self._waiting):
            return []
        return [*(notice.text for notice in self._kept(now)), *self._waiting]

    def tell(self, text: Text) -> None:
        self._waiting[str(text)] = BRIEF_MS

    def warn(self, text: Text) -> None:
        self._waiting[str(text)] = WARNING_MS

    def warn_of_bad_moves(self, error: InputError) -> None:
        self.warn(sentences(gettext("This game cannot be played again."), str(error)))

    def dismiss(self, notice_id: str) -> None:
        for notice in self._shown:
            if notice.id == notice_id:
                self._came_in_play.pop(notice.text, None)
        self._shown = [notice for notice in self._shown if notice.id != notice_id]

    def drop_read(self, now: float) -> None:
        """Drop the notices that the player has had time to read, as the screen changes."""
        self._shown = [notice for notice in self._shown if now < notice.since + BRIEF_MS]

    def update(self, now: float, in_play: bool) -> None:
        """Show new notices and drop expired ones. A repeated text replaces its older copy."""
        if self._came_in_play and not in_play:
            self._show_again(now)
        if not (self._shown or self._waiting):
            return
        new = {text: _Notice(next(self._ids), text, now, ms) for text, ms in self._waiting.items()}
        self._shown, self._waiting = [*self._kept(now), *new.values()][-MOST_SHOWN:], {}
        if in_play:
            self._came_in_play |= new

    def _kept(self, now: float) -> list[_Notice]:
        return [old for old in self._shown if now < old.until and old.text not in self._waiting]

    def _show_again(self, now: float) -> None:
        """Play leaves little room or time to read, so its warnings come back once it stops.

        A brief notice that is still showing gets its full time again.
        """
        missed, self._came_in_play = self._came_in_play.values(), {}
        again = {old.text: old.ms for old in missed if old.ms == WARNING_MS or now < old.until}
        self._waiting = again | self._waiting

    def draw(self, frame: Frame) -> None:
        if self._shown:
            rows = [NoticeRow(id=notice.id, text=notice.text) for notice in self._shown]
            frame.show(NoticeValues(notices=rows))
            frame.wake_at(min(notice.until for notice in self._shown))
