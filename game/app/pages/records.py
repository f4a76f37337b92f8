"""The records page of one mode shows its totals, charts, best and recent runs, and calendar."""

from collections.abc import Iterator
from enum import StrEnum, auto

from game.app import days, titles
from game.app.days import Clock
from game.app.navigation import Navigator, Route, Watch
from game.app.pages import calendar, ladder
from game.app.records.history import History
from game.app.records.record import Fate, Record
from game.app.records.records import Records
from game.app.records.shelf import StoredReplay
from game.app.replays.sharing import Sharing
from game.app.screen import Screen
from game.app.storage import results
from game.app.storage.slots import SaveSlot
from game.kit.core.standing import Standing
from game.kit.core.validation import Json
from game.kit.ui import words
from game.kit.ui.events import Button, Entry, Event
from game.kit.ui.frame import Frame
from game.kit.ui.page import Seam, Values
from game.kit.ui.words import Figure, figure


class Do(StrEnum):
    WATCH = auto()
    EARLIER_MONTH = auto()
    LATER_MONTH = auto()


class RunRow(Values):
    item: str
    address: str
    result: str
    about: str
    watch: str
    has_replay: bool


class RecordsValues(Values):
    records_title: str
    play_address: str
    best: str | None
    best_note: str
    totals: list[Figure]
    no_runs: bool
    best_runs: list[RunRow] | None
    recent_runs: list[RunRow] | None


class RecordsScreen(Screen):
    name = "records"

    def __init__(
        self, slot: SaveSlot, records: Records, clock: Clock, sharing: Sharing, navigator: Navigator
    ) -> None:
        """A Daily's calendar opens at the month of the slot's day."""
        self._slot = slot._replace(day=None, ranked=True)
        self._records, self._clock = records, clock
        self._sharing, self._navigator = sharing, navigator
        self._month = min(slot.day or clock.today, clock.today).replace(day=1)
        self._month_was_changed = False
        self._history = History(slot.mode, [])
        self._best: int | None = None
        self._values: list[Values] = []
        self._cached_for: object = None

    @classmethod
    def seams(cls) -> Iterator[Seam]:
        from game.app.pages.trends import ChartValues, TrendValues

        values = RecordsValues, ChartValues, TrendValues, titles.ModePicker, calendar.MonthValues
        yield Seam([cls.name], values=values, actions=list(Do), entries=[titles.VARIANT_ENTRY])
        yield Seam([cls.name], values=(ladder.LadderValues,))

    @property
    def permanent_address(self) -> str | None:
        """The address with the chosen month, so that Back from a day returns to that month."""
        month = f"{Route.RECORDS}/{self._slot.mode_address}/{self._month:%Y-%m}"
        return month if self._month_was_changed else None

    def handle(self, event: Event) -> None:
        match event:
            case Button(action=Do.WATCH, value=key):
                record = self._history.find(key)
                if link := record and self._records.shelf.link(self._slot, record):
                    self._sharing.watch(Watch(link))
            case Button(action=Do.EARLIER_MONTH | Do.LATER_MONTH) if self._slot.mode.daily:
                later = event.action == Do.LATER_MONTH
                self._month = calendar.adjacent_month(self._month, later, self._clock.today)
                self._month_was_changed = True
            case Entry(name=titles.VARIANT_ENTRY, value=str(address)):
                self._navigator.switch(f"{Route.RECORDS}/{address}")

    def update(self, now: float) -> None:
        store, today = self._records.store, self._clock.today
        if self._cached_for != (store.revision, today, self._month):
            self._read()
            self._cached_for = store.revision, today, self._month

    def _read(self) -> None:
        slot, records, now = self._slot, self._records, self._clock.moment
        self._history = history = records.journals.history(slot)
        self._best = records.best(slot)
        is_under_way = self._best != history.best_result
        level = slot.mode.variant_label or slot.mode.title
        best_note = f"{level}: fastest win" if slot.mode.duel else "Best"
        recent = history.recent(now)
        replays = records.shelf.all_of(slot, {record.key for record in (*history.best, *recent)})
        best_runs = [self._row(record, record.result, replays) for record in history.best]
        recent_runs = [self._row(record, record.outcome, replays) for record in recent]
        page = RecordsValues(
            records_title=f"{slot.game.title} records",
            play_address=f"#{slot.mode_address}",
            best=results.describe(slot.mode, self._best) if self._best else None,
            best_note="Best, in a run under way" if is_under_way else best_note,
            totals=self._totals(),
            no_runs=not history.runs,
            best_runs=best_runs or None,
            recent_runs=recent_runs or None,
        )
        self._values = [page, titles.mode_picker(slot, f"{Route.RECORDS}/")]
        if len(charted := history.charted(now)) > 1:
            from game.app.pages import trends

            self._values.append(trends.of_results(slot.mode, charted))
            if slot.game.finesse:
                self._values.append(trends.of_technique(charted))
        if slot.mode.duel:
            self._values.append(ladder.values(slot, records))
        if slot.mode.daily:
            waiting = [run.slot for run in records.waiting(slot)]
            today = self._clock.today
            month = calendar.month_values(slot, self._month, today, history, waiting=waiting)
            self._values.append(month)

    def _totals(self) -> list[Figure]:
        totals = self._history.totals()
        figures = [
            figure("runs", "Runs", f"{totals.runs:,}"),
            figure("lines", "Lines", f"{totals.lines:,}"),
            figure("pieces", "Pieces", f"{totals.pieces:,}"),
        ]
        if self._slot.game.realtime:
            # The total includes the breaks between rounds, unlike the time shown for one match.
            label = "Time with breaks" if self._slot.mode.duel else "Time"
            figures.append(figure("time", label, words.clock(totals.time)))
        return figures

    def draw(self, frame: Frame) -> None:
        for values in self._values:
            frame.show(values)
        if self._slot.mode.daily:
            frame.wake_at(self._clock.midnight)

    def _row(self, record: Record, shown: int | None, replays: dict[str, StoredReplay]) -> RunRow:
        """Return a run's row. `shown` is its ranked result under Best, or else its outcome."""
        mode = self._slot.mode
        result = "Not finished" if mode.race and not shown else results.describe(mode, shown)
        lines = "" if record.fate is Fate.RESULT_ONLY else titles.lines_of(record)
        about = [titles.date_of(record), lines]
        if duel := record.duel:
            result = titles.record_result(mode, record)
            about[1] = f"{words.clock(record.playing_time)} · {duel.rate} APM"
        day = days.day_with_seed(record.seed) if mode.daily else None
        if day and (not record.when or day != days.day_of(record.when)):
            about.append(f"the Daily of {days.written(day)}")
        notes = titles.record_notes(mode, record)
        if shown != record.outcome and record.standing is Standing.HELPED:
            about[1] = ""  # its lines include those made with help
            notes[0] = f"before help, then on to {results.describe(mode, record.outcome)}"
        kept = replays.get(record.key)
        return RunRow(
            item=record.key,
            address=f"#{Route.RESULT}/{self._slot.mode_address}/{record.key}",
            result=result,
            about=" · ".join(filter(None, about + notes)),
            watch=f"Watch {result}, {about[0]}",
            has_replay=bool(kept and kept.link),
        )

    def state(self) -> Json:
        mode, history = self._slot.mode, self._history
        state: Json = {
            "best": results.in_state(mode, self._best),
            "totals": history.totals()._asdict(),
        }
        if mode.duel:
            state["matches"] = history.matches()._asdict()
        return state | ({"streak": history.streak(self._clock.today)} if mode.daily else {})
