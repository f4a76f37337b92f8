"""What can be merged in: an exported file, and what an older version had to set aside."""

from collections.abc import Callable

from game.app.notices import Notices
from game.app.records import first_release
from game.app.records.journals import JOURNALS
from game.app.records.record import Fate
from game.app.records.records import Records
from game.app.records.runs import Runs
from game.app.records.shelf import REPLAYS
from game.app.records.spoilers import SPOILED
from game.app.storage import settings
from game.app.storage.saves import Save
from game.app.storage.store import Store
from game.app.transfer.merge import Source
from game.app.transfer.summary import Summary
from game.kit.core.validation import InputError

_RECORDS = (
    JOURNALS,
    REPLAYS,
    SPOILED,
    first_release.BESTS,
    first_release.PLAYED,
    first_release.TOTALS,
)


class _Strict(Store):
    """One item that cannot be read refuses the whole file."""

    def reject(self, name: str, reason: str) -> None:
        raise InputError(reason[0].lower() + reason[1:])


class ImportedFile(Source):
    name = "The file"
    label = "Checking the file"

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

    def on_refused(self, cause: str, what: str = "Nothing was") -> None:
        self._notices.warn(f"{what} taken from that file: {cause}.")


class _Lenient(Store):
    """What still cannot be read stays where it is."""

    def __init__(self, items: dict[str, str]) -> None:
        super().__init__(items, warn=lambda _: None)
        self.unreadable: set[str] = set()

    def reject(self, name: str, reason: str) -> None:
        self.unreadable.add(name)
        self.remove(name)


class SetAside(Source):
    """What is refused stays aside, and the next visit tries again."""

    name = "The restored data"
    label = "Restoring"

    def __init__(
        self,
        prefix: str,
        items: dict[str, str],
        records_in: Callable[[Store], Records],
        ours: Store,
        runs: Runs,
        notices: Notices,
    ) -> None:
        self._prefix, self._names, self._store = prefix, list(items), _Lenient(items)
        self._ours, self._runs, self._notices = ours, runs, notices
        self.records = records_in(self._store)
        self._has_restored = False

    @property
    def has_settings(self) -> bool:
        return settings.ITEM in self._store.items

    def on_write(self) -> None:
        for name in self._names:
            if name.startswith(_RECORDS) and name not in self._store.unreadable:
                self._release(name)

    def on_settled(self, save: Save, is_declined: bool) -> None:
        """There is no other copy of it, so one that is not wanted goes into the records."""
        if is_declined:
            self._runs.record(save, Fate.THROWN)
        self._release(save.slot.item)

    def on_settings_settled(self) -> None:
        self._release(settings.ITEM)

    def _release(self, name: str) -> None:
        self._ours.remove(self._prefix + name)
        self._has_restored = True

    def on_done(self, summary: Summary) -> None:
        if self._has_restored:
            self._notices.warn(f"Data that had been set aside is restored. {summary}")
