"""What the editor of positions needs to know of a game."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from game.kit.ui.geometry import Grid
from game.kit.ui.picture import Picture


class PieceArt(NamedTuple):
    name: str
    cells: Sequence[tuple[int, int]]  # (row, column)


class Workbench(NamedTuple):
    columns: int
    rows: tuple[
        int, int
    ]  # the fewest and the most to show; if they differ, blocks stand on a floor
    pieces: Mapping[str, PieceArt]  # by letter
    twins: Mapping[str, str]  # the letters that a mirror changes
    has_hold: bool
    paint_empty: Callable[[Picture, Grid, int], None]  # a board of that many rows
