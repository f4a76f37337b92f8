"""The pictures of Block Drop and its pieces, for the start page and the help."""

from game.drop.rules.pieces import SHAPES
from game.drop.rules.well import WIDTH
from game.drop.settings import PALETTE
from game.drop.ui import art
from game.drop.ui.layout import ROWS, WALL
from game.kit.artwork import UNIT, Artwork, Illustration, of_piece
from game.kit.ui.geometry import Box
from game.kit.ui.picture import Picture
from game.kit.ui.preferences import Preferences

COVER = (
    *("..........", "..TTT.....", "...T......", "..........", "..........", ".........I"),
    *("J....SS..I", "JJ.LSSOO.I", "ZZLLLTOOJ.", "OZZSSTTJJ."),
)


def artwork() -> Artwork:
    cover, rows = Picture(), len(COVER)
    art.paint_well(cover, UNIT, rows)
    art.paint_stack(cover, UNIT, COVER[::-1])
    pieces = {
        kind: of_piece(kind, kind, [(-y, x) for x, y in shapes[0].cells], height=2)
        for kind, shapes in SHAPES.items()
    }
    box = Box(0, ROWS - rows, WIDTH, rows).grown(WALL)
    return Artwork(Preferences().colours(PALETTE), Illustration(cover, box), pieces)
