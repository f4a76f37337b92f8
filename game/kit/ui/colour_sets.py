"""A colour set gives every piece of every game its colour at once.

Only each piece's colour is stored. So a set is in use whenever all the pieces have its colours.
"""

from collections.abc import Iterable, Mapping
from itertools import cycle
from typing import NamedTuple

from game.kit.core.messages import Text, lazy_gettext
from game.kit.ui.preferences import HUES, USUAL_HUES, Palette

Hues = Mapping[str, int]  # an index into `HUES`, by the name of each piece's setting


class ColourSet(NamedTuple):
    id: str
    title: Text
    note: Text
    hues: tuple[str, ...]  # for the pieces I, O, T, S, Z, J and L, and then round again

    def colours(self, palette: Palette) -> dict[str, str]:
        """Return the name of each piece's colour, by its letter."""
        return dict(zip(palette, cycle(self.hues)))

    def values(self, palettes: Iterable[Palette]) -> Hues:
        return {
            palette[kind].name: HUES.index(hue)
            for palette in palettes
            for kind, hue in self.colours(palette).items()
        }


USUAL = ColourSet("usual", "Blockyard", lazy_gettext("Our own colours"), USUAL_HUES)
ARCADE = ColourSet(
    "arcade",
    lazy_gettext("Arcade"),
    lazy_gettext("As in most falling-block games"),
    ("cyan", "amber", "plum", "green", "red", "blue", "coral"),
)
CONTRAST = ColourSet(
    "contrast",
    lazy_gettext("Contrast"),
    lazy_gettext("For colour-blind players"),
    ("cyan", "amber", "plum", "navy", "coral", "blue", "red"),
)
COLOUR_SETS = USUAL, ARCADE, CONTRAST


def hues_in(values: Mapping[str, int], palettes: Iterable[Palette]) -> Hues:
    """Return every piece's colour, given the settings that a player has changed."""
    settings = (setting for palette in palettes for setting in palette.values())
    return {setting.name: values.get(setting.name, setting.default) for setting in settings}


def set_with(hues: Hues, palettes: list[Palette]) -> ColourSet | None:
    return next((each for each in COLOUR_SETS if each.values(palettes) == hues), None)
