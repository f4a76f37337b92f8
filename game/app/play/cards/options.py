"""A mode's options are its variants, such as levels or lengths, and a race against the bot.

The start card shows them. So does the pause card, or a waiting run would hide them.
"""

from enum import StrEnum, auto
from typing import Final

from game.app.records import variants
from game.app.records.records import Records
from game.app.storage.slots import SaveSlot
from game.kit.core.messages import gettext
from game.kit.core.start import Mode
from game.kit.ui.page import Field, Values

VARIANT_ENTRY: Final = "variant"
PACE_ENTRY: Final = "pace"
_MOST_BUTTONS = 8  # more variants than this go in a list that drops down


class Do(StrEnum):
    VARIANT = auto()
    RACE_BOT = auto()
    WATCH_BOT = auto()


class VariantButton(Values):
    name: str
    address: str
    label: str
    is_chosen: str
    is_beaten: bool


class VariantOption(Values):
    name: str
    address: str


class OptionValues(Values):
    has_options: bool
    variant_buttons: list[VariantButton] | None
    variant_list: list[VariantOption] | None
    variant: Field
    has_bot: bool


class PaceValues(Values):
    pace: Field


def values(slot: SaveSlot, records: Records) -> OptionValues:
    game, modes = slot.game, slot.game.variants_of(slot.mode)
    beaten = variants.beaten(game, slot.mode, records)

    def option(mode: Mode) -> VariantOption:
        return VariantOption(name=str(mode.variant_label), address=f"{game.name}/{mode.name}")

    def button(mode: Mode) -> VariantButton:
        name, is_beaten = str(mode.variant_label), mode in beaten
        return VariantButton(
            **option(mode),
            label=gettext("{level}, beaten", level=name) if is_beaten else name,
            is_chosen="true" if mode is slot.mode and slot.ranked else "false",
            is_beaten=is_beaten,
        )

    is_long = len(modes) > _MOST_BUTTONS
    return OptionValues(
        has_options=bool(modes) or slot.mode.bot,
        variant_buttons=None if is_long else list(map(button, modes)) or None,
        variant_list=list(map(option, modes)) if is_long else None,
        variant=Field(slot.mode_address),
        has_bot=slot.mode.bot,
    )
