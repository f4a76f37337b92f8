"""The places where a piece can lock, found for all its positions at once.

For each `turn`, one integer holds a set of positions (see `bitboard.Form`): `free` has those where
the piece fits, and `reached` those that it can get to. One shift moves a whole set, and
`& ~(free << STRIDE)` keeps the positions that cannot fall.

This repeats the moves and kicks of `Well`, because the solver and the bots search thousands of
stacks: `places` is about 150 times as fast as moving one `Piece` at a time (docs/benchmarks.md).
"""

from collections.abc import Iterator

from game.drop.coach import bitboard
from game.drop.coach.bitboard import FORMS, STRIDE, WALLS
from game.drop.rules.pieces import KICKS, KINDS, SHAPES, Piece
from game.drop.rules.scoring import Spin
from game.drop.rules.well import CEILING

LOW_STACK = 14  # over a stack no higher, a new piece can get anywhere in the headroom
_HEADROOM = 6  # rows over the stack; a rotation from any higher cannot touch it
_BIAS = 5 * STRIDE  # added to the distance of each kick, since a shift cannot be negative
# `_filled_corners` moves the well a row up and a column right, to add a floor and a left wall.
_FLOOR = (2 << STRIDE) - 1
# By turn, the distance in bits from a T's position to its box's bottom left in that moved well.
_T_BOXES = [STRIDE * (1 - shape.bottom) + 1 - shape.left for shape in SHAPES["T"]]

_Kicks = list[dict[int, list[int]]]  # by the turn before and after, how many bits each kick moves


def _kicks_in_bits(kind: str, quarters: tuple[int, ...]) -> _Kicks:
    """Translate a piece's kicks, for rotations by these numbers of clockwise quarters."""
    table: _Kicks = [{}, {}, {}, {}]
    for (turn, to), kicks in KICKS[kind].items():
        if kind != "O" and (to - turn) % 4 in quarters:
            old, new = SHAPES[kind][turn], SHAPES[kind][to]
            unkicked = _BIAS + STRIDE * (new.bottom - old.bottom) + new.left - old.left
            table[turn][to] = [unkicked + STRIDE * up + right for right, up in kicks]
    return table


_ALL_KICKS = {kind: _kicks_in_bits(kind, (1, 2, 3)) for kind in KINDS}
_KICKS_WITHOUT_180 = {kind: _kicks_in_bits(kind, (1, 3)) for kind in KINDS}


def places(
    stack: int, kind: str, origin: Piece | None = None, *, with_180: bool = True
) -> dict[int, Spin]:
    """Return the cells of every place that shifts, soft drops and rotations can bring a piece to.

    Each comes with the best T-spin that gets there. The piece is a new one, unless `origin` says
    where it is.
    """
    forms, top = FORMS[kind], bitboard.height(stack)
    copies = 4 // len(forms)  # turns that look alike share a form
    if top <= LOW_STACK and not origin:  # start from every position that is open to the sky
        window, solid = (1 << STRIDE * (top + _HEADROOM)) - 1, bitboard.shadow(stack)
        free = [form.room(stack) & window for form in forms] * copies
        reached = [form.room(solid) & window for form in forms] * copies
    else:
        with_ceiling = stack | -1 << STRIDE * CEILING
        free, reached = [form.room(with_ceiling) for form in forms] * copies, [0] * 4
        start = origin or Piece.at_spawn(kind)
        corner = 1 << STRIDE * start.bottom + start.left & free[start.turn]
        lower = 0 if origin else corner >> STRIDE & free[0]  # as in `Well.spawn`
        reached[0 if kind == "O" else start.turn] = lower or corner
    kicks = (_ALL_KICKS if with_180 else _KICKS_WITHOUT_180)[kind]
    _flood(kicks, reached, free)

    resting = []
    for turn, form in enumerate(forms):
        alike = reached[turn] | reached[turn - len(forms)]
        resting += form.at(alike & ~(free[turn] << STRIDE))
    found: dict[int, Spin] = dict.fromkeys(resting, "")
    if kind == "T":
        found.update(_t_spins(stack, kicks, reached, free))
    return found


