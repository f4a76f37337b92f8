"""Converts positions and moves between Blockyard's form and the protocol's messages."""

from game.drop.coach import bitboard
from game.drop.coach.versus.planner import Place, Situation
from game.drop.rules.pieces import KINDS, Piece
from game.drop.rules.playfield import Playfield
from game.drop.rules.scoring import Spin, Streak, score_lock
from game.drop.rules.well import CEILING, WIDTH
from game.kit.core.cells import EMPTY, GARBAGE
from game.kit.core.validation import Fields, InputError, Json, JsonValue, one_of, sequence

_ORIENTATIONS = ("north", "east", "south", "west")
_SPINS: dict[str, Spin] = {"none": "", "mini": "mini", "full": "full"}
# By turn, the cell that the protocol calls the centre, within the piece's box.
_CENTRES = dict.fromkeys(KINDS, ((1, 1),) * 4) | {
    "I": ((1, 2), (2, 2), (2, 1), (1, 1)),
    "O": ((0, 0), (0, 1), (1, 1), (1, 0)),
}

RULES: Json = {"type": "rules", "randomizer": "seven_bag"}


def start(field: Playfield) -> Json:
    rows = [*field.well.paint, *[EMPTY * WIDTH] * (CEILING - field.well.height)]
    names = {EMPTY: None, GARBAGE: "G"}
    return {
        "type": "start",
        "hold": field.hold,
        "queue": list(field.piece.kind + field.upcoming),
        "combo": field.scorer.streak.combo,
        "back_to_back": field.scorer.streak.back_to_back,
        "board": [[names.get(cell, cell) for cell in row] for row in rows],
        "randomizer": {"type": "seven_bag", "bag_state": _left_in_bag(field)},
    }


def _left_in_bag(field: Playfield) -> list[JsonValue]:
    """Return the pieces that the bag still holds after the last one in Next, or a new bag.

    They are sorted, because their order is a secret.
    """
    unseen = field.dealer.queue[len(field.upcoming) :]  # the dealer adds one whole bag at a time
    return [*sorted(unseen or KINDS)]


def read_start(message: Fields) -> Situation:
    """Read a `start` message. The result's `pieces` are the whole queue, however long."""
    rows = message.items("board")
    if len(rows) > CEILING:
        raise InputError(f"The board has {len(rows)} rows, but only {CEILING} fit.")
    stack = sum(
        1 << bitboard.STRIDE * y + x
        for y, row in enumerate(rows)
        for x, cell in enumerate(sequence(row, "board", WIDTH))
        if cell is not None
    )
    queue = message.letters("queue", KINDS)
    hold = message.one_of("hold", KINDS) if "hold" in message else ""
    streak = Streak(
        back_to_back=message.flag("back_to_back"), combo=message.whole("combo", default=0)
    )
    return Situation(stack, queue, hold, streak)


def move(place: Place) -> Json:
    piece = bitboard.to_piece(place.kind, place.cells)
    right, up = _CENTRES[piece.kind][piece.turn]
    location: Json = {
        "type": piece.kind,
        "orientation": _ORIENTATIONS[piece.turn],
        "x": piece.x + right,
        "y": piece.y + up,
    }
    return {"location": location, "spin": place.spin or "none"}


def read_move(value: object) -> Place:
    fields = Fields(value, "move")
    location = Fields(fields.raw("location"), "location")
    kind = location.one_of("type", KINDS)
    turn = _ORIENTATIONS.index(location.one_of("orientation", _ORIENTATIONS))
    right, up = _CENTRES[kind][turn]
    x, y = location.whole("x", 0, WIDTH - 1), location.whole("y", 0, CEILING - 1)
    piece = Piece(kind, turn, x - right, y - up)
    if not 0 <= piece.left <= WIDTH - piece.shape.width or piece.bottom < 0:
        raise InputError(f"The {kind} sticks out of the board.")
    spin = _SPINS[one_of(fields.raw("spin", "none"), "spin", _SPINS)]
    return Place(kind, bitboard.of_piece(piece), spin if kind == "T" else "")


def after(situation: Situation, place: Place) -> Situation:
    """Return the situation after a move. Playing another kind than the first piece means Hold."""
    first, later, hold = situation.pieces[:1], situation.pieces[1:], situation.hold
    if place.kind != first:
        if not first or place.kind != (hold or later[:1]):
            raise InputError(f"The {place.kind} is neither in play nor what Hold would bring.")
        hold, later = first, later if hold else later[1:]
    stack, lines = bitboard.cleared(situation.stack | place.cells)
    _, streak = score_lock(lines, 1, situation.streak, place.spin)
    return Situation(stack, later, hold, streak)
