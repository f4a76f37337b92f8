"""A well as one integer, for a bot that looks at hundreds of them for each piece.

Bit `STRIDE·y + x` is a block. The spare bit of each row stands for the wall, on both sides.
"""

from collections.abc import Iterator

from game.drop.rules.pieces import KINDS, SHAPES, Piece, Shape
from game.drop.rules.well import CEILING, FULL, RIM, WIDTH, Well
from game.kit.core.cells import EMPTY, GARBAGE

STRIDE = WIDTH + 1
FIRST_COLUMN = sum(1 << STRIDE * y for y in range(CEILING))
WALLS = FIRST_COLUMN << WIDTH
UNDER_RIM = (1 << STRIDE * RIM) - 1
DOORWAY = 0b1111 * (1 + (1 << STRIDE)) << STRIDE * RIM + 3  # every piece appears within it


def of_well(well: Well) -> int:
    return sum(mask << STRIDE * y for y, mask in enumerate(well.masks))


def to_well(stack: int) -> Well:
    """Every block is grey."""
    rows = (f"{stack >> STRIDE * y & FULL:0{WIDTH}b}"[::-1] for y in range(height(stack)))
    return Well([row.replace("0", EMPTY).replace("1", GARBAGE) for row in rows])


def of_piece(piece: Piece) -> int:
    return sum(1 << STRIDE * y + x for x, y in piece.cells)


class Form:
    """A shape at the well's bottom left."""

    def __init__(self, kind: str, turn: int, shape: Shape) -> None:
        piece = Piece.at(kind, turn, 0, 0)
        self.turn = turn
        self.cells = of_piece(piece)
        self.offsets = [STRIDE * y + x for x, y in piece.cells]
        self.corners: int = FIRST_COLUMN * (FULL >> shape.width - 1)  # those between the walls

    def room(self, stack: int) -> int:
        """The bottom left corner of each place where it meets no block."""
        a, b, c, d = self.offsets
        return self.corners & ~(stack >> a | stack >> b | stack >> c | stack >> d)


def _forms(kind: str) -> list[Form]:
    shapes = SHAPES[kind]
    distinct = len({shape.rows for shape in shapes})
    return [Form(kind, turn, shapes[turn]) for turn in range(distinct)]


FORMS = {kind: _forms(kind) for kind in KINDS}


def to_piece(kind: str, cells: int) -> Piece:
    for form in FORMS[kind]:
        corner = cells.bit_length() - form.cells.bit_length()
        if corner >= 0 and form.cells << corner == cells:
            return Piece.at(kind, form.turn, corner % STRIDE, corner // STRIDE)
    raise ValueError(f"these are not the cells of {kind}")


def height(stack: int) -> int:
    return -(-stack.bit_length() // STRIDE)


def shadow(stack: int) -> int:
    """The blocks and every cell beneath one."""
    stack |= stack >> STRIDE
    stack |= stack >> 2 * STRIDE
    stack |= stack >> 4 * STRIDE
    stack |= stack >> 8 * STRIDE
    stack |= stack >> 16 * STRIDE
    return stack | stack >> 32 * STRIDE


def buries(stack: int, cells: int) -> bool:
    """Whether a piece leaves a hole that was not one before, even if its clear opens another."""
    placed = stack | cells
    full = (placed + FIRST_COLUMN) & WALLS
    staying = placed & ~(full - (full >> WIDTH))
    return bool(shadow(staying) & ~placed & ~shadow(stack))


def drops(stack: int, kind: str) -> Iterator[int]:
    """The cells of each place where the piece lands if it falls from above everything."""
    solid = shadow(stack)
    for form in FORMS[kind]:
        free = form.room(solid)
        resting = free & ~(free << STRIDE)
        while resting:
            corner = resting & -resting
            resting ^= corner
            yield form.cells * corner


def cleared(stack: int) -> tuple[int, int]:
    """The stack without its full rows, and how many there were."""
    lines = 0
    # One more in a full row carries into its wall bit.
    while full := (stack + FIRST_COLUMN) & WALLS:
        above = full.bit_length()
        start = above - STRIDE
        stack = stack >> above << start | stack & (1 << start) - 1
        lines += 1
    return stack, lines
