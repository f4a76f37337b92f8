"""What can be merged in: an exported file, and what an older version had to set aside."""

from collections.abc import Callable

from game.app.notices import Notices
from game.app.records.journals import JOURNAL_ITEMS
from game.app.records.progress import PROGRESS
from game.app.records.records import Records
from game.app.records.shelf import REPLAYS
from game.app.records.spoilers import SPOILED
from game.app.storage.store import Outcome, Store, owner_of
from game.app.transfer.summary import Summary
from game.kit.core.validation import InputError

CAUSES = {
    Outcome.NO_ROOM: "this browser’s storage is full or switched off",
    Outcome.CLASHED: "another tab was writing at the same moment, so try again",
}
_RECORDS = *JOURNAL_ITEMS, SPOILED, PROGRESS


class Source:
    """Where another store came from, and what that means for merging it."""

    name: str  # beside "This device" in a question
    label: str  # of the job
    is_only_copy: bool
    records: Records

    def holds(self, item: str) -> bool:
        """Whether that item is still to be merged."""
        return True

    def on_write(self) -> None:
        """Make any change of its own that belongs in the merge's batch."""

    def on_replays_taken(self) -> None:
        """They are written after the merge's batch, each by itself."""

    def release(self, item: str) -> None:
        """That item has been taken, or is not wanted."""

    def on_done(self, summary: Summary) -> None:
        raise NotImplementedError

    def on_refused(self, cause: str) -> None:
        """Nothing was merged."""


class _Strict(Store):
    """One item that cannot be read refuses the whole file."""

    def reject(self, name: str, reason: str) -> None:
        raise InputError(reason[0].lower() + reason[1:])


class ImportedFile(Source):
    """A file with no settings has the defaults, and those are merged like any others."""

    name = "The file"
    label = "Checking the file"
    is_only_copy = False

    def __init__(
        self,
        items: dict[str, str],
        records_in: Callable[[Store], Records],
        ours: Store,
        notices: Notices,
    ) -> None:
        self.records = records_in(_Strict(items, notices.warn))
        self._ours, self._notices = ours, notices

    def on_write(self) -> None:
        for group in self.records.store.set_aside().values():
            self._ours.keep_aside(group)

    def on_done(self, summary: Summary) -> None:
        self._notices.warn(f"Imported. {summary}")

    def on_refused(self, cause: str) -> None:
        self._notices.warn(f"Nothing was taken from that file: {cause}.")


class _Lenient(Store):
    """It passes over what cannot be read, and notes whose that was."""

    def __init__(self, items: dict[str, str]) -> None:
        super().__init__(items, warn=lambda _: None)
        self.unreadable: set[str] = set()

    def reject(self, name: str, reason: str) -> None:
        self.unreadable.add(owner_of(name))
        self.remove(name)


class SetAside(Source):
    """What is still unreadable, or is refused, stays aside for the next visit."""

    name = "The restored data"
    label = "Restoring"
    is_only_copy = True

    def __init__(
        self,
        prefix: str,
        items: dict[str, str],
        records_in: Callable[[Store], Records],
        ours: Store,
        notices: Notices,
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
            self._notices.warn(f"Data that had been set aside is restored. {summary}")
