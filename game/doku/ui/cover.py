"""Draws BlockDoku's pictures for the start page and the help."""

from game.doku.rules.pieces import DRAWINGS, ROTATIONS, SIZE
from game.doku.settings import PALETTE
from game.doku.ui import art
from game.doku.ui.layout import RIM
from game.kit.artwork import UNIT, Artwork, Illustration, of_piece
from game.kit.ui.geometry import Box
from game.kit.ui.picture import Picture
from game.kit.ui.preferences import Preferences

COVER = (
    *("OO....X..", "OO...XXX.", "..T...X..", "BTTTIIII.", "B....SS..", "B...SS..."),
    *("...N..FFF", "CC..N.F..", "C....NF.."),
)


def artwork() -> Artwork:
    cover = Picture()
    art.paint_empty_board(cover, UNIT)
    cover.rows(UNIT, COVER)
    pieces = {
        kind: of_piece(drawing.name, kind, ROTATIONS[kind][0].cells, height=4)
        for kind, drawing in DRAWINGS.items()
    }
    box = Box(0, 0, SIZE, SIZE).grown(RIM)
    return Artwork(Preferences().colours(PALETTE), Illustration(cover, box), pieces)
