"""Checks imported replays after their records are stored, when there were too many to wait for."""

from collections import deque

from game.app.jobs import Jobs
from game.app.notices import Notices
from game.app.records import shelf
from game.app.records.records import Records
from game.app.transfer.checking import checked
from game.app.transfer.ended_runs import Unchecked, has_another_result, with_checked_rows
from game.app.transfer.summary import Summary
from game.kit.core.messages import gettext
from game.kit.core.thinking import Thinking, within
from game.kit.core.validation import InputError

_JOB = "late checks"


class LateChecks:
    def __init__(self, records: Records, jobs: Jobs, notices: Notices) -> None:
        self._records, self._jobs, self._notices = records, jobs, notices
        self._waiting: deque[Unchecked] = deque()
        self._summary = Summary()

    def add(self, replays: list[Unchecked]) -> None:
        self._waiting += replays
        if self._waiting and _JOB not in self._jobs:
            label = gettext("Checking the replays")
            self._jobs.start(_JOB, label, self._check_all(), self._finish, lasting=True)

    def _check_all(self) -> Thinking[None]:
        done = 0
        while self._waiting:
            total = done + len(self._waiting)
            yield from within(
                self._check(self._waiting.popleft()), done / total, (done + 1) / total
            )
            done += 1
            yield done / total
        self._finish()

    def _check(self, unchecked: Unchecked) -> Thinking[None]:
        slot, writer, claim, link = unchecked
        records = self._records
        try:
            record, replay = yield from checked(slot, claim, link)
        except InputError:
            records.store.put(shelf.name_of(slot, claim.key), None)
            self._summary.broken += 1
            return
        if claim.key in records.shelf.keys(slot):  # it may have been deleted for room
            records.shelf.put(slot, claim.key, replay)
        if record != claim and (journal := records.journals.copy_of(slot, writer)):
            corrected = [record] if has_another_result(record, claim) else []
            records.journals.put(slot, with_checked_rows(journal, {claim.key: record}, corrected))
            self._summary.corrected += len(corrected)

    def _finish(self) -> None:
        """Tell the player of any faults. If they stopped the job, the rest stay as they came."""
        if remarks := list(self._summary.remarks()):
            self._notices.warn("\n".join(remarks))
        self._waiting.clear()
        self._summary = Summary()
