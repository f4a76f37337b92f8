"""Paints BlockDoku's still pictures: the empty board, the streak's rim and the tray's slots."""

from functools import lru_cache

from game.doku.rules.board import bits
from game.doku.rules.pieces import SIZE
from game.doku.ui.layout import RIM, Layout
from game.kit.ui import blocks
from game.kit.ui.geometry import Box, Grid, span
from game.kit.ui.picture import Picture

HEAT = ("amber", "coral", "rose")  # the colours of a growing streak or clear

_CELL = Box(0, 0, 1, 1).grown(-0.05)
_LIGHT_CELLS, _DARK_CELLS = (
    [(r, c) for r in range(SIZE) for c in range(SIZE) if (r // 3 + c // 3) % 2 == is_dark]
    for is_dark in (False, True)
)


def paint_empty_board(picture: Picture, grid: Grid) -> None:
    cell = grid.cell
    blocks.paint_panel(picture, grid.box(0, 0, SIZE, SIZE).grown(RIM * cell), cell)
    picture.boxes(grid, _LIGHT_CELLS, _CELL, blocks.RADIUS, "cell")
    picture.boxes(grid, _DARK_CELLS, _CELL, blocks.RADIUS, "cell-dark")
    picture.path(grid, "M3 .1v8.8M6 .1v8.8M.1 3h8.8M.1 6h8.8", "rule", 0.04)


def paint_streak(picture: Picture, grid: Grid, streak: int) -> None:
    """Outline the board's rim, wider and in a hotter colour as the streak grows."""
    heat = min(streak, len(HEAT))
    line = (0.08 + 0.04 * heat) * grid.cell
    rim = grid.box(0, 0, SIZE, SIZE).grown(RIM * grid.cell)
    picture.outline(rim, 0.36 * grid.cell - line / 2, HEAT[heat - 1], line)


def paint_slot(picture: Picture, layout: Layout, slot: int, chosen: bool, dead: bool) -> None:
    box = layout.slots[slot - 1].grown(-0.07 * layout.grid.cell)
    radius, rem = 0.3 * layout.grid.cell, layout.viewport.rem
    picture.fill(box, radius, "board", 0.7)
    if chosen or dead:
        picture.outline(box, radius, "danger" if dead else "accent", rem / 8)
    if not layout.viewport.touch:
        picture.text(str(slot), box.right - 0.9 * rem, box.y + 0.95 * rem, 0.85 * rem, "soft-ink")


def paint_hint_mark(picture: Picture, layout: Layout, slot: int) -> None:
    """Mark the slot that a hint points at, with a tint, a heavy frame and an arrow."""
    cell = layout.grid.cell
    box = layout.slots[slot - 1].grown(-0.07 * cell)
    picture.fill(box, 0.3 * cell, "accent", 0.15)
    picture.outline(box, 0.3 * cell, "accent", layout.viewport.rem / 4)
    picture.path(Grid(box.middle[0], box.y, cell), "M-.32 .05H.32L0 .36Z", "accent")


def paint_dead_mark(picture: Picture, layout: Layout, slot: int) -> None:
    """Mark a piece that fits nowhere with a cross, so that colour is not the only sign.

    The cross is in a corner, because the player must see the piece's shape to make room for it.
    """
    size, box = layout.tray_cell, layout.slots[slot - 1].grown(-0.18 * layout.grid.cell)
    disc = Grid(box.x, box.bottom - size, size)
    picture.fill(disc.box(0, 0).grown(0.1 * size), size, "board")
    picture.fill(disc.box(0, 0), size, "danger")
    picture.path(disc, "M.33 .33L.67 .67M.67 .33L.33 .67", "board", 0.12)


@lru_cache(maxsize=32)  # there are 27 lines
def area_of(mask: int) -> Box:
    """Return the smallest box, measured in cells, around a mask's cells."""
    return span([divmod(cell, SIZE) for cell in bits(mask)])
