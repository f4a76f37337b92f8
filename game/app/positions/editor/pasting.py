"""Reads pasted text in the game's notation into the draft. Each of its pages is a position."""

from typing import Final

from game.app.jobs import Jobs
from game.app.positions.editor.draft import Draft, note_on_long_queue
from game.kit.core.messages import gettext, sentences
from game.kit.core.start import Mode, Position
from game.kit.core.thinking import Thinking
from game.kit.core.validation import InputError
from game.kit.features import HasNotation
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
    def __init__(self, game: HasNotation[Mode], draft: Draft, jobs: Jobs) -> None:
        self._game, self._draft, self._jobs = game, draft, jobs
        self._pages: list[Page] = []
        self._page_number = 1
        self._numbers_shown: dict[Position, int] = {}  # the number of each page seen so far
        self._error = ""

    def enter(self, entry: Entry) -> None:
        text = str(entry.value).strip()
        if entry.name == PAGE and text.isdigit():
            self._show_page(int(text))
        elif entry.name == TEXT:
            self._jobs.drop(_JOB)
            self._pages, self._numbers_shown, self._error = [], {}, ""
            if text:  # it is read with its spaces, which count towards its length
                self._jobs.start(_JOB, gettext("Reading the text"), self._read(str(entry.value)))

    def turn_page(self, by: int) -> None:
        self._show_page(self._page_number + by)

    def _show_page(self, number: int) -> None:
        """Put that page into the draft. A page has no goal, so the draft keeps its own."""
        if 1 <= number <= len(self._pages):
            self._page_number, position = number, self._pages[number - 1].position
            self._draft.change(position._replace(goal=self._draft.position.goal))
            self._numbers_shown[self._draft.position._replace(goal=None)] = number

    def sync_page_number(self) -> None:
        """Update the page number, as undo or redo may have brought another page back."""
        without_goal = self._draft.position._replace(goal=None)
        self._page_number = self._numbers_shown.get(without_goal, self._page_number)

    def _read(self, text: str) -> Thinking[None]:
        try:
            self._pages = yield from self._game.notation().read(text)
        except InputError as error:
            self._error = sentences(gettext("This cannot be pasted."), str(error))
        else:
            self._show_page(1)

    def _note(self) -> str:
        """Describe the page that shows. Before anything is pasted, say what the notation is."""
        if not self._pages:
            name = self._game.notation_name
            return self._error or gettext("A {notation} is a board written as text.", notation=name)
        position, comment = self._pages[self._page_number - 1]
        return sentences(
            gettext("Page {page} of {pages}.", page=self._page_number, pages=len(self._pages)),
            note_on_long_queue(position),
            f"{comment[:_LONGEST_COMMENT]}…" if comment[_LONGEST_COMMENT:] else comment,
        )

    def values(self) -> PastingValues:
        name, pages = self._game.notation_name, self._pages
        return PastingValues(
            # Translators: {notation} is the name of a text format, such as "fumen".
            paste_label=gettext("Paste a {notation}", notation=name),
            copy_label=gettext("Copy as {notation}", notation=name),
            pasted=Field(""),  # written once, so a new visit to the editor begins with it empty
            paste_note=self._note(),
            paste_failed=bool(self._error),
            last_page=len(pages) if len(pages) > 1 else None,
            page=Field(self._page_number, revision=len(pages)),
        )
