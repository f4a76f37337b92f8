"""The pictures of Block Drop, its pieces and its bots, for the page's menus and help."""

from game.drop.rules.pieces import SHAPES
from game.drop.rules.well import WIDTH
from game.drop.settings import PALETTE
from game.drop.ui import art, faces
from game.drop.ui.layout import ROWS, WALL
from game.kit.artwork import UNIT, Artwork, Illustration, of_piece, paint_clearing
from game.kit.ui.geometry import Box
from game.kit.ui.picture import Picture
from game.kit.ui.preferences import Preferences

COVER = (
    *("..........", "..TTT.....", "...T......", "..........", "..........", ".........I"),
    *("J....SS..I", "JJ.LSSOO.I", "ZZLLLTOOJ.", "OZZSSTTJJ."),
)

# The help's move: a T falls into the gap, and fills the bottom row.
_BEFORE = (
    *("...TTT....", "....T.....", "..........", "..........", "..........", "J........L"),
    *("J......SSL", "JJOO.ZZIII"),
)
_AFTER = ("J........L", "J..TTT.SSL", "")
_FULL_ROW = "JJOOTZZIII"


def _steps() -> tuple[Illustration, Illustration]:
    before, after, rows = Picture(), Picture(), len(_BEFORE)
    for picture, stack in (before, _BEFORE), (after, _AFTER):
        art.paint_well(picture, UNIT, rows)
        art.paint_stack(picture, UNIT, stack[::-1])
    before.path(UNIT, f"M4.5 {ROWS - 5.5}v4m-.5 -.6l.5 .6l.5 -.6", "ink", 0.16)
    paint_clearing(after, ROWS - 1, _FULL_ROW)
    box = Box(0, ROWS - rows, WIDTH, rows).grown(WALL)
    return Illustration(before, box), Illustration(after, box)


def _face(mode_name: str) -> Illustration:
    picture, box = Picture(), Box(0, 0, faces.SIZE, faces.SIZE)
    faces.paint(picture, box, mode_name)
    return Illustration(picture, box)


def artwork() -> Artwork:
    cover, rows = Picture(), len(COVER)
    art.paint_well(cover, UNIT, rows)
    art.paint_stack(cover, UNIT, COVER[::-1])
    pieces = {
        kind: of_piece(kind, kind, [(-y, x) for x, y in shapes[0].cells], height=2)
        for kind, shapes in SHAPES.items()
    }
    box = Box(0, ROWS - rows, WIDTH, rows).grown(WALL)
    colours, bots = Preferences().colours(PALETTE), {name: _face(name) for name in faces.FACES}
    return Artwork(colours, Illustration(cover, box), pieces, _steps(), bots)
