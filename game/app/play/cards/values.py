"""The play screen shows these values around the board, and has these buttons in each phase."""

from enum import StrEnum, auto
from functools import lru_cache
from typing import Final

from game.app import days, titles
from game.app.navigation import Route
from game.app.play.phases import LIVE, Phase
from game.app.records.record import Record
from game.app.storage.slots import SaveSlot
from game.kit.core.start import PUZZLE
from game.kit.ui.geometry import Box
from game.kit.ui.page import Field, Values

PACE_ENTRY: Final = "pace"


class Do(StrEnum):
    PLAY = auto()
    AGAIN = auto()
    WATCH_BOT = auto()
    RACE_BOT = auto()
    PAUSE = auto()
    HINT = auto()
    UNDO = auto()
    REDO = auto()
    METER = auto()
    RESTART = auto()
    END = auto()
    CONTROLS = auto()
    EDIT = auto()


# The buttons of each card, and of the bar beside a live board.
BUTTONS = {
    (Phase.START,): (Do.PLAY, Do.WATCH_BOT, Do.RACE_BOT, Do.CONTROLS),
    LIVE: (Do.PAUSE, Do.HINT, Do.UNDO, Do.REDO, Do.CONTROLS),
    (Phase.PAUSED,): (Do.PLAY, Do.RESTART, Do.END, Do.METER, Do.CONTROLS, Do.EDIT),
    (Phase.STUCK,): (Do.UNDO, Do.END, Do.EDIT),
    (Phase.OVER,): (Do.PLAY, Do.AGAIN),
}


class SlotValues(Values):
    """These values show in every phase."""

    help_address: str
    records_address: str
    records_name: str
    has_undo: bool
    has_hints: bool
    can_end: bool
    can_edit: bool
    is_dealt: bool  # the pieces are dealt, rather than set up as a position
    meter: str | None


class StartValues(Values):
    mode_blurb: str
    day: str | None
    day_result: str | None
    day_address: str | None
    has_bot: bool
    pace: Field


class EndedValues(Values):
    headline: str
    sheet_box: Box
    guarded: bool


@lru_cache(maxsize=1)  # asked for in every frame
def slot_values(slot: SaveSlot, meter_is_on: bool) -> SlotValues:
    game, mode = slot.game, slot.mode
    meter = f"{'Hide' if meter_is_on else 'Show'} {str(game.meter_label).lower()}"
    return SlotValues(
        help_address=f"#help/{game.name}",
        records_address=f"#records/{slot.mode_address}",
        records_name="Calendar" if mode.daily else "Records",
        has_undo=mode.undo,
        has_hints=mode.hints,
        can_end=mode.undo and mode.name != PUZZLE,
        can_edit=mode.undo and bool(game.goals),
        is_dealt=not mode.set_up,
        meter=meter if mode.meter else None,
    )


def start_values(
    slot: SaveSlot, notes: list[str], best: Record | None, bot_pace: float
) -> StartValues:
    """Return the start card's values. `best` is the best try so far at that day's Daily."""
    so_far = best and titles.record_result(slot.mode, best)
    return StartValues(
        mode_blurb=str(slot.mode.blurb),
        day=" · ".join([days.written(slot.day), *notes]) if slot.day else None,
        day_result=so_far and f"Your result: {so_far}",
        day_address=best and f"#{Route.RESULT}/{slot.address}",
        has_bot=slot.mode.bot,
        pace=Field(f"{bot_pace:g}"),
    )
