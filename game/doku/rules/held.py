"""The chosen piece, hovering over the board."""

from typing import NamedTuple

from game.doku.rules.pieces import SIZE, TURNINGS, Cell, Orientation


class Held(NamedTuple):
    """It is kept by its middle, in half cells, and clamped only when asked where it is.

    Turning leaves the middle alone, so four turns bring the piece back, at an edge too.
    """

    slot: int
    kind: str
    turns: int = 0
    middle_row: int = SIZE
    middle_column: int = SIZE

    @property
    def orientation(self) -> Orientation:
        return TURNINGS[self.kind][self.turns]

    @property
    def row(self) -> int:
        return _edge(self.middle_row, self.orientation.height)

    @property
    def column(self) -> int:
        return _edge(self.middle_column, self.orientation.width)

    @property
    def cells(self) -> list[Cell]:
        top, left = self.row, self.column
        return [(top + row, left + column) for row, column in self.orientation.cells]

    @property
    def mask(self) -> int:
        return self.orientation.mask << self.row * SIZE + self.column

    def turned(self) -> "Held":
        return self._replace(turns=(self.turns + 1) % 4)

    def at(self, row: int, column: int) -> "Held":
        """With its box's top left at this cell, or as near as the board allows."""
        _, _, height, width, *_ = self.orientation
        row, column = max(0, min(SIZE - height, row)), max(0, min(SIZE - width, column))
        return self._replace(middle_row=2 * row + height, middle_column=2 * column + width)


def _edge(middle: int, length: int) -> int:
    return max(0, min(SIZE - length, (middle - length) // 2))
