"""Advice is what a coach tells the player: words, and placements drawn over the board."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.kit.ui import blocks
from game.kit.ui.geometry import Box, Grid, clamp
from game.kit.ui.picture import Picture, text_width

Flaw = Literal["slip", "blunder"]  # a slip wastes presses; a blunder is a poor placement


class Sketch(NamedTuple):
    """A placement that is tinted and outlined over the board."""

    cells: Sequence[tuple[int, int]]  # (row, column)
    colour: str = "accent"
    label: str = ""


class Advice(NamedTuple):
    text: str  # an action in braces, such as "{undo}", is shown as its key
    sketches: tuple[Sketch, ...] = ()
    slot: int | None = None  # the piece to point at, in a game that offers a choice of them
    mark: Flaw | None = None  # marks this move on a review's timeline
    unseen: str = ""  # spoken after the text, for those who cannot see the sketches
    then: "Advice | None" = None  # the advice to show once the player has taken its first step


def paint_sketches(picture: Picture, box: Box, grid: Grid, sketches: Sequence[Sketch]) -> None:
    """Paint the sketches, and keep their labels inside the box."""
    for cells, colour, _ in sketches:
        for row, column in cells:
            picture.fill(grid.box(column, row), 0, colour, 0.25)
        picture.path(grid, blocks.contour(cells), colour, 0.12)
    # Labels go to opposite ends, so that two placements which overlap can both be read.
    for number, (cells, colour, label) in enumerate(sketches):
        if label and cells:
            row, column = max(cells) if number else min(cells)
            x, y = grid.at(column + 0.5, row + 0.5)
            size = max(11, 0.5 * grid.cell)
            half = text_width(label) * size / 2
            x = clamp(x, box.x + half, box.x + box.width - half)
            picture.text(label, x, y, size, colour, halo="board")
