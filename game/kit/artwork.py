"""The build turns these still pictures of a game into SVG, for the page's menus and help."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from game.kit.ui import blocks
from game.kit.ui.geometry import Box, Grid, span
from game.kit.ui.picture import Picture

UNIT = Grid(0, 0, 1)  # cells of size 1, so that a picture is measured in cells


class Illustration(NamedTuple):
    picture: Picture  # drawn on `UNIT`
    box: Box  # the part that shows
    name: str = ""


class Artwork(NamedTuple):
    colours: Mapping[str, str]  # the colour of each piece, by its letter
    cover: Illustration
    pieces: Mapping[str, Illustration]
    steps: Sequence[Illustration] = ()  # one move, before and after, for the help
    faces: Mapping[str, Illustration] = MappingProxyType({})  # of each mode's `character`, by mode


def of_piece(name: str, kind: str, cells: Sequence[tuple[int, int]], height: int) -> Illustration:
    """Draw a piece in the middle of a box of 4 by `height` cells, so that all share a scale."""
    picture = Picture()
    blocks.paint_cells(picture, UNIT, kind, cells)
    x, y = span(cells).middle
    return Illustration(picture, Box(x - 2, y - height / 2, 4, height), name)


def paint_clearing(picture: Picture, row: int, kinds: str) -> None:
    """Paint a full row that is fading away, with a frame round it and sparks above."""
    picture.tiles(UNIT, [(kind, column, row, 45, 100) for column, kind in enumerate(kinds)])
    picture.outline(Box(0, row, len(kinds), 1).grown(0.14), 0.3, "accent", 0.16)
    for x, y in (1.6, row - 0.9), (len(kinds) / 2, row - 1.9), (len(kinds) - 1.4, row - 0.8):
        picture.path(
            UNIT, f"M{x:g} {y:g}m0 -.7q0 .7 .7 .7q-.7 0 -.7 .7q0 -.7 -.7 -.7q.7 0 .7 -.7", "amber"
        )
