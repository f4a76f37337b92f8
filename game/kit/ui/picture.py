"""A picture is a list of drawing operations, which the page carries out on a canvas.

Colours are the names of the stylesheet's variables, so that one file holds the themes.
"""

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

    def outline(self, box: Box, radius: float, colour: str, line: float) -> None:
        """Draw a line, `line` px wide, just inside the box's edge."""
        self.operations.append(("box", colour, 1, line, *box.grown(-line / 2), radius))

    def path(self, grid: Grid, path: str, colour: str, line: float = 0, alpha: float = 1) -> None:
        """Stroke an SVG path, or fill it if `line` is 0. Both are measured in the grid's cells."""
        self.operations.append(("path", colour, alpha, line, path, *grid))

    def text(self, text: str, x: float, y: float, size: float, colour: str, halo: str = "") -> None:
        """Draw text centred on a point. A `halo` colour around it keeps it readable over blocks."""
        self.operations.append(("text", colour, 1, halo, text, x, y, size))

    def sprite(
        self, name: str, x: float, y: float, size: float, alpha: float = 1, scale: float = 1
    ) -> None:
        """Stamp a sprite. The page keeps a bitmap for each `size`, so animate only `scale`."""
        self.operations.append(("sprite", name, alpha, x, y, size, scale))

    # Floats are slow to write as JSON. So `rows`, `boxes` and `tiles`, which draw things by the
    # dozen, send the grid once and place each thing by its whole column and row.

    def rows(self, grid: Grid, rows: Sequence[str]) -> None:
        """Stamp sprites by their one-letter names, top row first, with `.` for an empty cell."""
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
        """Stroke `within`, in cells, in each (row, column), or fill it if `line` is 0."""
        self.operations.append(("boxes", colour, alpha, line, cells, within, radius, *grid))

    def tiles(self, grid: Grid, tiles: Sequence[Tile]) -> None:
        self.operations.append(("tiles", tiles, *grid))


def text_width(text: str) -> float:
    """Return a width that the text will not pass, as a multiple of its size."""
    return sum(0.7 if letter.isascii() and letter not in "MWmw@%" else 1.2 for letter in text) or 1
