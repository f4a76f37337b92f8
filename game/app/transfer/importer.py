"""Queues imports and runs them one at a time, as a job that outlasts any screen."""

from collections import deque
from collections.abc import Callable
from functools import partial

from game.app.jobs import Jobs
from game.app.notices import Notices
from game.app.storage.store import Store
from game.app.transfer.late_checks import LateChecks
from game.app.transfer.merge import Merge
from game.app.transfer.sources import ImportedFile, RecordsIn, SetAside, Source
from game.kit.core.messages import gettext
from game.kit.core.thinking import Thinking
from game.kit.core.validation import InputError
from game.kit.ui.events import File


class Importer:
    def __init__(
        self,
        store: Store,
        jobs: Jobs,
        notices: Notices,
        late_checks: LateChecks,
        records_in: RecordsIn,
        new_merge: Callable[[Source, Callable[[], None]], Merge],
    ) -> None:
        self._store, self._jobs, self._notices = store, jobs, notices
        self._late_checks = late_checks
        self._records_in, self._new_merge = records_in, new_merge
        self._sources: deque[Source] = deque()  # the first is being merged

    def take(self, file: File) -> None:
        self._add(ImportedFile(file, self._records_in, self._store, self._notices))

    def restore(self) -> None:
        """Merge back whatever an older version set aside and this version can read."""
        for prefix, items in self._store.aside_groups().items():
            self._add(SetAside(prefix, items, self._records_in, self._store, self._notices))

    def _add(self, source: Source) -> None:
        self._late_checks.wait_for_import()
        self._sources.append(source)
        if len(self._sources) == 1:
            self._start()

    def _start(self) -> None:
        source, cancel = self._sources[0], partial(self._refuse, gettext("You stopped the import."))
        self._jobs.start("import", str(source.label), self._think(source), cancel, lasting=True)

    def _think(self, source: Source) -> Thinking[None]:
        try:
            yield from self._new_merge(source, self._next).think()
        except InputError as error:
            self._refuse(str(error))

    def _refuse(self, cause: str) -> None:
        self._sources[0].on_refused(cause)
        self._next()

    def _next(self) -> None:
        self._sources.popleft()
        if self._sources:
            self._start()
        else:
            self._late_checks.resume()
