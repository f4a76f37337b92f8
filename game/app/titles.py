"""The words around a board that several screens share."""

from enum import Enum, auto
from functools import lru_cache
from typing import Final

from game.app import days
from game.app.storage import bests
from game.app.storage.slots import SaveSlot
from game.kit.core.run import Run
from game.kit.ui.geometry import Box
from game.kit.ui.page import Field, Values
from game.kit.ui.words import Figure, counted

VARIANT_ENTRY: Final = "variant"


class Standing(Enum):
    """Whether a run can set a record, and if not, why."""

    RANKED = auto()
    HELPED = auto()
    UNRANKED = auto()

    @property
    def note(self) -> str:
        return _NOTES[self]


_NOTES = {Standing.RANKED: "", Standing.HELPED: "with help", Standing.UNRANKED: "unranked"}


class Titles(Values):
    game: str
    game_title: str
    mode_title: str


class StageValues(Values):
    """What stands around any board."""

    shape: str
    stats_box: Box | None
    stats: list[Figure]
    board_label: str


class ModeLink(Values):
    title: str
    address: str
    current: str | None


class VariantOption(Values):
    title: str
    address: str


class ModePicker(Values):
    modes: list[ModeLink]
    variants: list[VariantOption] | None
    variant: Field


def mode_title(slot: SaveSlot) -> str:
    return slot.mode.full_title + (f", {days.written(slot.day)}" if slot.day else "")


@lru_cache(maxsize=1)  # asked for in every frame
def of_run(slot: SaveSlot, standing: Standing | None) -> Titles:
    return Titles(
        game=slot.game.name,
        game_title=slot.game.title,
        mode_title=mode_title(slot) + (f" ({standing.note})" if standing and standing.note else ""),
    )


def mode_picker(slot: SaveSlot, prefix: str = "") -> ModePicker:
    """Links to the game's modes, and a list of the current one's variants if it has any."""
    game, family = slot.game, slot.mode.family
    variants = [
        VariantOption(title=mode.variant_label, address=f"{game.name}/{mode.name}")
        for mode in game.modes.values()
        if mode.variant_label and mode.family == family
    ]
    modes = [
        ModeLink(
            title=mode.title,
            address=f"#{prefix}{game.name}/{mode.name}",
            current="page" if mode.family == family else None,
        )
        for mode in game.main_modes
    ]
    return ModePicker(modes=modes, variants=variants or None, variant=Field(slot.mode_address))


def result(run: Run) -> str:
    if run.mode.race and not run.finished:
        return counted(run.lines, "line")
    return bests.describe(run.mode, bests.result_of(run))
