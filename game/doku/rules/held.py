"""The held piece is the one that the player has picked up. It hovers over the board."""

from typing import NamedTuple

from game.doku.rules.pieces import ROTATIONS, SIZE, Cell, Orientation


class Held(NamedTuple):
    """A piece from the tray, with its rotation and its place.

    The place is kept as the piece's middle, in half cells, and is moved onto the board only when
    `row` or `column` is read. So four rotations bring a piece back, even at an edge.
    """

    slot: int
    kind: str
    turns: int = 0  # quarter rotations clockwise
    middle_row: int = SIZE
    middle_column: int = SIZE

    @property
    def orientation(self) -> Orientation:
        return ROTATIONS[self.kind][self.turns]

    @property
    def row(self) -> int:
        return _first_cell(self.middle_row, self.orientation.height)

    @property
    def column(self) -> int:
        return _first_cell(self.middle_column, self.orientation.width)

    @property
    def cells(self) -> list[Cell]:
        top, left = self.row, self.column
        return [(top + row, left + column) for row, column in self.orientation.cells]

    @property
    def mask(self) -> int:
        return self.orientation.mask << self.row * SIZE + self.column

    def rotated(self) -> "Held":
        return self._replace(turns=(self.turns + 1) % 4)

    def at(self, row: int, column: int) -> "Held":
        """Return the piece with its box's top left at this cell, or as near as the board allows."""
        _, _, height, width, *_ = self.orientation
        row, column = max(0, min(SIZE - height, row)), max(0, min(SIZE - width, column))
        return self._replace(middle_row=2 * row + height, middle_column=2 * column + width)


def _first_cell(middle: int, length: int) -> int:
    """Return the first row or column of a piece whose middle is given in half cells."""
    return max(0, min(SIZE - length, (middle - length) // 2))
