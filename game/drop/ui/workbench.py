"""What the position editor needs to know about Block Drop: its board, and its pieces."""

from game.drop.rules.well import RIM, WIDTH
from game.drop.ui import art
from game.drop.ui.layout import ROWS
from game.kit.ui.geometry import Grid
from game.kit.ui.picture import Picture
from game.kit.workbench import PieceArt, Workbench


def _paint_empty(picture: Picture, grid: Grid, rows: int) -> None:
    """Paint the bottom `rows` rows of an empty well."""
    art.paint_well(picture, Grid(*grid.at(0, rows - ROWS), grid.cell), rows)


WORKBENCH = Workbench(
    columns=WIDTH,
    rows=(8, RIM),
    pieces={kind: PieceArt(kind, cells) for kind, cells in art.SHELVED.items()},
    twins=dict(zip("SZJL", "ZSLJ", strict=True)),
    has_hold=True,
    paint_empty=_paint_empty,
)
