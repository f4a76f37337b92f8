"""A rival's well beside the player's: its stack and piece, under a label."""

from game.drop.rules.playfield import Playfield
from game.drop.rules.well import RIM, WIDTH
from game.drop.ui import art, labels
from game.drop.ui.layout import ROWS, WALL
from game.kit.ui import blocks
from game.kit.ui.frame import Layers
from game.kit.ui.geometry import Grid
from game.kit.ui.picture import Picture

_SMALLEST_WITH_LANES = 12  # pixels a cell


def draw(
    layers: Layers, field: Playfield, label: str, grid: Grid, rem: float, covered: bool
) -> None:
    layers.add("rival well", art.well_box(grid), None, lambda picture: _paint_well(picture, grid))
    if label and (covered or field.well.height < ROWS):  # a stack that high needs the label's row
        labels.draw(layers, "rival label", labels.Label(label), grid, rem)
    if covered:
        return
    art.draw_stack(layers, "rival stack", grid, field.well)
    if not field.over:
        piece = field.piece
        layers.add(
            "rival piece",
            art.box_of(grid, piece),
            piece,
            lambda picture: blocks.paint_cells(picture, grid, piece.kind, art.on_screen(piece)),
        )


def _paint_well(picture: Picture, grid: Grid) -> None:
    if grid.cell >= _SMALLEST_WITH_LANES:
        art.paint_well(picture, grid)
    else:
        panel = grid.box(0, ROWS - RIM, WIDTH, RIM).grown(WALL * grid.cell + 1)
        blocks.paint_panel(picture, panel, 2 * grid.cell)
