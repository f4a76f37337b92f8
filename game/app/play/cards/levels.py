"""A duel's start card lists the bot's levels, and marks those beaten and the one to try next."""

from collections.abc import Container

from game.app.storage.slots import SaveSlot
from game.kit.core.start import Mode
from game.kit.ui.page import Values


class LevelLink(Values):
    name: str
    address: str
    label: str
    current: str | None
    beaten: bool
    suggested: bool


class LevelValues(Values):
    levels: list[LevelLink]
    levels_note: str


def next_level(slot: SaveSlot, beaten: Container[Mode]) -> Mode | None:
    """Return the level after the highest beaten one, or None if that was the strongest."""
    levels = slot.game.levels_of(slot.mode)
    highest = max((index for index, level in enumerate(levels) if level in beaten), default=-1)
    return next(iter(levels[highest + 1 :]), None)


def values(slot: SaveSlot, beaten: list[Mode]) -> LevelValues:
    suggested = next_level(slot, beaten)
    links = [
        LevelLink(
            name=str(mode.variant_label),
            address=f"#{slot.game.name}/{mode.name}",
            label=str(mode.variant_label)
            + (", beaten" if mode in beaten else ", next" if mode is suggested else ""),
            current="page" if mode is slot.mode else None,
            beaten=mode in beaten,
            suggested=mode is suggested,
        )
        for mode in slot.game.levels_of(slot.mode)
    ]
    note = "You have beaten the strongest."
    if suggested:
        name = str(suggested.variant_label).lower()
        note = f"Try {name} next." if beaten else f"New here? Try {name}."
    hides_note = not slot.mode.variant_label or (suggested is slot.mode and not beaten)
    return LevelValues(levels=links, levels_note="" if hides_note else note)
