"""One merge of another store into this device's.

It reads and checks everything first, then writes what is beyond doubt as one batch, and last asks
about what is in doubt.
"""

from collections.abc import Callable
from functools import partial

from game.app import titles
from game.app.question import Option, Questions
from game.app.records import first_release
from game.app.records.records import Records
from game.app.records.runs import Runs
from game.app.storage import settings
from game.app.storage.saves import Save
from game.app.storage.store import Outcome
from game.app.transfer import ended_runs, waiting_runs
from game.app.transfer.summary import Figures, Summary
from game.app.transfer.waiting_runs import Keep
from game.kit.core.thinking import Thinking, within
from game.kit.ui.words import counted

_CAUSES = {
    Outcome.NO_ROOM: "this browser’s storage is full or switched off",
    Outcome.CLASHED: "another tab was writing at the same moment, so try again",
}


class Source:
    """Where the other store came from, and what that means for the merge."""

    name: str  # beside "This device" in a question
    label: str  # of the job
    records: Records

    @property
    def has_settings(self) -> bool:
        """Without the item they are the defaults, which are settings too."""
        return True

    def on_write(self) -> None:
        """Make any change of its own that belongs in the merge's batch."""

    def on_settled(self, save: Save, is_declined: bool) -> None:
        """One of its waiting runs has been taken, or is not wanted."""

    def on_settings_settled(self) -> None:
        """Likewise."""

    def on_done(self, summary: Summary) -> None:
        raise NotImplementedError

    def on_refused(self, cause: str, what: str = "Nothing was") -> None:
        """If the player needs to know."""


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
        self._ours, self._runs, self._our_settings = ours, runs, our_settings
        self._questions, self._source, self._finished = questions, source, finished
        self._summary = Summary()
        self._steps: list[Callable[[], None]] = []  # each ends by calling `_next`

    def think(self) -> Thinking[None]:
        """What cannot be read raises InputError, before anything has changed."""
        ours, theirs = self._ours, self._source.records
        first_release.separate_scores_under_way(theirs.store)
        theirs.read_all()
        their_settings = settings.load(theirs.store)
        waiting = waiting_runs.load_all(theirs)
        for save in waiting:
            yield from save.log.reading()  # a part can pass its checksum and not unpack
        arrivals = yield from within(ended_runs.arrivals(theirs, ours), 0, 1)
        ended = yield from waiting_runs.ended_without_ids(ours, theirs)
        ended |= yield from waiting_runs.ended_without_ids(theirs, ours)
        ours.store.attempt(partial(self._write, arrivals, waiting, ended), self._go_on)
        if self._source.has_settings:
            self._steps.append(partial(self._merge_settings, their_settings))

    def _write(
        self, arrivals: list[ended_runs.Arrival], waiting: list[Save], ended: set[str]
    ) -> None:
        ours, summary = self._ours, self._summary
        before, waited = Figures.of(ours), ours.waiting()
        ended_runs.take(arrivals, ours)
        ours.spoilers.add(self._source.records.spoilers.addresses())
        for it in waited:
            if it.facts.id in ended:
                ours.store.remove(it.slot.item)
        summary.ended = len(waited) - len(ours.waiting())
        summary.corrected = sum(it.corrected for it in arrivals)
        summary.broken = sum(it.broken for it in arrivals)
        summary.compare(before, Figures.of(ours))
        self._source.on_write()
        for save in waiting:
            has_ended = save.facts.id in ended or ours.has_ended(save.slot, save.facts)
            keep = (
                Keep.OURS if has_ended else waiting_runs.which(self._runs.resume(save.slot), save)
            )
            if keep is Keep.ASK:
                self._steps.append(partial(self._ask_about, save))
                continue
            if keep is Keep.THEIRS:
                self._runs.adopt(save)
                summary.waiting += 1
            self._source.on_settled(save, is_declined=False)

    def _go_on(self, outcome: Outcome) -> None:
        if outcome is Outcome.WRITTEN:
            self._next()
        else:
            self._source.on_refused(_CAUSES[outcome])
            self._finished()

    def _next(self) -> None:
        if self._steps:
            self._steps.pop(0)()
        else:
            self._source.on_done(self._summary)
            self._finished()

    def _ask_about(self, theirs: Save) -> None:
        slot, source = theirs.slot, self._source
        title = f"{slot.game.title} {titles.mode_title(slot)}"

        def take() -> None:
            self._runs.throw_away(slot)
            self._runs.adopt(theirs)
            source.on_settled(theirs, is_declined=False)

        def taken(outcome: Outcome) -> None:
            if outcome is Outcome.WRITTEN:
                self._summary.waiting += 1
            else:
                source.on_refused(_CAUSES[outcome], f"The run of {title} was not")
            self._next()

        def decline() -> None:
            self._summary.kept.append(f"this device’s run of {title}")
            source.on_settled(theirs, is_declined=True)
            self._next()

        yes = partial(self._ours.store.attempt, take, taken)
        if not (ours := self._runs.resume(slot)):  # it has ended while another question showed
            yes()
            return
        self._questions.ask(
            f"Two runs of {title} are under way. Whose do you keep?",
            Option(source.name, yes),
            Option("This device", decline),
            details=f"This device: {_progress(ours)}.\n{source.name}: {_progress(theirs)}.\n"
            "If this device’s run gives way, it goes into your records.",
        )

    def _merge_settings(self, theirs: settings.StoredSettings) -> None:
        ours = self._our_settings

        def settle(take: bool) -> None:
            if take:
                ours.adopt(theirs)
            self._summary.settings = take
            self._source.on_settings_settled()
            self._next()

        def decline() -> None:
            self._summary.kept.append("this device’s settings")
            settle(False)

        if not ours.differ_from(theirs) or ours.are_default:
            settle(ours.differ_from(theirs))
        else:
            self._questions.ask(
                "The settings differ. Whose do you keep?",
                Option(self._source.name, partial(settle, True)),
                Option("This device", decline),
            )


def _progress(save: Save) -> str:
    notes = titles.notes(save.facts.standing, save.facts.attempt)
    return ", ".join(
        [f"{titles.result(save.run)} after {counted(save.run.pieces, 'piece')}", *notes]
    )
