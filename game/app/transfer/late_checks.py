"""Plays the imported replays that were stored unchecked, because there were too many to wait for.

Each of them has a mark in storage, so a check that is cut off goes on at the next visit. The
player has no need to wait for this, so it has no progress bar, and gives way to all other work.
"""

from game.app.jobs import Jobs
from game.app.notices import Notices
from game.app.records.records import Records
from game.kit.core.messages import gettext
from game.kit.core.thinking import Thinking

_JOB = "late checks"


class LateChecks:
    def __init__(self, records: Records, jobs: Jobs, notices: Notices) -> None:
        self._records, self._jobs, self._notices = records, jobs, notices
        self._is_due = True  # there may be replays to check
        self._is_importing = False
        self._corrected = self._broken = 0

    def wait_for_import(self) -> None:
        """Change no record while an import compares them with its own."""
        self._is_importing = True
        self._jobs.drop(_JOB)

    def resume(self) -> None:
        self._is_importing, self._is_due = False, True

    def update(self, in_play: bool) -> None:
        """Start or suspend the job."""
        if not self._is_due:
            return
        if in_play or self._is_importing or self._jobs.has_any_but(_JOB):
            self._jobs.drop(_JOB)
        elif _JOB not in self._jobs:
            if self._records.shelf.has_unchecked():
                self._jobs.start(_JOB, "", self._check_all(), lasting=True)
            else:
                self._finish()

    def _check_all(self) -> Thinking[None]:
        from game.app.transfer.checking import Finding, check_stored

        records = self._records
        waiting = [(slot, key) for slot in records.modes() for key in records.shelf.unchecked(slot)]
        for slot, key in waiting:
            finding = yield from check_stored(records, slot, key)
            self._corrected += finding is Finding.CORRECTED
            self._broken += finding is Finding.BROKEN
            yield 0
        records.tidy(*dict.fromkeys(slot for slot, _ in waiting))
        self._finish()

    def _finish(self) -> None:
        """Stop until the next import or visit, and tell the player of any faults."""
        self._is_due = False
        if self._corrected or self._broken:
            from game.app.transfer.summary import Summary

            summary = Summary()
            summary.corrected, summary.broken = self._corrected, self._broken
            subject = gettext("The rest of the imported file was checked.")
            self._notices.warn("\n".join([subject, *summary.remarks()]))
            self._corrected = self._broken = 0
