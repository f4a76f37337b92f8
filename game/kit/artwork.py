"""A game's still pictures for the start page and the help. The build turns them into SVG."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.kit.ui import blocks
from game.kit.ui.geometry import Box, Grid, span
from game.kit.ui.picture import Picture

UNIT = Grid(0, 0, 1)


class Illustration(NamedTuple):
    picture: Picture  # drawn on `UNIT`
    box: Box  # the part that shows
    name: str = ""


class Artwork(NamedTuple):
    colours: Mapping[str, str]  # by piece
    cover: Illustration
    pieces: Mapping[str, Illustration]


def of_piece(name: str, kind: str, cells: Sequence[tuple[int, int]], height: int) -> Illustration:
    """In the middle of a box of one size for all the pieces, so that they share a scale."""
    picture = Picture()
    blocks.paint_cells(picture, UNIT, kind, cells)
    x, y = span(cells).middle
    return Illustration(picture, Box(x - 2, y - height / 2, 4, height), name)
