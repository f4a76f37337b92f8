"""A well as one integer, for searches that look at hundreds of wells for each piece.

Bit `STRIDE·y + x` stands for the cell in column x and row y, so `<< 1` moves cells one column right
and `<< STRIDE` one row up. Throughout the coach, a `stack` is a well's blocks in this form, and
`cells` are a piece's. Each row has a spare eleventh bit, its wall bit. Adding 1 to a full row
carries into it, so `(stack + FIRST_COLUMN) & WALLS` has one bit for each full row.
"""

from game.drop.rules.pieces import DISTINCT_TURNS, KINDS, Piece
from game.drop.rules.well import CEILING, FULL, RIM, WIDTH, Well
from game.kit.core.cells import EMPTY, GARBAGE

STRIDE = WIDTH + 1
FIRST_COLUMN = sum(1 << STRIDE * y for y in range(CEILING))
WALLS = FIRST_COLUMN << WIDTH
UNDER_RIM = (1 << STRIDE * RIM) - 1
SPAWN_AREA = 0b1111 * (1 + (1 << STRIDE)) << STRIDE * RIM + 3  # the 4 × 2 cells where pieces spawn


def of_well(well: Well) -> int:
    return sum(mask << STRIDE * y for y, mask in enumerate(well.masks))


def to_well(stack: int) -> Well:
    """Return the stack as a well. A stack has no colours, so every block becomes garbage."""
    rows = (f"{stack >> STRIDE * y & FULL:0{WIDTH}b}"[::-1] for y in range(height(stack)))
    return Well([row.replace("0", EMPTY).replace("1", GARBAGE) for row in rows])


def of_piece(piece: Piece) -> int:
    return sum(1 << STRIDE * y + x for x, y in piece.cells)


class Form:
    """One rotation of a piece, as bits.

    A position of it is one bit, its *corner*: the cell in its leftmost column and lowest row. One
    integer can therefore hold any set of positions.
    """

    def __init__(self, kind: str, turn: int) -> None:
        piece = Piece.at(kind, turn, 0, 0)
        self.turn = turn
        self.cells = of_piece(piece)  # with the corner at bit 0
        self._cell_bits = [STRIDE * y + x for x, y in piece.cells]
        self._between_walls: int = FIRST_COLUMN * (FULL >> piece.shape.width - 1)

    def room(self, stack: int) -> int:
        """Return the corners of all the positions in which it overlaps no block or wall."""
        a, b, c, d = self._cell_bits
        return self._between_walls & ~(stack >> a | stack >> b | stack >> c | stack >> d)

    def at(self, corners: int) -> list[int]:
        """Return its cells at each of the corners, the lowest first."""
        places = []
        while corners:
            lowest = corners & -corners
            corners ^= lowest
            places.append(self.cells * lowest)  # multiplying by one bit is a shift
        return places


FORMS = {kind: [Form(kind, turn) for turn in range(DISTINCT_TURNS[kind])] for kind in KINDS}


def to_piece(kind: str, cells: int) -> Piece:
    for form in FORMS[kind]:
        corner = cells.bit_length() - form.cells.bit_length()
        if corner >= 0 and form.cells << corner == cells:
            return Piece.at(kind, form.turn, corner % STRIDE, corner // STRIDE)
    raise ValueError(f"these are not the cells of {kind}")


def height(stack: int) -> int:
    return (stack.bit_length() + STRIDE - 1) // STRIDE


def shadow(stack: int) -> int:
    """Return the blocks and every cell beneath one: the stack with all its holes filled in."""
    stack |= stack >> STRIDE
    stack |= stack >> 2 * STRIDE
    stack |= stack >> 4 * STRIDE
    stack |= stack >> 8 * STRIDE
    stack |= stack >> 16 * STRIDE
    return stack | stack >> 32 * STRIDE


def buried(stack: int, cells: int) -> int:
    """Return the open empty cells that a piece covers, with blocks that are not cleared."""
    placed = stack | cells
    full = (placed + FIRST_COLUMN) & WALLS
    full_rows = full - (full >> WIDTH)  # each wall bit becomes the ten cells of its row
    return shadow(placed & ~full_rows) & ~placed & ~shadow(stack)


def cleared(stack: int) -> tuple[int, int]:
    """Return the stack without its full rows, and how many there were."""
    lines = 0
    while full := (stack + FIRST_COLUMN) & WALLS:
        # Cut out the highest full row, by joining the bits above it to the bits below it.
        end = full.bit_length()
        start = end - STRIDE
        stack = stack >> end << start | stack & (1 << start) - 1
        lines += 1
    return stack, lines
