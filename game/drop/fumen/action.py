"""A page's action is its piece and its switches, packed into one number of three digits.

From its low end, the number holds the piece's kind (one of 8), its rotation (one of 4) and its
place (a cell of the field), and then a bit for each switch.
"""

from typing import NamedTuple

from game.drop.fumen.digits import DAMAGED, Digits, to_digits
from game.drop.fumen.field import CELLS, MARKS, ROWS
from game.drop.rules.pieces import Piece
from game.drop.rules.well import WIDTH
from game.kit.core.validation import InputError

_TURNS = (2, 1, 0, 3)  # our number for each of fumen's four rotations
# Fumen places a piece by one of its cells. This is that cell in its box, (right, up), by rotation.
_ANCHORS = dict.fromkeys("TJL", ((1, 1),) * 4) | {
    "I": ((1, 2), (2, 2), (1, 1), (1, 2)),
    "O": ((0, 1),) * 4,
    "S": ((1, 2), (2, 1), (1, 1), (1, 1)),
    "Z": ((1, 2), (1, 1), (1, 1), (0, 1)),
}
_SWITCHES = 5


class Action(NamedTuple):
    piece: Piece | None
    rise: bool = False  # the row under the floor comes up after the lock
    mirror: bool = False  # the field is mirrored after the lock
    usual_colours: bool = False  # this matters only on the first page
    has_comment: bool = False
    floats: bool = False  # nothing locks, clears, rises or is mirrored


def read_action(digits: Digits, cell_count: int) -> Action:
    rest, kind = divmod(digits.take(3), 8)
    rest, turn = divmod(rest, 4)
    switches, place = divmod(rest, cell_count)
    if switches >> _SWITCHES:
        raise InputError(str(DAMAGED))
    piece = None
    if kind:
        row, column = divmod(CELLS - cell_count + place, WIDTH)
        right, up = _ANCHORS[MARKS[kind]][_TURNS[turn]]
        piece = Piece(MARKS[kind], _TURNS[turn], column - right, ROWS - 1 - row - up)
    return Action(piece, *[bool(switches >> bit & 1) for bit in range(_SWITCHES)])


def write_action(action: Action) -> str:
    kind = turn = place = 0
    if piece := action.piece:
        right, up = _ANCHORS[piece.kind][piece.turn]
        kind, turn = MARKS.index(piece.kind), _TURNS.index(piece.turn)
        place = (ROWS - 1 - piece.y - up) * WIDTH + piece.x + right
    switches = sum(is_on << bit for bit, is_on in enumerate(action[1:]))
    return to_digits(((switches * CELLS + place) * 4 + turn) * 8 + kind, 3)
