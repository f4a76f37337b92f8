"""Draws BlockDoku's pictures for the start page and the help."""

from game.doku.rules.pieces import DRAWINGS, ROTATIONS, SIZE
from game.doku.settings import PALETTE
from game.doku.ui import art
from game.doku.ui.layout import RIM
from game.kit.artwork import UNIT, Artwork, Illustration, of_piece, paint_clearing
from game.kit.ui.geometry import Box, Grid
from game.kit.ui.picture import Picture
from game.kit.ui.preferences import Preferences

COVER = (
    *("OO....X..", "OO...XXX.", "..T...X..", "BTTTIIII.", "B....SS..", "B...SS..."),
    *("...N..FFF", "CC..N.F..", "C....NF.."),
)

# The help's move: the 3-bar goes into the gap in the middle row. Pieces wait left of the board.
_TRAY = ("CC.", "C..", "...", "...", "BBB", "...", "...", "TTT", ".T.")
_BOARD = (
    *("OO.......", "OO.......", ".........", ".........", "...IIIISS"),
    *("......SS.", ".........", ".........", "........."),
)
_ROW = 4


def _steps(board: Box) -> tuple[Illustration, Illustration]:
    before, after = Picture(), Picture()
    for picture in before, after:
        art.paint_empty_board(picture, UNIT)
    before.rows(Grid(-5.2, 0, 1), _TRAY)
    before.rows(UNIT, _BOARD)
    before.outline(Box(0, _ROW, 3, 1), 0.2, "accent", 0.12)
    before.path(UNIT, "M-1.9 4.5h3.6m-.5 -.3l.5 .3l-.5 .3", "ink", 0.16)
    after.rows(UNIT, [*_BOARD[:_ROW], "", *_BOARD[_ROW + 1 :]])
    paint_clearing(after, _ROW, "BBB" + _BOARD[_ROW][3:])
    with_tray = board._replace(x=board.x - 5, width=board.width + 5)
    return Illustration(before, with_tray), Illustration(after, board)


def artwork() -> Artwork:
    cover = Picture()
    art.paint_empty_board(cover, UNIT)
    cover.rows(UNIT, COVER)
    pieces = {
        kind: of_piece(str(drawing.name), kind, ROTATIONS[kind][0].cells, height=4)
        for kind, drawing in DRAWINGS.items()
    }
    box = Box(0, 0, SIZE, SIZE).grown(RIM)
    return Artwork(Preferences().colours(PALETTE), Illustration(cover, box), pieces, _steps(box))
