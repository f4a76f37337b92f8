"""There are fourteen pieces. Each is dealt as drawn, rotates clockwise and is never mirrored."""

from typing import NamedTuple

from game.kit.core.messages import Text, lazy_gettext

SIZE = 9

Cell = tuple[int, int]  # row, column


class Drawing(NamedTuple):
    rows: str
    name: Text


DRAWINGS = {
    "I": Drawing("####", lazy_gettext("long one")),
    "O": Drawing("##/##", lazy_gettext("square")),
    "T": Drawing("###/.#.", lazy_gettext("tee")),
    "S": Drawing(".##/##.", lazy_gettext("step")),
    "Z": Drawing("##./.##", lazy_gettext("mirrored step")),
    "J": Drawing("###/#..", lazy_gettext("hook left")),
    "L": Drawing("###/..#", lazy_gettext("hook right")),
    "B": Drawing("###", lazy_gettext("3-bar")),
    "C": Drawing("##/#.", lazy_gettext("small corner")),
    "F": Drawing("###/#../#..", lazy_gettext("big corner")),
    "X": Drawing(".#./###/.#.", lazy_gettext("cross")),
    "Y": Drawing("###/.#./.#.", lazy_gettext("big T")),
    "N": Drawing("#../.#./..#", lazy_gettext("3-diagonal")),
    "M": Drawing("#.../.#../..#./...#", lazy_gettext("4-diagonal")),
}
KINDS = "".join(DRAWINGS)


class Orientation(NamedTuple):
    """A piece after some number of quarter rotations. Masks are as board.py describes."""

    turns: int
    cells: tuple[Cell, ...]
    height: int
    width: int
    offsets: tuple[int, ...]  # the bit number of each cell, with the piece at the board's top left
    mask: int  # those cells as a mask
    corners: int  # a mask of where its box's top left can go without the piece leaving the board


def _orientation(turns: int, cells: list[Cell]) -> Orientation:
    height = 1 + max(row for row, _ in cells)
    width = 1 + max(column for _, column in cells)
    offsets = tuple(row * SIZE + column for row, column in cells)
    along_a_row = 2 ** (SIZE - width + 1) - 1
    corners = sum(along_a_row << row * SIZE for row in range(SIZE - height + 1))
    mask = sum(1 << offset for offset in offsets)
    return Orientation(turns, tuple(cells), height, width, offsets, mask, corners)


def _rotations(drawing: Drawing) -> tuple[Orientation, ...]:
    """Return the piece as drawn, and then after one, two and three rotations."""
    rows = drawing.rows.split("/")
    cells = [(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == "#"]
    rotations = []
    for turns in range(4):
        rotations.append(orientation := _orientation(turns, cells))
        cells = sorted((column, orientation.height - 1 - row) for row, column in cells)
    return tuple(rotations)


# All four orientations of each piece, indexed by `turns`.
ROTATIONS = {kind: _rotations(drawing) for kind, drawing in DRAWINGS.items()}
# Only the distinct ones: one for the square, two for a bar.
ORIENTATIONS = {
    kind: rotations[: len({orientation.mask for orientation in rotations})]
    for kind, rotations in ROTATIONS.items()
}
