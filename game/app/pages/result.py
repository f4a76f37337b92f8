"""This page shows one ended run, or a day's best try at its Daily."""

from collections.abc import Iterator

from game.app import titles
from game.app.records.record import Fate
from game.app.records.records import Records
from game.app.replays import ended_run
from game.app.replays.ended_run import EndedRun
from game.app.screen import Screen
from game.kit.core.validation import Json
from game.kit.ui.events import Button, Event
from game.kit.ui.frame import Frame
from game.kit.ui.page import Seam, Values
from game.kit.ui.words import Figure, clock, figure


class ResultValues(Values):
    result_title: str
    played: str
    play_address: str
    play_again: str
    summary: list[Figure]
    no_replay: bool


class ResultScreen(Screen):
    name = "result"

    def __init__(self, ended: EndedRun, records: Records) -> None:
        self._ended_run, self._records = ended, records
        self._values: ResultValues | None = None

    @classmethod
    def seams(cls) -> Iterator[Seam]:
        from game.app.replays.habits import HabitValues

        values = ResultValues, ended_run.EndedRunValues, HabitValues
        yield Seam([cls.name], values=values, actions=[*ended_run.Do])

    def enter(self) -> None:
        slot, record = self._ended_run.slot, self._ended_run.record
        figures, added = [], " added" if record.is_continuation else ""
        if record.fate is not Fate.RESULT_ONLY:
            figures.append(figure("lines", f"Lines{added}", f"{record.lines:,}"))
            figures.append(figure("pieces", f"Pieces{added}", f"{record.pieces:,}"))
            if slot.game.realtime:
                label = "Time" if record.duel else f"Time{added}"  # a match keeps its whole time
                figures.append(figure("time", label, clock(record.playing_time)))
        if slot.day:
            tries = self._records.journals.history(slot).tries(slot.day)
            figures.append(figure("tries", "Tries", f"{tries:,}"))
        waits = self._records.waits_in(slot)
        self._values = ResultValues(
            result_title=titles.full_title(slot),
            played=f"Played {titles.date_of(record)}" if record.when else titles.date_of(record),
            play_address=f"#{slot.address}",
            play_again="Resume your run" if waits else "Play again",
            summary=figures,
            no_replay=not self._ended_run.link,
        )
        self._ended_run.think()

    def handle(self, event: Event) -> None:
        if isinstance(event, Button):
            record = self._ended_run.record
            self._ended_run.click(event, titles.lines_of(record) if record.lines else "")

    def draw(self, frame: Frame) -> None:
        if self._values:
            frame.show(self._values)
        self._ended_run.draw(frame)

    def state(self) -> Json:
        link = self._ended_run.link
        state: Json = {"standing": self._ended_run.record.standing.value}
        return state | {"link": f"#{link}"} if link else state
