"""Reads a whole fumen into sheets, one for each page, and writes sheets as a fumen.

Each page is a field, an action and perhaps a comment. When a field is just as the page before left
it, one more digit says how many of the next pages are unchanged too, and those leave their fields
out. A page with no comment inherits the one before.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.drop.fumen.action import Action, read_action, write_action
from game.drop.fumen.comments import read_comment, write_comment
from game.drop.fumen.digits import BASE, Digits, as_fumen, to_digits
from game.drop.fumen.field import BLANK, CELLS, locked, read_field, write_field
from game.drop.fumen.quiz import Quiz
from game.drop.rules.pieces import Piece
from game.kit.core.messages import ngettext
from game.kit.core.thinking import Thinking
from game.kit.core.validation import InputError

MOST_PAGES = 10_000

_CELLS_BY_VERSION = {"115": CELLS, "110": 220}
_UNCHANGED = write_field(BLANK, BLANK)


class Sheet(NamedTuple):
    """A page in fumen's own terms, with all that it inherits filled in."""

    field: str  # without the piece
    quiz: Quiz
    piece: Piece | None = None
    floats: bool = False  # the piece is shown, but does not lock
    follows: bool = False  # the field is as the page before left it

    @property
    def played(self) -> str:
        """The letter of the piece that locks on this page, or "" if none does."""
        return self.piece.kind if self.piece and not self.floats else ""


def decode(text: str) -> Thinking[list[Sheet]]:
    digits = Digits(text)
    sheets: list[Sheet] = []
    reader = _read_sheets(digits)
    is_complete = False
    while not (is_complete and digits.ended):
        # A space may be a wrapped line or the fumen's end. Only trying to read on can tell.
        may_end = is_complete and digits.at_word
        try:
            sheet, is_complete = next(reader)
        except InputError:
            if may_end:
                break
            raise
        sheets.append(sheet)
        if len(sheets) > MOST_PAGES:
            raise InputError(
                ngettext(
                    "A fumen cannot have more than {count} page.",
                    "A fumen cannot have more than {count} pages.",
                    MOST_PAGES,
                )
            )
        yield digits.progress
    return sheets


def _read_sheets(digits: Digits) -> Iterator[tuple[Sheet, bool]]:
    """Yield each sheet, with whether the fumen could end there (no more pages are promised)."""
    cell_count = _CELLS_BY_VERSION[digits.version]
    previous, quiz, repeats = BLANK, Quiz(), 0
    while True:
        if repeats:
            field, repeats = previous, repeats - 1
        else:
            field = read_field(digits, previous, cell_count)
            repeats = digits.take(1) if field == previous else 0
        action = read_action(digits, cell_count)
        if action.has_comment:
            quiz = Quiz.read(read_comment(digits))
        sheet = Sheet(field, quiz, action.piece, action.floats, follows=field == previous)
        previous = (
            field if action.floats else locked(field, action.piece, action.rise, action.mirror)
        )
        quiz = quiz.after(sheet.played)
        yield sheet, not repeats


def encode(sheets: Sequence[Sheet]) -> Thinking[str]:
    """Return the sheets as a fumen. Every piece is written as locking, never as floating."""
    parts: list[str] = []
    previous, quiz = BLANK, Quiz()
    count_at = repeats = 0  # `parts[count_at]` counts the unchanged fields; 0 if none is open
    for number, sheet in enumerate(sheets):
        if sheet.field != previous:
            parts.append(write_field(sheet.field, previous))
            count_at = 0
        elif count_at and repeats < BASE - 1:
            repeats += 1
            parts[count_at] = to_digits(repeats, 1)
        else:
            parts += _UNCHANGED, to_digits(0, 1)
            count_at, repeats = len(parts) - 1, 0
        action = Action(sheet.piece, usual_colours=not number, has_comment=sheet.quiz != quiz)
        parts.append(write_action(action))
        if action.has_comment:
            parts.append(write_comment(sheet.quiz.comment))
        previous, quiz = locked(sheet.field, sheet.piece), sheet.quiz.after(sheet.played)
        yield number / len(sheets)
    return as_fumen("".join(parts))
