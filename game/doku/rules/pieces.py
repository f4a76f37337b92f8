"""The fourteen pieces. Each is dealt as drawn, turns clockwise and is never mirrored."""

from typing import NamedTuple

SIZE = 9

Cell = tuple[int, int]  # row, column


class Drawing(NamedTuple):
    rows: str
    name: str


DRAWINGS = {
    "I": Drawing("####", "long one"),
    "O": Drawing("##/##", "square"),
    "T": Drawing("###/.#.", "tee"),
    "S": Drawing(".##/##.", "step"),
    "Z": Drawing("##./.##", "mirrored step"),
    "J": Drawing("###/#..", "hook left"),
    "L": Drawing("###/..#", "hook right"),
    "B": Drawing("###", "3-bar"),
    "C": Drawing("##/#.", "small corner"),
    "F": Drawing("###/#../#..", "big corner"),
    "X": Drawing(".#./###/.#.", "cross"),
    "Y": Drawing("###/.#./.#.", "big T"),
    "N": Drawing("#../.#./..#", "3-diagonal"),
    "M": Drawing("#.../.#../..#./...#", "4-diagonal"),
}
KINDS = "".join(DRAWINGS)


class Orientation(NamedTuple):
    """A piece turned some number of times. On a board, bit `9·row + column` is a cell."""

    turns: int
    cells: tuple[Cell, ...]
    height: int
    width: int
    offsets: tuple[int, ...]  # its cells' bit numbers at the board's top left
    mask: int  # the same, as a board
    corners: int  # every cell where its box's top left keeps it on the board


def _orientation(turns: int, cells: list[Cell]) -> Orientation:
    height = 1 + max(row for row, _ in cells)
    width = 1 + max(column for _, column in cells)
    offsets = tuple(row * SIZE + column for row, column in cells)
    along_a_row = 2 ** (SIZE - width + 1) - 1
    corners = sum(along_a_row << row * SIZE for row in range(SIZE - height + 1))
    mask = sum(1 << offset for offset in offsets)
    return Orientation(turns, tuple(cells), height, width, offsets, mask, corners)


def _turnings(drawing: Drawing) -> tuple[Orientation, ...]:
    rows = drawing.rows.split("/")
    cells = [(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == "#"]
    turnings = []
    for turns in range(4):
        turnings.append(orientation := _orientation(turns, cells))
        cells = sorted((column, orientation.height - 1 - row) for row, column in cells)
    return tuple(turnings)


# Four for each piece, by number of turns.
TURNINGS = {kind: _turnings(drawing) for kind, drawing in DRAWINGS.items()}
# Only those that differ.
ORIENTATIONS = {
    kind: turnings[: len({orientation.mask for orientation in turnings})]
    for kind, turnings in TURNINGS.items()
}
