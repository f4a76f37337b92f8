"""A draw list. Colours are the names of the stylesheet's variables, so themes live in one place."""

from collections.abc import Sequence

from game.kit.core.validation import JsonValue
from game.kit.ui.geometry import Box, Grid

Operation = tuple[JsonValue, ...]
Tile = tuple[str, int, int, int, int]  # sprite, column, row, and alpha and scale in percent


class Picture:
    def __init__(self) -> None:
        self.operations: list[Operation] = []

    def fill(self, box: Box, radius: float, colour: str, alpha: float = 1) -> None:
        self.operations.append(("box", colour, alpha, 0, *box, radius))

    def outline(self, box: Box, radius: float, colour: str, line: float, alpha: float = 1) -> None:
        """A line just inside the box's edge."""
        self.operations.append(("box", colour, alpha, line, *box.grown(-line / 2), radius))

    def path(self, grid: Grid, path: str, colour: str, line: float = 0, alpha: float = 1) -> None:
        """An SVG path, in the grid's cells as `line` is. It is filled if `line` is 0."""
        self.operations.append(("path", colour, alpha, line, path, *grid))

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        colour: str,
        alpha: float = 1,
        halo: str = "",
    ) -> None:
        """Centred on `x` and `y`. A halo keeps it readable over blocks."""
        self.operations.append(("text", colour, alpha, halo, text, x, y, size))

    def sprite(
        self, name: str, x: float, y: float, size: float, alpha: float = 1, scale: float = 1
    ) -> None:
        """The page keeps a bitmap for each name and size, so animate `scale`, never `size`."""
        self.operations.append(("sprite", name, alpha, x, y, size, scale))

    # Floats are slow to write as JSON, so things that come by the dozen are placed by cell.

    def rows(self, grid: Grid, rows: Sequence[str]) -> None:
        """Sprites by their one-letter names, top row first, with `.` for a gap."""
        self.operations.append(("rows", rows, *grid))

    def boxes(
        self,
        grid: Grid,
        cells: Sequence[tuple[int, int]],
        within: Box,
        radius: float,
        colour: str,
        alpha: float = 1,
        line: float = 0,
    ) -> None:
        """The same box in each (row, column). Lengths are in cells. It is filled if `line` is 0."""
        self.operations.append(("boxes", colour, alpha, line, cells, within, radius, *grid))

    def tiles(self, grid: Grid, tiles: Sequence[Tile]) -> None:
        self.operations.append(("tiles", tiles, *grid))
