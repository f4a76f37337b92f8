"""Taking a position from the text that a game's community shares, with a choice of page."""

from typing import Final

from game.app.jobs import Jobs
from game.app.positions.editor.draft import LONGEST_QUEUE, Draft
from game.kit.core.start import Position
from game.kit.core.thinking import Thinking
from game.kit.core.validation import InputError
from game.kit.game import SomeGame
from game.kit.notation import Page
from game.kit.ui.events import Entry
from game.kit.ui.page import Field, Values

TEXT: Final = "pasted"
PAGE: Final = "page"

_JOB = "paste"
_LONGEST_COMMENT = 500  # characters that show


class PastingValues(Values):
    paste_label: str
    copy_label: str
    pasted: Field
    paste_note: str
    paste_failed: bool
    last_page: int | None  # before `page`, which the slider would otherwise clamp
    page: Field


class Pasting:
    def __init__(self, game: SomeGame, draft: Draft, jobs: Jobs) -> None:
        self._game, self._draft, self._jobs = game, draft, jobs
        self._pages: list[Page] = []
        self._number = 1
        self._numbers_shown: dict[Position, int] = {}  # of the pages that have been turned to
        self._error = ""

    def enter(self, entry: Entry) -> None:
        text = str(entry.value).strip()
        if entry.name == PAGE and text.isdigit():
            self.turn_to(int(text))
        elif entry.name == TEXT:
            self._jobs.drop(_JOB)
            self._pages, self._numbers_shown, self._error = [], {}, ""
            if text:
                self._jobs.start(_JOB, "Reading", self._reading(text))

    def turn(self, by: int) -> None:
        self.turn_to(self._number + by)

    def turn_to(self, number: int) -> None:
        """A page has no goal, so the draft keeps its own."""
        if 1 <= number <= len(self._pages):
            self._number, position = number, self._pages[number - 1].position
            self._draft.change(position._replace(goal=self._draft.position.goal))
            self._numbers_shown[self._draft.position._replace(goal=None)] = number

    def follow_draft(self) -> None:
        """Undo or redo may have brought another page back."""
        without_goal = self._draft.position._replace(goal=None)
        self._number = self._numbers_shown.get(without_goal, self._number)

    def _reading(self, text: str) -> Thinking[None]:
        try:
            self._pages = yield from self._game.notation().read(text)
        except InputError as error:
            self._error = f"That {self._game.notation_name} cannot be opened: {error}."
        else:
            self.turn_to(1)

    def values(self) -> PastingValues:
        name, pages, note = self._game.notation_name, self._pages, self._error
        if pages:
            position, comment = pages[self._number - 1]
            is_long = len(position.queue) > LONGEST_QUEUE
            note = f"Page {self._number:,} of {len(pages):,}. "
            note += f"The first {LONGEST_QUEUE} pieces of its queue are taken. " * is_long
            note += comment[:_LONGEST_COMMENT] + "…" * (len(comment) > _LONGEST_COMMENT)
        return PastingValues(
            paste_label=f"Paste a {name}",
            copy_label=f"Copy as {name}",
            pasted=Field(""),  # written once, so a new visit to the editor begins with it empty
            paste_note=note.strip(),
            paste_failed=bool(self._error),
            last_page=len(pages) if len(pages) > 1 else None,
            page=Field(self._number, revision=len(pages)),
        )
