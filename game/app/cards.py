"""The words around a board that several screens share."""

from enum import Enum, auto

from game.app import days
from game.app.storage import bests
from game.app.storage.slots import SaveSlot
from game.kit.core.run import Run
from game.kit.core.validation import Json
from game.kit.ui.words import counted


class Standing(Enum):
    """Whether a run can set a record, and if not, why."""

    RANKED = auto()
    HELPED = auto()
    UNRANKED = auto()

    @property
    def note(self) -> str:
        return _NOTES[self]


_NOTES = {Standing.RANKED: "", Standing.HELPED: "with help", Standing.UNRANKED: "unranked"}


def mode_title(slot: SaveSlot) -> str:
    return slot.mode.full_title + (f", {days.written(slot.day)}" if slot.day else "")


def titles(slot: SaveSlot, standing: Standing) -> Json:
    note = standing.note
    return {
        "game": slot.game.name,
        "game_title": slot.game.title,
        "mode_title": mode_title(slot) + (f" ({note})" if note else ""),
        "help_address": f"#help/{slot.game.name}",
        "records_address": f"#records/{slot.mode_address}",
        "records_name": "Calendar" if slot.mode.daily else "Records",
    }


def mode_picker(slot: SaveSlot, prefix: str = "") -> Json:
    """Links to the game's modes, and a list of the current one's variants if it has any."""
    game, current = slot.game, slot.mode
    variants = [
        {"title": mode.variant_label, "address": f"{game.name}/{mode.name}"}
        for mode in game.modes.values()
        if mode.variant_label and mode.family == current.family
    ]
    modes = [
        {
            "title": mode.title,
            "address": f"#{prefix}{game.name}/{mode.name}",
            "current": "page" if mode.family == current.family else None,
        }
        for mode in game.main_modes
    ]
    return {"modes": modes, "variants": variants or None, "variant": [slot.mode_address]}


def start(slot: SaveSlot, bot_pace: float) -> Json:
    day = f" {days.written(slot.day)}." if slot.day else ""
    return mode_picker(slot) | {
        "mode_blurb": slot.mode.blurb + day,
        "has_bot": slot.mode.bot,
        "pace": [f"{bot_pace:g}"],
    }


def result(run: Run) -> str:
    if run.mode.race and not run.finished:
        return counted(run.lines, "line")
    return bests.describe(run.mode, bests.result_of(run))
