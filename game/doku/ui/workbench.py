"""BlockDoku in the editor."""

from game.doku.rules.pieces import DRAWINGS, SIZE, TURNINGS
from game.doku.ui import art
from game.kit.workbench import PieceArt, Workbench

WORKBENCH = Workbench(
    columns=SIZE,
    rows=(SIZE, SIZE),
    pieces={kind: PieceArt(it.name, TURNINGS[kind][0].cells) for kind, it in DRAWINGS.items()},
    twins=dict(zip("SZJL", "ZSLJ", strict=True)),  # any other's mirror image is one of its turns
    has_hold=False,
    paint_empty=lambda picture, grid, _: art.paint_empty_board(picture, grid),
)
