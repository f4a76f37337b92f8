"""The well: settled blocks, and where a piece can go among them."""

from collections.abc import Sequence

from game.drop.rules.pieces import KINDS, OFFSETS, SHAPES, Piece
from game.kit.core.cells import EMPTY, GARBAGE, plain
from game.kit.core.chance import Chance
from game.kit.core.validation import Fields, InputError, Json

WIDTH = 10
RIM = 20
CEILING = 40
FULL = 2**WIDTH - 1


class Well:
    """Rows from the floor up, as bit masks for the rules and as letters for the eye.

    A well never changes: `settle` returns a new one.
    """

    def __init__(self, paint: Sequence[str] = (), masks: Sequence[int] = ()) -> None:
        self.paint = tuple(paint)
        self.masks = tuple(masks) or tuple(
            sum(1 << x for x, cell in enumerate(row) if cell != EMPTY) for row in paint
        )

    @classmethod
    def from_text(cls, rows: Sequence[str]) -> "Well":
        """Rows top first, standing on the floor. Any mark but `.` is a block."""
        if len(rows) > CEILING:
            raise InputError(f"board has {len(rows)} rows, and the well holds {CEILING}")
        paint = list(plain(rows[::-1], KINDS))
        while paint and not paint[-1].strip(EMPTY):
            paint.pop()
        return cls(paint)

    def text(self) -> list[str]:
        """Rows top first, with `#` for every block."""
        blocks = str.maketrans(dict.fromkeys(KINDS, GARBAGE))
        return [row.translate(blocks) for row in self.paint[::-1]]

    @property
    def height(self) -> int:
        return len(self.masks)

    @classmethod
    def of_garbage(cls, rows: int, chance: Chance) -> "Well":
        """Rows with one hole each, never straight above the hole below."""
        hole, paint = chance.below(WIDTH), []
        for _ in range(rows):
            hole = (hole + 1 + chance.below(WIDTH - 1)) % WIDTH
            paint.append(_garbage(hole))
        return cls(paint)

    def raised(self, holes: Sequence[int]) -> "Well":
        """With a row of garbage come up under it for each hole. What passes the ceiling is gone."""
        paint = [*map(_garbage, holes[::-1]), *self.paint]
        masks = [*(FULL ^ 1 << hole for hole in holes[::-1]), *self.masks]
        return Well(paint[:CEILING], masks[:CEILING])

    @property
    def garbage_rows(self) -> int:
        return sum(GARBAGE in row for row in self.paint)

    def is_filled(self, x: int, y: int) -> bool:
        """The walls and the floor count."""
        return not 0 <= x < WIDTH or y < 0 or (y < self.height and bool(self.masks[y] >> x & 1))

    def fits(self, piece: Piece) -> bool:
        _, left, bottom, width, rows = SHAPES[piece.kind][piece.turn]
        left += piece.x
        bottom += piece.y
        if not (0 <= left <= WIDTH - width and 0 <= bottom <= CEILING - len(rows)):
            return False
        for row, settled in zip(rows, self.masks[bottom:], strict=False):
            if row << left & settled:
                return False
        return True

    def landing(self, piece: Piece) -> Piece:
        """Where the piece comes to rest if it only falls."""
        return piece.moved(0, -self.room_below(piece))

    def room_below(self, piece: Piece, most: int = CEILING) -> int:
        """How many rows the piece can fall, counting no further than `most`."""
        _, left, start, _, rows = piece.shape
        left, start = left + piece.x, start + piece.y
        lowest, masks = max(0, start - most), self.masks
        for bottom in range(min(start, len(masks)) - 1, lowest - 1, -1):
            for row, settled in zip(rows, masks[bottom : bottom + 4], strict=False):
                if row << left & settled:
                    return start - bottom - 1
        return start - lowest

    def slid(self, piece: Piece, direction: int) -> Piece:
        """The piece as far to one side as it can go."""
        while self.fits(further := piece.moved(direction, 0)):
            piece = further
        return piece

    def turned(self, piece: Piece, quarters: int) -> tuple[Piece, int] | None:
        """The piece after clockwise quarter turns, and which offset it took; None if none fits."""
        turn = (piece.turn + quarters) % 4
        for index, (right, up) in enumerate(OFFSETS[piece.kind][piece.turn, turn]):
            candidate = Piece(piece.kind, turn, piece.x + right, piece.y + up)
            if self.fits(candidate):
                return candidate, index
        return None

    def settle(self, piece: Piece) -> tuple["Well", dict[int, str]]:
        """The well with the piece locked in and full rows gone, and those rows by height."""
        missing = piece.bottom + len(piece.shape.rows) - self.height
        paint = [*self.paint, *[EMPTY * WIDTH] * missing]
        masks = [*self.masks, *[0] * missing]
        for x, y in piece.cells:
            paint[y] = paint[y][:x] + piece.kind + paint[y][x + 1 :]
            masks[y] |= 1 << x
        cleared = {y: paint[y] for y, mask in enumerate(masks) if mask == FULL}
        for y in reversed(cleared):
            del paint[y], masks[y]
        while masks and not masks[-1]:
            del paint[-1], masks[-1]
        return Well(paint, masks), cleared


def _garbage(hole: int) -> str:
    return GARBAGE * hole + EMPTY + GARBAGE * (WIDTH - 1 - hole)


def write_piece(piece: Piece) -> Json:
    return {"kind": piece.kind, "turn": piece.turn, "x": piece.left, "y": piece.bottom}


def read_piece(fields: Fields) -> Piece:
    """Read a piece that is given by its kind, its turn and its least cell coordinates."""
    return Piece.at(
        fields.one_of("kind", KINDS),
        fields.whole("turn", 0, 3, default=0),
        fields.whole("x", 0, WIDTH - 1),
        fields.whole("y", 0, CEILING - 1),
    )
