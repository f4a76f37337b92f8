"""The sky is the empty part of the well. Words go there, clear of the stack, piece and ghost."""

from collections.abc import Iterable, Sequence

from game.drop.rules.playfield import Playfield
from game.drop.rules.well import WIDTH
from game.drop.ui import art
from game.drop.ui.layout import ROWS
from game.kit.advice import Sketch
from game.kit.ui.geometry import Box, Grid, span

_CELLS = Grid(0, 0, 1)
# The places below are in cells, and each list has the best first.
_CORNERS = (Box(0, 0, 3, 2), Box(WIDTH - 3, 0, 3, 2))  # beside a new piece, above the rim
CALLOUTS = (
    *(Box(0, top, WIDTH, 4) for top in (4, 8)),
    *(Box(0, 3, WIDTH, rows) for rows in (3, 2)),
    *_CORNERS,
)
COUNTDOWNS = (*(Box(3, top, 4, 4) for top in (8, 4, 0, 12)), Box(4, 3, 2, 2), *_CORNERS)
BANNERS = tuple(Box(0.5, top, WIDTH - 1, 5.5) for top in (7, 3.5))


def stack_of(field: Playfield) -> Box:
    return Box(0, ROWS - field.well.height, WIDTH, field.well.height)


def in_use(field: Playfield, sketches: Sequence[Sketch] = ()) -> list[Box]:
    """Return the boxes, in cells, of all that the player must see."""
    pieces = [art.box_of(_CELLS, piece) for piece in (field.piece, field.well.landing(field.piece))]
    return [stack_of(field), *pieces, *(span(sketch.cells) for sketch in sketches if sketch.cells)]


def bands(rows: float, field: Playfield, obstacles: Iterable[Box]) -> list[Box]:
    """Return the free places for words that are so many rows high, the best first.

    The best is as far below a new piece as it can be, while it leaves the ghost room to rotate.
    """
    obstacles, ghost_top = [box.grown(0.2) for box in obstacles], ROWS - field.well.height - 4.2
    places = (Box(0.2, top, WIDTH - 0.4, rows) for top in (11, 9, 7, 5, 3.3, 2.2))
    free = [band for band in places if not any(map(band.meets, obstacles))]
    return sorted(free, key=lambda band: max(band.bottom, ghost_top))


def is_passed(band: Box, field: Playfield) -> bool:
    """Return whether the piece in play is below the band, with room to rotate."""
    return art.box_of(_CELLS, field.piece).y >= band.bottom + 1
