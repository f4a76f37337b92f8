"""The seven pieces and how they rotate: the Super Rotation System, with 180s added.

A piece lives in a square box and rotates about the box's middle. `x` runs right and `y` up. If the
rotated piece does not fit, its box is moved by each *kick* of a table, and the first that fits is
taken.
"""

from typing import NamedTuple

Cell = tuple[int, int]

DRAWINGS = {
    "I": "..../####/..../....",
    "O": "##/##",
    "T": ".#./###/...",
    "S": ".##/##./...",
    "Z": "##./.##/...",
    "J": "#../###/...",
    "L": "..#/###/...",
}
KINDS = "".join(DRAWINGS)

SPAWN_ROW = 20
FAR_KICK = 4  # the index of a quarter rotation's last kick, which makes any T-spin a full one

# The usual names for a `turn` of 0 to 3. In the tables, "0R" is a rotation from 0 to R.
_STATES = "0R2L"
_USUAL_KICKS: dict[str, tuple[Cell, ...]] = {
    "0R 2R": ((-1, 0), (-1, 1), (0, -2), (-1, -2)),
    "R0 R2": ((1, 0), (1, -1), (0, 2), (1, 2)),
    "0L 2L": ((1, 0), (1, 1), (0, -2), (1, -2)),
    "L0 L2": ((-1, 0), (-1, -1), (0, 2), (-1, 2)),
    "02": ((0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)),
    "20": ((0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)),
    "RL": ((1, 0), (1, 2), (1, 1), (0, 2), (0, 1)),
    "LR": ((-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)),
}
_I_KICKS: dict[str, tuple[Cell, ...]] = {
    "0R L2": ((-2, 0), (1, 0), (-2, -1), (1, 2)),
    "R0 2L": ((2, 0), (-1, 0), (2, 1), (-1, -2)),
    "R2 0L": ((-1, 0), (2, 0), (-1, 2), (2, -1)),
    "2R L0": ((1, 0), (-2, 0), (1, -2), (-2, 1)),
    "02": ((0, 1),),
    "20": ((0, -1),),
    "RL": ((1, 0),),
    "LR": ((-1, 0),),
}


class Shape(NamedTuple):
    """A piece in one of its four rotations, measured from its box's bottom left."""

    cells: tuple[Cell, ...]
    left: int
    bottom: int
    width: int
    rows: tuple[int, ...]  # bit masks from the bottom up; bit 0 is the leftmost cell's column


def _shapes(drawing: str) -> tuple[Shape, ...]:
    """Return the drawn shape, and the three that rotating it clockwise gives."""
    lines = drawing.split("/")[::-1]
    cells = [(x, y) for y, line in enumerate(lines) for x, mark in enumerate(line) if mark == "#"]
    shapes = []
    for _ in _STATES:
        columns, heights = {x for x, _ in cells}, sorted({y for _, y in cells})
        left = min(columns)
        rows = tuple(sum(1 << x - left for x, y in cells if y == height) for height in heights)
        shapes.append(Shape(tuple(sorted(cells)), left, heights[0], len(columns), rows))
        cells = [(y, len(lines) - 1 - x) for x, y in cells]
    return tuple(shapes)


def _by_turns(table: dict[str, tuple[Cell, ...]]) -> dict[tuple[int, int], tuple[Cell, ...]]:
    """Key a table of kicks by the `turn` before and after, and put "no kick" first in each."""
    return {
        (_STATES.index(name[0]), _STATES.index(name[1])): ((0, 0), *kicks)
        for names, kicks in table.items()
        for name in names.split()
    }


SHAPES = {kind: _shapes(drawing) for kind, drawing in DRAWINGS.items()}
# How many of a piece's turns look different: one for O, two for I, S and Z, and four for the rest.
DISTINCT_TURNS = {kind: len({shape.rows for shape in SHAPES[kind]}) for kind in KINDS}
KICKS = dict.fromkeys(KINDS, _by_turns(_USUAL_KICKS)) | {"I": _by_turns(_I_KICKS)}


class Piece(NamedTuple):
    """A piece somewhere in the well. `x` and `y` are its box's bottom left."""

    kind: str
    turn: int  # clockwise quarter rotations from how it spawns, 0 to 3
    x: int
    y: int

    @classmethod
    def at(cls, kind: str, turn: int, left: int, bottom: int) -> "Piece":
        """Return the piece with its leftmost cell in column `left` and lowest in row `bottom`."""
        shape = SHAPES[kind][turn]
        return cls(kind, turn, left - shape.left, bottom - shape.bottom)

    @classmethod
    def at_spawn(cls, kind: str) -> "Piece":
        return cls.at(kind, 0, 4 if kind == "O" else 3, SPAWN_ROW)

    @property
    def shape(self) -> Shape:
        return SHAPES[self.kind][self.turn]

    @property
    def cells(self) -> list[Cell]:
        return [(self.x + x, self.y + y) for x, y in self.shape.cells]

    @property
    def left(self) -> int:
        return self.x + self.shape.left

    @property
    def bottom(self) -> int:
        return self.y + self.shape.bottom

    def moved(self, right: int, up: int) -> "Piece":
        return Piece(self.kind, self.turn, self.x + right, self.y + up)
