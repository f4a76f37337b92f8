"""The build turns these still pictures of a game into SVG, for the start page and the help."""

from collections.abc import Mapping, Sequence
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


def of_piece(name: str, kind: str, cells: Sequence[tuple[int, int]], height: int) -> Illustration:
    """Draw a piece in the middle of a box of 4 by `height` cells, so that all share a scale."""
    picture = Picture()
    blocks.paint_cells(picture, UNIT, kind, cells)
    x, y = span(cells).middle
    return Illustration(picture, Box(x - 2, y - height / 2, 4, height), name)
