"""A workbench tells the editor of positions what it needs to know about a game."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from game.kit.core.messages import Text
from game.kit.ui.geometry import Grid
from game.kit.ui.picture import Picture


class PieceArt(NamedTuple):
    name: Text
    cells: Sequence[tuple[int, int]]  # (row, column)


class Workbench(NamedTuple):
    columns: int
    rows: tuple[int, int]  # the fewest and most to show; if they differ, the board grows upwards
    pieces: Mapping[str, PieceArt]  # by letter
    twins: Mapping[str, str]  # what a letter becomes when the board is mirrored, if it changes
    has_hold: bool
    paint_empty: Callable[[Picture, Grid, int], None]  # paints an empty board of that many rows
