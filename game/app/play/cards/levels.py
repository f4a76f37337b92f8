"""A duel's levels on its start card: those that are beaten, and the one to try next."""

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


def above(slot: SaveSlot, beaten: Container[Mode]) -> Mode | None:
    """The level after the highest of those, or else the first."""
    levels = slot.game.levels_of(slot.mode)
    highest = max((at for at, it in enumerate(levels) if it in beaten), default=-1)
    return next(iter(levels[highest + 1 :]), None)


def values(slot: SaveSlot, beaten: list[Mode]) -> LevelValues:
    suggested = above(slot, beaten)
    links = [
        LevelLink(
            name=mode.variant_label,
            address=f"#{slot.game.name}/{mode.name}",
            label=mode.variant_label
            + ", beaten" * (mode in beaten)
            + ", next" * (mode is suggested),
            current="page" if mode is slot.mode else None,
            beaten=mode in beaten,
            suggested=mode is suggested,
        )
        for mode in slot.game.levels_of(slot.mode)
    ]
    note = "You have beaten the strongest."
    if suggested:
        name = suggested.variant_label.lower()
        note = f"Try {name} next." if beaten else f"New here? Try {name}."
    is_silent = not slot.mode.variant_label or (suggested is slot.mode and not beaten)
    return LevelValues(levels=links, levels_note="" if is_silent else note)
