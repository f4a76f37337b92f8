"""A quiz is a comment such as `#Q=[T](S)ZLI`: Hold, the current piece and those after it.

It carries on from page to page, without each piece that locks. After a `;` come words, or another
quiz that begins when this one runs out.
"""

import re
from typing import NamedTuple

from game.drop.rules.pieces import KINDS

_PIECE = f"[{KINDS}{KINDS.lower()}]"
# After a space only capitals are pieces, or words such as "is" and "to" would be.
_QUIZ = re.compile(
    rf"#Q=\s*\[\s*+({_PIECE}?)\s*\]\s*\(\s*+({_PIECE}?)\s*\)"
    rf"({_PIECE}*(?:\s+[{KINDS}]+\b)*)\s*;?\s*"
)


class Quiz(NamedTuple):
    """A page's comment. An ordinary comment is a quiz with no pieces, and its text in `rest`."""

    hold: str = ""
    queue: str = ""
    rest: str = ""

    @classmethod
    def read(cls, comment: str) -> "Quiz":
        while found := _QUIZ.match(comment):
            comment = comment[found.end() :]
            queue = "".join((found[2] + found[3]).split())
            if found[1] or queue:
                return cls(found[1].upper(), queue.upper(), comment)
        return cls(rest=comment)

    @property
    def comment(self) -> str:
        if not (self.hold or self.queue):
            return self.rest
        return f"#Q=[{self.hold}]({self.queue[:1]}){self.queue[1:]}{self.rest and ';'}{self.rest}"

    @property
    def words(self) -> str:
        return "" if _QUIZ.match(self.rest) else self.rest

    def after(self, kind: str) -> "Quiz":
        """Return the next page's quiz, once `kind` has locked. Hold is used if that needs it."""
        hold, queue, rest = self
        if not (hold or queue):
            return self
        if kind:
            if kind == queue[:1]:
                queue = queue[1:]
            elif kind == hold:
                hold, queue = queue[:1], queue[1:]
            elif not hold and kind == queue[1:2]:
                hold, queue = queue[0], queue[2:]
        if queue:
            return Quiz(hold, queue, rest)
        return Quiz("", hold, rest) if hold else Quiz.read(rest)
