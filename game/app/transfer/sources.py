"""The two sources of a merge: an exported file, and items that an older version set aside."""

from abc import ABC, abstractmethod
from collections.abc import Callable

from game.app.notices import Notices
from game.app.records.journals import JOURNAL_ITEMS
from game.app.records.opener_tallies import TALLIES
from game.app.records.presets import PRESETS
from game.app.records.progress import PROGRESS
from game.app.records.records import Records
from game.app.records.shelf import REPLAYS
from game.app.records.spoilers import SPOILED
from game.app.storage.store import Outcome, Store, owner_of
from game.app.transfer import export_file
from game.app.transfer.summary import Summary
from game.kit.core.messages import Text, gettext, lazy_gettext, sentences
from game.kit.core.thinking import Thinking
from game.kit.core.validation import InputError
from game.kit.ui.events import File

Items = dict[str, str]
RecordsIn = Callable[[Store], Records]

CAUSES = {
    Outcome.NO_ROOM: lazy_gettext("This browser’s storage is full or turned off."),
    Outcome.CLASHED: lazy_gettext("Another tab was saving at the same time. Please try again."),
}
_RECORDS = *JOURNAL_ITEMS, SPOILED, PROGRESS, PRESETS, TALLIES


class Source(ABC):
    """Data to be merged in. `Merge` calls these methods as it goes."""

    name: Text  # what a question calls it, beside "This device"
    label: Text  # shown while the merge runs
    is_only_copy: bool  # whether the data would be lost if it were dropped
    records: Records

    def open(self) -> Thinking[None]:
        """Set `records`, if that takes time. Bad data raises InputError."""
        yield from ()

    def holds(self, item: str) -> bool:
        """Whether that item is still to be merged."""
        return True

    @abstractmethod
    def on_write(self) -> None:
        """Add any changes of the source's own to the merge's main batch."""

    def on_replays_taken(self) -> None:  # noqa: B027 (it is optional)
        """React to the replays having been stored, which happens after the main batch."""

    def release(self, item: str) -> None:  # noqa: B027 (it is optional)
        """Let go of an item that has been merged, or that the player does not want."""

    @abstractmethod
    def on_done(self, summary: Summary) -> None:
        """Tell the player what was merged."""

    def on_refused(self, cause: Text) -> None:  # noqa: B027 (it is optional)
        """Tell the player why nothing was merged, if they need to know."""


class _Strict(Store):
    """A store in which one unreadable item raises InputError, and so refuses the whole file."""

    def reject(self, name: str, failure: Text, cause: InputError) -> None:
        raise InputError(sentences(gettext("There is a problem in the file."), failure, str(cause)))


class ImportedFile(Source):
    """An export that the player picked."""

    name = lazy_gettext("The file")
    label = lazy_gettext("Checking the file")
    is_only_copy = False

    def __init__(self, file: File, records_in: RecordsIn, ours: Store, notices: Notices) -> None:
        self._file, self._records_in = file, records_in
        self._ours, self._notices = ours, notices

    def open(self) -> Thinking[None]:
        items = yield from export_file.read(self._file)
        self.records = self._records_in(_Strict(items, self._notices.warn))

    def on_write(self) -> None:
        for group in self.records.store.aside_groups().values():
            self._ours.keep_aside(group)

    def on_done(self, summary: Summary) -> None:
        self._notices.warn(summary.under(gettext("The file was imported.")))

    def on_refused(self, cause: Text) -> None:
        self._notices.warn(sentences(gettext("Nothing was imported."), cause))


class _Lenient(Store):
    """A store that skips unreadable items, and notes their names."""

    def __init__(self, items: Items) -> None:
        super().__init__(items, warn=lambda _: None)
        self.unreadable: set[str] = set()

    def reject(self, name: str, failure: Text, cause: InputError) -> None:
        self.unreadable.add(owner_of(name))
        self.remove(name)


class SetAside(Source):
    """Items under `aside/`. Any that is still unreadable, or is refused, stays there."""

    name = lazy_gettext("The recovered data")
    label = lazy_gettext("Recovering your data")
    is_only_copy = True

    def __init__(
        self, prefix: str, items: Items, records_in: RecordsIn, ours: Store, notices: Notices
    ) -> None:
        self._prefix, self._store = prefix, _Lenient(items)
        self._ours, self._notices = ours, notices
        self.records = records_in(self._store)
        self._has_restored = False

    def holds(self, item: str) -> bool:
        return item in self._store.items and self._prefix + item in self._ours.items

    def on_write(self) -> None:
        for name in self._store.names(""):
            if name.startswith(_RECORDS) and name not in self._store.unreadable:
                self.release(name)

    def on_replays_taken(self) -> None:
        for name in self._store.names(REPLAYS):
            self.release(name)
            self._ours.tie(name, self._prefix + name)

    def release(self, item: str) -> None:
        self._ours.remove(self._prefix + item)
        self._has_restored = True

    def on_done(self, summary: Summary) -> None:
        if self._has_restored:
            self._notices.warn(summary.under(gettext("Your saved data was recovered.")))
