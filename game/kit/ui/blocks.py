"""Draws Blockyard's block, a glazed tile with a darker lip, for the games, help and icons."""

from collections.abc import Iterable, Mapping

from game.kit.core.cells import GARBAGE
from game.kit.ui.frame import Frame
from game.kit.ui.geometry import Box, Grid
from game.kit.ui.picture import Picture

DEAD = "dead"  # the sprite of a piece that fits nowhere
HATCH = "hatch"  # the striped sprite for a cell that is already taken

_UNIT = Grid(0, 0, 1)
TILE = Box(0.04, 0.04, 0.92, 0.92)
_FACE = Box(0.04, 0.04, 0.92, 0.82)
RADIUS = 0.2

# An SVG path to mark each piece with, for players who cannot tell the colours apart.
_PATTERNS = (
    "M.3 .45H.7",
    "M.33 .28H.67V.62H.33Z",
    "M.5 .27L.7 .62H.3Z",
    "M.32 .63L.68 .27",
    "M.32 .27L.68 .63",
    "M.5 .27A.18 .18 0 1 0 .501 .27",
    "M.3 .45H.7M.5 .25V.65",
    "M.5 .25V.65",
    "M.3 .35L.5 .57L.7 .35",
    "M.5 .24L.71 .45L.5 .66L.29 .45Z",
    "M.33 .28L.67 .62M.67 .28L.33 .62",
    "M.3 .34H.7M.3 .56H.7",
    "M.39 .26V.64M.61 .26V.64",
    "M.5 .41A.04 .04 0 1 0 .501 .41",
)


def block(colour: str, pattern: str = "") -> Picture:
    art = Picture()
    art.fill(TILE, RADIUS, colour)
    art.fill(TILE, RADIUS, "shade", 0.26)
    art.fill(_FACE, RADIUS, colour)
    art.fill(_FACE.grown(-0.11), RADIUS - 0.08, "shine", 0.16)
    if pattern:
        art.path(_UNIT, pattern, "shade", 0.1, 0.8)
    else:
        art.path(_UNIT, "M.16 .37V.29A.13 .13 0 0 1 .29 .16H.37", "shine", 0.055, 0.6)
    return art


def _sprites(colours: Mapping[str, str], patterned: bool) -> dict[str, Picture]:
    """Return a block for each piece, named by its letter, and the blocks that games share."""
    hatch = Picture()
    hatch.fill(TILE, RADIUS, "danger")
    hatch.path(_UNIT, "M.2 .5L.5 .2M.22 .78L.78 .22M.5 .8L.8 .5", "board", 0.1)
    return {
        kind: block(colour, pattern if patterned else "")
        for (kind, colour), pattern in zip(colours.items(), _PATTERNS, strict=False)
    } | {GARBAGE: block("stone"), DEAD: block("danger"), HATCH: hatch}


def send_sprites(frame: Frame, colours: Mapping[str, str], patterned: bool) -> None:
    frame.sprites((colours, patterned), lambda: _sprites(colours, patterned))


def paint_panel(picture: Picture, box: Box, cell: float) -> None:
    """Paint the slab that a board or a tray stands on. It has the same lip as a block.

    Put what never changes, such as a panel, its label or the empty cells, on a layer of its own. A
    move then repaints only blocks, which are quick to stamp from bitmaps.
    """
    radius, lip = 0.36 * cell, 0.07 * cell
    picture.fill(box, radius, "rim")
    picture.fill(Box(box.x, box.y, box.width, box.height - lip).grown(-lip / 3), radius, "board")


def paint_cells(
    picture: Picture,
    grid: Grid,
    name: str,
    cells: Iterable[tuple[int, int]],
    alpha: float = 1,
    scale: float = 1,
) -> None:
    """Paint the sprite called `name` at each (row, column)."""
    percents = round(100 * alpha), round(100 * scale)
    picture.tiles(grid, [(name, column, row, *percents) for row, column in cells])


def contour(cells: Iterable[tuple[int, int]]) -> str:
    """Return an SVG path of the outer edges of some (row, column) cells."""
    edges: set[str] = set()
    for row, column in cells:
        # An edge that two cells share turns up twice and cancels out.
        edges ^= {f"M{column} {row}h1", f"M{column} {row + 1}h1"}
        edges ^= {f"M{column} {row}v1", f"M{column + 1} {row}v1"}
    return "".join(sorted(edges))
