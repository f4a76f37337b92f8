"""Block Drop's still pictures: the well, Hold and Next."""

from collections.abc import Sequence

from game.drop.rules.pieces import SHAPES, Piece
from game.drop.rules.timers import LOCK_DELAY
from game.drop.rules.well import RIM, WIDTH
from game.drop.ui.layout import ROWS, WALL, Layout
from game.kit.ui import blocks
from game.kit.ui.geometry import Box, Grid
from game.kit.ui.picture import Picture


def on_screen(piece: Piece) -> list[tuple[int, int]]:
    """The piece's cells as (row, column) from the top left, without those too high to show."""
    return [(ROWS - 1 - y, x) for x, y in piece.cells if y < ROWS]


def paint_well(picture: Picture, grid: Grid, rows: int = RIM) -> None:
    """An empty well of that many rows, whose floor is the grid's."""
    top = ROWS - rows
    blocks.paint_panel(picture, grid.box(0, top, WIDTH, rows).grown(WALL * grid.cell), grid.cell)
    for column in range(WIDTH):
        lane = grid.box(column, top, 1, rows).grown(-0.04 * grid.cell)
        picture.fill(lane, blocks.RADIUS * grid.cell, "cell")
    lines = "".join(f"M.04 {row}h{WIDTH - 0.08}" for row in range(top + 1, ROWS))
    picture.path(grid, lines, "board", 0.06)


def paint_stack(picture: Picture, grid: Grid, rows: Sequence[str]) -> None:
    """Rows from the floor up."""
    shown = rows[:ROWS][::-1]
    picture.rows(Grid(*grid.at(0, ROWS - len(shown)), grid.cell), shown)


def box_of(grid: Grid, piece: Piece) -> Box:
    shape = piece.shape
    rows = len(shape.rows)
    return grid.box(piece.left, ROWS - piece.bottom - rows, shape.width, rows)


def paint_outline(picture: Picture, grid: Grid, landing: Piece, colour: str, percent: int) -> None:
    radius, strength = blocks.RADIUS * grid.cell, percent / 100
    line = (0.04 + 0.08 * strength) * grid.cell
    for row, column in on_screen(landing) if strength else ():
        tile = grid.box(column, row).grown(-0.06 * grid.cell)
        picture.fill(tile, radius, colour, 0.3 * strength)
        picture.outline(tile, radius * 0.8, colour, line, min(1, 1.6 * strength))


def paint_piece(picture: Picture, grid: Grid, piece: Piece, time_left: int) -> None:
    cells = on_screen(piece)
    blocks.paint_cells(picture, grid, piece.kind, cells)
    # The lock timer fills each block from below.
    if spent := 1 - time_left / LOCK_DELAY:
        for row, column in cells:
            level = grid.box(column + 0.04, row + 0.96 - 0.92 * spent, 0.92, 0.92 * spent)
            picture.fill(level, blocks.RADIUS * grid.cell, "shine", 0.5)


def paint_shelf(
    picture: Picture, layout: Layout, box: Box, label: str, kinds: str, alpha: float = 1
) -> None:
    """A labelled panel with pieces in a column, or in a row if it is wide."""
    size = max(0.72 * layout.viewport.rem, 0.44 * layout.grid.cell)
    blocks.paint_panel(picture, box, layout.grid.cell)
    picture.text(label, box.middle[0], box.y + size, size, "soft-ink")
    top = box.y + 1.5 * size
    count, in_a_row = max(1, len(kinds)), box.width > 2 * box.height
    width, height = box.width, box.bottom - top - 0.3 * size
    width, height = (width / count, height) if in_a_row else (width, height / count)
    for index, kind in enumerate(kinds):
        shape = SHAPES[kind][0]
        x, y = (box.x + index * width, top) if in_a_row else (box.x, top + index * height)
        room, cell = Box(x, y, width, height), min(width / 4.7, height / 2.6)
        grid = layout.viewport.centred(room, shape.width, len(shape.rows), cell)
        highest = shape.bottom + len(shape.rows) - 1
        cells = [(highest - y, x - shape.left) for x, y in shape.cells]
        blocks.paint_cells(picture, grid, kind, cells, alpha)
