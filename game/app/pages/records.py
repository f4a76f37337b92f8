"""The records page of one mode: totals, progress, best and recent runs, and a daily's calendar."""

from collections.abc import Iterator
from enum import StrEnum, auto

from game.app import days, titles
from game.app.navigation import Navigator
from game.app.pages.calendar import Calendar, MonthValues
from game.app.replays.sharing import Sharing
from game.app.screen import Screen
from game.app.storage import bests
from game.app.storage.history import History
from game.app.storage.slots import SaveSlot
from game.app.storage.store import Store
from game.kit.ui.events import Button, Entry, Event, Stored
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

    def __init__(
        self,
        slot: SaveSlot,
        store: Store,
        calendar: Calendar,
        sharing: Sharing,
        navigator: Navigator,
    ) -> None:
        self._slot, self._history = slot, History(store, slot)
        self._calendar, self._sharing, self._navigator = calendar, sharing, navigator

    @classmethod
    def seams(cls) -> Iterator[Seam]:
        values = RecordsValues, ChartValues, titles.ModePicker, MonthValues
        yield Seam([cls.name], values=values, actions=list(Do), entries=[titles.VARIANT_ENTRY])

    def enter(self) -> None:
        self._history.reload()

    def handle(self, event: Event) -> None:
        match event:
            case Stored():
                self._history.reload()
            case Button(action=Do.WATCH, value=item) if item in self._history.entries:
                self._sharing.watch(self._history.entries[item].link)
            case Button(action=Do.EARLIER_MONTH | Do.LATER_MONTH):
                self._calendar.turn(later=event.action == Do.LATER_MONTH)
            case Entry(name=titles.VARIANT_ENTRY, value=str(address)):
                self._navigator.replace(PREFIX + address)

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
            frame.show(self._calendar.values())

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
        entry = self._history.entries[item]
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