def drops(stack: int, kind: str, tucks: bool = False) -> list[int]:
    """Return the cells of each place where a piece lands if it falls straight from above.

    With `tucks`, it may then shift one column under an overhang. The bots use this for the pieces
    that they only look ahead to: it takes about two thirds of the time of `places`.
    """
    solid, found = bitboard.shadow(stack), []
    for form in FORMS[kind]:
        free = reached = form.room(solid)
        if tucks:
            free = form.room(stack)
            landed = reached & ~(reached << STRIDE)
            reached |= (landed << 1 | landed >> 1) & free
        found += form.at(reached & ~(free << STRIDE))
    return found


def t_slots(stack: int) -> Iterator[tuple[int, bool, bool]]:
    """Yield the places where a T would rest among blocks, whether or not it can get there.

    With each one's cells come two flags, of which at least one is true: three corners of its box
    are filled, and the two corners that it points at are filled.
    """
    three_corners, front_corners = _filled_corners(stack)
    for turn, form in enumerate(FORMS["T"]):
        free = form.room(stack)
        three, front = three_corners >> _T_BOXES[turn], front_corners[turn] >> _T_BOXES[turn]
        for cells in form.at(free & ~(free << STRIDE) & (three | front)):
            position = cells // form.cells
            yield cells, bool(position & three), bool(position & front)


def _flood(kicks: _Kicks, reached: list[int], free: list[int]) -> None:
    """Add to `reached` all that shifts, soft drops and rotations lead to, until nothing is new."""
    tried = [0] * 4  # the positions from which every rotation has been tried
    while reached != free and reached != tried:
        for turn, rotations in enumerate(kicks):
            now, room = reached[turn], free[turn]
            while now != (wider := (now | now << 1 | now >> 1 | now >> STRIDE) & room):
                now = wider
            untried = now ^ tried[turn]
            reached[turn] = tried[turn] = now
            for to, distances in rotations.items():
                if untried and reached[to] != free[to]:
                    reached[to] |= _rotated(untried, free[to], distances)[0]


def _rotated(positions: int, free: int, distances: list[int]) -> tuple[int, int]:
    """Rotate a set of positions, each by the first kick that takes it to a `free` one.

    Return where they all arrive, and where those arrive that took the last kick.
    """
    free <<= _BIAS
    arrived = by_this_kick = 0
    for distance in distances:
        fitting = positions & free >> distance
        positions ^= fitting
        by_this_kick = fitting << distance
        arrived |= by_this_kick
    return arrived >> _BIAS, by_this_kick >> _BIAS


def _filled_corners(stack: int) -> tuple[int, tuple[int, ...]]:
    """Find the 3 × 3 boxes whose corners suit a T-spin. A box is the bit of its bottom left.

    Return those with three corners filled, and for each turn those with both that a T points at.
    """
    low_left = (stack | WALLS) << STRIDE + 1 | _FLOOR
    low_right, high_left = low_left >> 2, low_left >> 2 * STRIDE
    high_right = high_left >> 2
    top, bottom = high_left & high_right, low_left & low_right
    three = top & (low_left | low_right) | bottom & (high_left | high_right)
    return three, (top, high_right & low_right, bottom, high_left & low_left)


def _t_spins(
    stack: int, kicks: _Kicks, reached: list[int], free: list[int]
) -> Iterator[tuple[int, Spin]]:
    """Yield each resting place that a T can rotate into as a T-spin, and its best kind of spin."""
    three_corners, front_corners = _filled_corners(stack)
    for to, form in enumerate(FORMS["T"]):
        if slots := reached[to] & ~(free[to] << STRIDE) & three_corners >> _T_BOXES[to]:
            rotated_in, full = 0, front_corners[to] >> _T_BOXES[to]
            for turn in kicks[to]:  # a turn that it can rotate to is one that it can come from
                arrived, by_far_kick = _rotated(reached[turn], free[to], kicks[turn][to])
                rotated_in |= arrived
                if (to - turn) % 2:  # a 180 has no far kick
                    full |= by_far_kick
            for cells in form.at(slots & rotated_in):
                yield cells, "full" if cells // form.cells & full else "mini"
