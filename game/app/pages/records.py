"""The records page of one mode: totals, progress, best and recent runs, and a daily's calendar."""

from collections.abc import Iterator
from datetime import timedelta
from enum import StrEnum, auto

from game.app import days, titles
from game.app.host import Host, Screen
from game.app.pages import calendar
from game.app.replays import sharing
from game.app.storage import bests
from game.app.storage.history import Entry, History
from game.app.storage.slots import SaveSlot
from game.kit.ui.events import Button, Event, Stored
from game.kit.ui.events import Entry as FormEntry
from game.kit.ui.frame import Frame
from game.kit.ui.page import Seam, Values
from game.kit.ui.words import Figure, chart_points, clock, counted, labelled

PREFIX = "records/"

_LABELS = {"runs": "Runs", "lines": "Lines", "pieces": "Pieces", "time": "Time"}


class Do(StrEnum):
    WATCH = auto()
    EARLIER_MONTH = auto()
    LATER_MONTH = auto()


class RunRow(Values):
    item: str
    result: str
    about: str
    watch: str
    has_replay: bool


class RecordsValues(Values):
    records_title: str
    play_address: str
    totals: list[Figure]
    no_runs: bool
    best_runs: list[RunRow] | None
    recent_runs: list[RunRow] | None


class ChartValues(Values):
    chart: str
    chart_caption: str


class RecordsScreen(Screen):
    name = "records"

    def __init__(self, host: Host, slot: SaveSlot) -> None:
        super().__init__(host)
        self._slot = slot
        self._history = History(host.store, slot)
        self._month = host.today.replace(day=1)

    @classmethod
    def seams(cls) -> Iterator[Seam]:
        values = RecordsValues, ChartValues, titles.ModePicker, calendar.MonthValues
        yield Seam([cls.name], values=values, actions=list(Do), entries=[titles.VARIANT_ENTRY])

    def enter(self) -> None:
        self._history.reload()

    def handle(self, event: Event) -> None:
        match event:
            case Stored():
                self._history.reload()
            case Button(action=Do.WATCH, value=item) if item in self._history.entries:
                sharing.watch(self.host, self._history.entries[item].link)
            case Button(action=Do.EARLIER_MONTH | Do.LATER_MONTH):
                month = self._month + timedelta(days=31 if event.action == Do.LATER_MONTH else -1)
                if month.year >= days.FIRST_YEAR:
                    self._month = min(month, self.host.today).replace(day=1)
            case FormEntry(name=titles.VARIANT_ENTRY, value=str(address)):
                self.host.effects.replace(PREFIX + address)

    def draw(self, frame: Frame) -> None:
        slot, history, totals = self._slot, self._history, self._history.totals
        figures = {"runs": totals.runs, "lines": totals.lines, "pieces": totals.pieces}
        readouts = {name: f"{number:,}" for name, number in figures.items()}
        if slot.game.realtime:
            readouts["time"] = clock(totals.time)
        frame.show(titles.mode_picker(slot, PREFIX))
        frame.show(
            RecordsValues(
                records_title=f"{slot.game.title} records",
                play_address=f"#{slot.mode_address}",
                totals=labelled(_LABELS, **readouts),
                no_runs=not history.entries,
                best_runs=[self._row(item) for item in history.best()] or None,
                recent_runs=[self._row(item) for item in history.recent()] or None,
            )
        )
        self._draw_chart(frame)
        if slot.mode.daily:
            frame.show(calendar.month_page(self.host, slot, self._month))

    def _draw_chart(self, frame: Frame) -> None:
        mode, results = self._slot.mode, [result for _, result in self._history.totals.results]
        if len(results) < 2:
            return
        low, high = min(results), max(results)
        best, worst = (low, high) if mode.race else (high, low)
        span = f"from {bests.describe(mode, worst)} to {bests.describe(mode, best)}"
        caption = f"The last {len(results)} results, {span}. Up is better."
        frame.show(ChartValues(chart=chart_points(results, worst, best), chart_caption=caption))

    def _row(self, item: str) -> RunRow:
        entry: Entry = self._history.entries[item]
        mode = self._slot.mode
        result = (
            "Not finished" if mode.race and not entry.result else bests.describe(mode, entry.result)
        )
        about = [days.written(days.day_of(entry.when)), counted(entry.lines, "line")]
        if mode.daily and entry.seed != days.seed_of(days.day_of(entry.when)):
            about.append(f"the daily of {days.written_seed(entry.seed)}")
        return RunRow(
            item=item,
            result=result,
            about=" · ".join(about + ["unranked"] * (not entry.ranked)),
            watch=f"Watch {result}, {about[0]}",
            has_replay=bool(entry.link),
        )
