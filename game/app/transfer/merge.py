"""Merges another store's data into this device's.

First everything is read and checked. Then all that needs no decision is written as one batch. The
replays follow, as far as there is room for them. Last, the player is asked about the rest.
If there are many replays, most of them are checked only after that (`late_checks.py`).
"""

from collections.abc import Callable
from functools import partial

from game.app.catalogue import GAMES
from game.app.question import Questions
from game.app.records.progress import Progress
from game.app.records.records import Records
from game.app.records.runs import Runs
from game.app.storage import settings
from game.app.storage.saves import Save
from game.app.storage.store import Outcome
from game.app.transfer import ended_runs, puzzle_progress, waiting_runs
from game.app.transfer.choices import Choices
from game.app.transfer.sources import CAUSES, Source
from game.app.transfer.summary import Counts, Summary
from game.kit.core.thinking import Thinking, within


class Merge:
    def __init__(
        self,
        ours: Records,
        runs: Runs,
        our_settings: settings.Settings,
        questions: Questions,
        source: Source,
        finished: Callable[[], None],
    ) -> None:
        self._ours, self._source, self._finished = ours, source, finished
        self._summary = Summary()
        self._choices = Choices(ours, runs, our_settings, questions, source, self._summary)

    def think(self) -> Thinking[None]:
        """Check the source and begin to write. Bad data raises InputError before any change."""
        yield from self._source.open()
        ours, theirs = self._ours, self._source.records
        yield from within(theirs.read_all(), 0, 0.2)
        yield from within(ours.read_all(), 0.2, 0.3)  # so that the write need not, in one frame
        their_settings = settings.load(theirs.store)
        puzzles = puzzle_progress.arrivals(theirs)
        waiting = yield from within(_waiting_runs_in(theirs), 0.3, 0.35)
        arrivals = yield from within(ended_runs.arrivals(theirs, ours), 0.35, 1)
        ended = yield from waiting_runs.anonymous_runs_that_ended(ours, theirs)
        ended |= yield from waiting_runs.anonymous_runs_that_ended(theirs, ours)
        ours.store.attempt(
            partial(self._write, arrivals, puzzles, waiting, ended),
            partial(self._after_write, arrivals),
        )
        if self._source.holds(settings.ITEM):
            self._choices.about_settings(their_settings)

    def _write(
        self,
        arrivals: list[ended_runs.Arrival],
        puzzles: list[Progress],
        waiting: list[Save],
        ended: set[str],
    ) -> None:
        ours, theirs, summary = self._ours, self._source.records, self._summary
        before, waited, doubted = Counts.of(ours), ours.waiting(), ended_runs.in_doubt(ours)
        self._choices.runs_before = waited
        ours.journals.device.make_id()  # a tab needs the id to notice that storage was cleared
        ended_runs.take_records(arrivals, ours)
        summary.puzzles = puzzle_progress.take(puzzles, ours)
        for game in GAMES.values():
            summary.presets += ours.presets.take(game, theirs.presets.of(game))
            summary.tries += ours.drills.take(game, theirs.drills.of(game))
        ours.spoilers.add(theirs.spoilers.addresses())
        for run in waited:
            if run.facts.id in ended:
                ours.store.remove(run.slot.item)
        summary.ended = len(waited) - len(ours.waiting())
        summary.corrected = sum(len(arrival.corrected) for arrival in arrivals)
        summary.broken = sum(len(arrival.broken) for arrival in arrivals)
        summary.replays = sum(len(arrival.replays) for arrival in arrivals if not arrival.journals)
        summary.compare(before, Counts.of(ours))
        self._source.on_write()
        in_doubt = ended_runs.in_doubt(ours).items()
        if doubts := [(key[0], journal) for key, journal in in_doubt if key not in doubted]:
            self._choices.about_overlap(doubts)
        for save in waiting:
            self._choices.about_run(save, has_ended=save.facts.id in ended)

    def _after_write(self, arrivals: list[ended_runs.Arrival], outcome: Outcome) -> None:
        if outcome is Outcome.WRITTEN:
            ended_runs.take_replays(arrivals, self._ours)
            self._source.on_replays_taken()
            self._choices.ask(then=self._finish)
        else:
            self._source.on_refused(CAUSES[outcome])
            self._finished()

    def _finish(self) -> None:
        self._source.on_done(self._summary)
        self._finished()


def _waiting_runs_in(theirs: Records) -> Thinking[list[Save]]:
    """Return the waiting runs, and unpack their moves: a part can pass its checksum and be bad."""
    waiting = yield from waiting_runs.load_all(theirs)
    for save in waiting:
        yield from save.log.reading()
    return waiting
