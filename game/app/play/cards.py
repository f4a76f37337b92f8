"""What the play screen shows around the board and takes from its buttons, phase by phase."""

from enum import StrEnum, auto
from functools import lru_cache
from typing import Final

from game.app import days
from game.app.play.phases import LIVE, Phase
from game.app.storage.slots import SaveSlot
from game.kit.ui.geometry import Box
from game.kit.ui.page import Field, Values

PACE_ENTRY: Final = "pace"


class Do(StrEnum):
    PLAY = auto()
    WATCH_BOT = auto()
    RACE_BOT = auto()
    PAUSE = auto()
    HINT = auto()
    UNDO = auto()
    REDO = auto()
    METER = auto()
    RESTART = auto()
    END = auto()


# The buttons of each card, and of the bar beside a live board.
BUTTONS = {
    (Phase.START,): (Do.PLAY, Do.WATCH_BOT, Do.RACE_BOT),
    LIVE: (Do.PAUSE, Do.HINT, Do.UNDO, Do.REDO),
    (Phase.PAUSED,): (Do.PLAY, Do.RESTART, Do.END, Do.METER),
    (Phase.STUCK,): (Do.UNDO, Do.END),
    (Phase.OVER,): (Do.PLAY,),
}


class SlotValues(Values):
    """In every phase."""

    help_address: str
    records_address: str
    records_name: str
    has_undo: bool
    has_hints: bool
    meter: str | None


class StartValues(Values):
    mode_blurb: str
    has_bot: bool
    pace: Field


class CountValues(Values):
    count: str
    count_box: Box


class LessonValues(Values):
    lesson: str
    lesson_box: Box


class EndedValues(Values):
    headline: str
    sheet_box: Box
    guarded: bool


@lru_cache(maxsize=1)  # asked for in every frame
def of_slot(slot: SaveSlot, meter_is_on: bool) -> SlotValues:
    game, mode = slot.game, slot.mode
    meter = f"{'Hide' if meter_is_on else 'Show'} {game.meter_label.lower()}"
    return SlotValues(
        help_address=f"#help/{game.name}",
        records_address=f"#records/{slot.mode_address}",
        records_name="Calendar" if mode.daily else "Records",
        has_undo=mode.undo,
        has_hints=mode.hints,
        meter=meter if mode.meter else None,
    )


def start(slot: SaveSlot, bot_pace: float) -> StartValues:
    day = f" {days.written(slot.day)}." if slot.day else ""
    return StartValues(
        mode_blurb=slot.mode.blurb + day, has_bot=slot.mode.bot, pace=Field(f"{bot_pace:g}")
    )
