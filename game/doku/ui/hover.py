"""Draws the held piece, and a preview of what placing it would do.

A drag moves only the blocks' small layer. The preview is repainted when it reaches another cell.
"""

import math

from game.doku.rules import board as boards
from game.doku.rules.held import Held
from game.doku.rules.pieces import SIZE
from game.doku.rules.run import DokuRun, points
from game.doku.ui import art
from game.kit.core.messages import number
from game.kit.ui import blocks
from game.kit.ui.frame import Layers
from game.kit.ui.geometry import Box, Grid
from game.kit.ui.picture import Picture


class Hover:
    def __init__(self, run: DokuRun, held: Held, grid: Grid, shake: float = 0) -> None:
        """`shake` is how many cells a refusal moves the piece sideways."""
        self._run, self._held, self._grid, self._shake = run, held, grid, shake
        self._target = Grid(*grid.at(held.column + shake, held.row), grid.cell)
        self._mask = 0 if run.cannot_land else held.mask
        self._overlap = self._mask & run.board
        self._lines = [] if self._overlap else boards.full_lines(run.board | self._mask)

    @property
    def boxes(self) -> list[Box]:
        """The boxes that it covers: the piece, and the lines that it would clear."""
        shape = self._held.orientation
        piece = self._target.box(0, 0, shape.width, shape.height).grown(0.2 * self._grid.cell)
        return [piece, *(self._grid.box(*art.area_of(line)) for line in self._lines)]

    def draw(
        self, layers: Layers, floating: tuple[float, float] | None, in_tray: Grid, lift: float
    ) -> None:
        """Add the layers. `floating` is the piece's row and column while it is dragged.

        `lift` runs from 0 to 1 as the piece travels from `in_tray` to the board.
        """
        held, grid, orientation = self._held, self._grid, self._held.orientation
        around = Box(0, 0, orientation.width, orientation.height).grown(0.1)
        footprint = self._target.box(*around)
        if self._lines:
            # The whole board, so that the canvas is not made anew for each set of lines.
            layers.add("clearing", grid.box(0, 0, SIZE, SIZE), self._lines, self._paint_lines)
        if floating and self._mask:
            layers.add("shadow", footprint, (held.kind, held.turns), self._paint_shadow)
        row, column = floating or (held.row, held.column)
        place = Grid(*grid.at(column + self._shake, row), grid.cell)
        if lift < 1:
            place = Grid._make(a + (b - a) * lift for a, b in zip(in_tray, place, strict=True))
        box = Grid(place.x, place.y, grid.cell).box(*around)
        shows = held.kind, held.turns, place, bool(self._overlap)
        layers.add("piece", box, shows, lambda picture: self._paint_blocks(picture, place))
        if self._mask:
            layers.add("frame", footprint, (self._mask, self._overlap), self._paint_frame)
        if self._lines:
            self._draw_points(layers)

    def _paint_lines(self, picture: Picture) -> None:
        cell = self._grid.cell
        for line in self._lines:
            box = self._grid.box(*art.area_of(line))
            picture.fill(box, blocks.RADIUS * cell, "shine", 0.35)
            picture.outline(box, blocks.RADIUS * cell, "accent", 0.07 * cell)

    def _paint_shadow(self, picture: Picture) -> None:
        held = self._held
        blocks.paint_cells(picture, self._target, held.kind, held.orientation.cells, 0.3)

    def _paint_blocks(self, picture: Picture, place: Grid) -> None:
        cell = self._grid.cell
        inset, scale = (cell - place.cell) / 2, 0.9 * place.cell / cell
        for row, column in self._held.orientation.cells:
            x, y = place.at(column, row)
            alpha = 0.6 if self._overlap else 1
            picture.sprite(self._held.kind, x - inset, y - inset, cell, alpha, scale)

    def _paint_frame(self, picture: Picture) -> None:
        held = self._held
        clashes = (divmod(cell, SIZE) for cell in boards.bits(self._overlap))
        within = [(row - held.row, column - held.column) for row, column in clashes]
        blocks.paint_cells(picture, self._target, blocks.HATCH, within)
        colour = "danger" if self._overlap else "ink"
        picture.path(self._target, blocks.contour(held.orientation.cells), colour, 0.08)

    def _draw_points(self, layers: Layers) -> None:
        held, grid = self._held, self._grid
        text = f"+{number(points(len(self._lines), self._run.streak + 1))}"
        # The label is on the piece itself, where it hides nothing that the player needs.
        middle = held.middle_row / 2 - 0.5, held.middle_column / 2 - 0.5
        row, column = min(held.cells, key=lambda cell: math.dist(cell, middle))
        box = grid.box(column - 0.04, row + 0.24, 1.08, 0.52)

        def paint(picture: Picture) -> None:
            picture.fill(box, grid.cell, "ink")
            picture.text(text, *box.middle, min(0.38, 1.6 / len(text)) * grid.cell, "board")

        layers.add("price", box, text, paint)
