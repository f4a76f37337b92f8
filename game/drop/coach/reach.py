"""Every place where a piece can lock, by shifts, one-row soft drops, and quarter and half turns.

For each of a piece's four states, one integer has a bit for each position: that of the bottom left
corner of its cells. A press moves all of them at once, by a shift and a mask.
"""

from collections.abc import Iterator

from game.drop.coach import bitboard
from game.drop.coach.bitboard import FORMS, STRIDE, WALLS
from game.drop.rules.pieces import KINDS, OFFSETS, SHAPES, Piece
from game.drop.rules.scoring import Spin
from game.drop.rules.well import CEILING

_BIAS = 5 * STRIDE  # added to the distance that a turn moves a corner, to keep it positive
_HEADROOM = 6  # rows over the stack; a turn from any higher stays in the open air
_LOW = 14  # over a stack no higher, a new piece can get to anywhere in the headroom
_FLOOR = (2 << STRIDE) - 1
# From a T's corner to its box's bottom left, in a well that has its left wall and floor added.
_T_BOXES = [STRIDE * (1 - shape.bottom) + 1 - shape.left for shape in SHAPES["T"]]


def _distances(kind: str, turn: int, to: int) -> list[int]:
    """How far each offset of a turn moves the corner."""
    old, new = SHAPES[kind][turn], SHAPES[kind][to]
    pivot = _BIAS + STRIDE * (new.bottom - old.bottom) + new.left - old.left
    return [pivot + STRIDE * up + right for right, up in OFFSETS[kind][turn, to]]


_Turns = list[dict[int, list[int]]]  # by the state before, and the state after


def _turns(kind: str, quarters: tuple[int, ...]) -> _Turns:
    states = [[(turn + it) % 4 for it in quarters if kind != "O"] for turn in range(4)]
    return [{to: _distances(kind, turn, to) for to in states[turn]} for turn in range(4)]


_TURNS = {kind: _turns(kind, (1, 2, 3)) for kind in KINDS}
_QUARTER_TURNS = {kind: _turns(kind, (1, 3)) for kind in KINDS}


def places(
    stack: int, kind: str, origin: Piece | None = None, *, half_turns: bool = True
) -> dict[int, Spin]:
    """The cells of each place, with the best spin that gets there: "full", "mini" or "".

    The piece is a new one, unless `origin` says where it is.
    """
    forms, top = FORMS[kind], bitboard.height(stack)
    copies = 4 // len(forms)  # states that look alike
    if top <= _LOW and not origin:
        window, solid = (1 << STRIDE * (top + _HEADROOM)) - 1, bitboard.shadow(stack)
        free = [form.room(stack) & window for form in forms] * copies
        reached = [form.room(solid) & window for form in forms] * copies
    else:
        roofed = stack | -1 << STRIDE * CEILING
        free, reached = [form.room(roofed) for form in forms] * copies, [0] * 4
        start = origin or Piece.appearing(kind)
        corner = 1 << STRIDE * start.bottom + start.left & free[start.turn]
        lower = 0 if origin else corner >> STRIDE & free[0]
        reached[0 if kind == "O" else start.turn] = lower or corner
    turns = (_TURNS if half_turns else _QUARTER_TURNS)[kind]
    _flood(turns, reached, free)

    found: dict[int, Spin] = {}
    for turn, form in enumerate(forms):
        resting = (reached[turn] | reached[turn - len(forms)]) & ~(free[turn] << STRIDE)
        while resting:
            corner = resting & -resting
            resting ^= corner
            found[form.cells * corner] = ""
    if kind == "T":
        found.update(_spins(stack, turns, reached, free))
    return found


def sockets(stack: int) -> Iterator[tuple[int, bool, bool]]:
    """Where a T would rest among blocks, whether or not it can get there.

    With the cells: whether three corners are filled, and whether the two that it points at are.
    """
    cornered, pointed = _cornered(stack)
    for turn, form in enumerate(FORMS["T"]):
        free = form.room(stack)
        snug, cradled = cornered >> _T_BOXES[turn], pointed[turn] >> _T_BOXES[turn]
        for corner in _bits(free & ~(free << STRIDE) & (snug | cradled)):
            yield form.cells * corner, bool(corner & snug), bool(corner & cradled)


def _flood(all_turns: _Turns, reached: list[int], free: list[int]) -> None:
    tried = [0] * 4  # the positions whose turns have been made
    while free != reached != tried:
        for turn, turns in enumerate(all_turns):
            at, room = reached[turn], free[turn]
            while at != (wider := (at | at << 1 | at >> 1 | at >> STRIDE) & room):
                at = wider
            fresh = at ^ tried[turn]
            reached[turn] = tried[turn] = at
            for to, distances in turns.items():
                if fresh and reached[to] != free[to]:
                    reached[to] |= _turned(fresh, free[to], distances)[0]


def _turned(waiting: int, free: int, distances: list[int]) -> tuple[int, int]:
    """Where a turn takes these positions, and which of those are by its last offset."""
    free <<= _BIAS
    arrived = latest = 0
    for distance in distances:
        fitting = waiting & free >> distance
        waiting ^= fitting
        latest = fitting << distance
        arrived |= latest
    return arrived >> _BIAS, latest >> _BIAS


def _cornered(stack: int) -> tuple[int, tuple[int, ...]]:
    """The boxes with three corners filled; and by state, those with both that a T points at."""
    low_left = (stack | WALLS) << STRIDE + 1 | _FLOOR
    low_right, high_left = low_left >> 2, low_left >> 2 * STRIDE
    high_right = high_left >> 2
    top, bottom = high_left & high_right, low_left & low_right
    three = top & (low_left | low_right) | bottom & (high_left | high_right)
    return three, (top, high_right & low_right, bottom, high_left & low_left)


def _spins(
    stack: int, turns: _Turns, reached: list[int], free: list[int]
) -> Iterator[tuple[int, Spin]]:
    cornered, pointed = _cornered(stack)
    for to, form in enumerate(FORMS["T"]):
        if snug := reached[to] & ~(free[to] << STRIDE) & cornered >> _T_BOXES[to]:
            spun, full = 0, pointed[to] >> _T_BOXES[to]
            for turn in turns[to]:  # a state that it can turn to is one that it can come from
                arrived, far = _turned(reached[turn], free[to], turns[turn][to])
                spun |= arrived
                full |= far if (to - turn) % 2 else 0
            for corner in _bits(snug & spun):
                yield form.cells * corner, "full" if corner & full else "mini"


def _bits(mask: int) -> Iterator[int]:
    while mask:
        yield (bit := mask & -mask)
        mask ^= bit
