"""Describes BlockDoku to the editor of positions."""

from game.doku.rules.pieces import DRAWINGS, ROTATIONS, SIZE
from game.doku.ui import art
from game.kit.workbench import PieceArt, Workbench

WORKBENCH = Workbench(
    columns=SIZE,
    rows=(SIZE, SIZE),
    pieces={kind: PieceArt(DRAWINGS[kind].name, ROTATIONS[kind][0].cells) for kind in DRAWINGS},
    twins=dict(zip("SZJL", "ZSLJ", strict=True)),  # mirroring any other piece just rotates it
    has_hold=False,
    paint_empty=lambda picture, grid, _: art.paint_empty_board(picture, grid),
)
