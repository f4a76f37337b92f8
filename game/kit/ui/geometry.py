"""Boxes and grids are places on the screen, in CSS pixels from the viewport's top left."""

import math
from collections.abc import Sequence
from typing import NamedTuple


def clamp(value: float, low: float, high: float) -> float:
    return max(low, min(high, value))


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.right and self.y <= y < self.bottom

    def meets(self, other: "Box") -> bool:
        is_across = self.x < other.right and other.x < self.right
        return is_across and self.y < other.bottom and other.y < self.bottom

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def joined(self, other: "Box") -> "Box":
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Box(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)


def clear_of(obstacles: Sequence[Box], places: Sequence[Box]) -> Box | None:
    """Return the first of the places that overlaps none of the obstacles, or None."""
    return next((place for place in places if not any(map(place.meets, obstacles))), None)


def span(cells: Sequence[tuple[int, int]]) -> Box:
    """Return the smallest box, measured in cells, around some (row, column) cells."""
    rows, columns = zip(*cells, strict=True)
    left, top = min(columns), min(rows)
    return Box(left, top, max(columns) - left + 1, max(rows) - top + 1)


class Grid(NamedTuple):
    """A grid of square cells, `cell` wide, from a top left corner. Cells can be fractional."""

    x: float
    y: float
    cell: float

    def at(self, column: float, row: float) -> tuple[float, float]:
        return self.x + column * self.cell, self.y + row * self.cell

    def cell_at(self, x: float, y: float) -> tuple[float, float]:
        """Return the column and row of a point on the screen. This is the inverse of `at`."""
        return (x - self.x) / self.cell, (y - self.y) / self.cell

    def box(self, column: float, row: float, columns: float = 1, rows: float = 1) -> Box:
        return Box(*self.at(column, row), columns * self.cell, rows * self.cell)


class Viewport(NamedTuple):
    area: Box = Box(0, 0, 1440, 900)  # without notches and rounded corners
    ratio: float = 1  # device pixels to a CSS pixel
    rem: float = 16  # the text size around a board: the page's, as far as the screen has room
    touch: bool = False

    def snap(self, length: float) -> float:
        """Round a length down to whole device pixels, which keeps edges sharp."""
        return math.floor(length * self.ratio + 1e-6) / self.ratio

    def grid(self, x: float, y: float, cell: float) -> Grid:
        return Grid(self.snap(x), self.snap(y), self.snap(max(cell, 4)))

    def centred(self, within: Box, columns: float, rows: float, cell: float) -> Grid:
        """Return a grid whose first `columns` by `rows` cells sit in the middle of a box."""
        x, y = within.middle
        cell = self.snap(max(cell, 4))
        return self.grid(x - columns * cell / 2, y - rows * cell / 2, cell)
