"""How the Versus bot rates a stack: its cost is a weighted sum of what a player can see.

A *shaft* is the lowest column, kept for Quads. A *cradle* is a place where a T would lie pointing
down, and a *slot* is a cradle with the roof that a T-spin needs. A slot that clears two lines is
judged by the stack that the T-spin would leave.
"""

from typing import NamedTuple

from game.drop.coach.bitboard import FIRST_COLUMN, STRIDE, cleared, shadow
from game.drop.rules.well import CEILING, FULL, WIDTH

_T_DOWN = 0b010 | 0b111 << STRIDE
_ROOM = 3  # empty rows that are looked at, over the stack
_ROOMY_HEIGHT = 8
# By the stack's height, since shorter integers are quicker. Each has the first column, the walls,
# all cells, and the cells that have a neighbour on their right.
_FIRSTS = [FIRST_COLUMN & (1 << STRIDE * (rows + _ROOM)) - 1 for rows in range(CEILING + 5)]
_MASKS: list[tuple[int, int, int, int]] = [
    (first, first << WIDTH, first * FULL, first * (FULL >> 1)) for first in _FIRSTS
]


class Weights(NamedTuple):
    """What each of these costs. A row of attack is worth `ATTACK_ROW`."""

    step: int  # a row of difference between neighbouring columns, the shaft aside
    cliff: int  # more, for each step that is directly above another
    low_edge: int  # an open cell at a wall, under the top of the stack
    notch: int  # an open cell between blocks, outside the shaft
    crevice: int  # more, for each notch that is directly above another
    shaft_column: tuple[int, ...]  # by its distance from the wall
    ready_rows: tuple[int, ...]  # by how many rows lack only the shaft, up to five
    hole: int
    hole_run: int  # holes on top of each other are one run
    high_hole_run: int  # more, for each row of the stack above `_ROOMY_HEIGHT`
    overhang: int  # a cell under a roof, but open from the side
    cover: int  # a block above a hole
    top_cover: int  # more, above the highest hole
    next_cover: int  # and above the highest in any other column
    top_depth: int  # a row above the highest hole
    cradle: tuple[int, ...]  # by the lines that it would clear
    slot: tuple[int, ...]
    height: int
    high: int  # the square of the rows above `CALM_HEIGHT`
    # The rest is paid for moves.
    height_each_piece: int  # as `height`, but paid again after every piece
    high_each_piece: int  # as `high`, but a tenth of it is paid after every piece
    clears: tuple[int, ...]  # of 1 to 4 lines, with no T-spin
    spins: tuple[int, ...]  # full T-spins, of 1 to 3 lines
    mini: int
    back_to_back: int  # while it lasts
    combo: int  # while it lasts, for each piece of it
    wasted_t: int  # placed without clearing by a T-spin
    held_t: int
    held_i: int


ATTACK_ROW = 100
CALM_HEIGHT = 9


def stack_cost(weights: Weights, stack: int) -> int:
    """Return the cost of a stack's T-spin slot, shaft, surface and holes, but not of its height."""
    height = (stack.bit_length() + STRIDE - 1) // STRIDE
    first, walls, cells, has_right = _MASKS[height]
    solid = shadow(stack)
    sky = cells ^ solid  # the empty cells with no block above them
    cost = 0
    # A cradle is marked by the cell for the T's stem: open, with a block on each side, and with an
    # empty cell above each of those for the T's arms. Only the lowest slot or cradle counts.
    arms = (cells ^ stack) >> STRIDE
    if cradles := sky & stack << 1 & stack >> 1 & arms << 1 & arms >> 1:
        roof, way_in = stack >> 2 * STRIDE, sky >> STRIDE
        slots = cradles & (roof << 1 & way_in >> 1 | roof >> 1 & way_in << 1)
        stems = slots or cradles
        spun = stack | _T_DOWN * (stems & -stems) >> 1
        lines = ((spun + first) & walls).bit_count()
        if slots and lines == 2:
            return weights.slot[2] + stack_cost(weights, cleared(spun)[0])
        cost = (weights.slot if slots else weights.cradle)[lines]

    floor = (sky & -sky).bit_length() - 1  # the lowest open cell, where the shaft begins
    column = floor % STRIDE
    shaft = first << column
    ready = ((((stack | shaft) + first) & walls) >> floor).bit_count()
    walled = solid | walls
    notches = sky & (walled << 1 | 1) & walled >> 1
    surface = solid | notches & shaft  # with the shaft filled in, so that it makes no steps
    steps = (surface ^ surface >> 1) & has_right
    cost += (
        weights.shaft_column[column if column < 5 else 9 - column]
        + weights.ready_rows[ready if ready < 5 else 5]
        + weights.step * steps.bit_count()
        + weights.cliff * (steps & steps >> STRIDE).bit_count()
        + weights.low_edge * ((cells ^ surface) & (first | walls >> 1)).bit_count()
    )
    if notches := notches ^ notches & shaft:
        cost += weights.notch * notches.bit_count()
        cost += weights.crevice * (notches & notches >> STRIDE).bit_count()

    if holes := solid ^ stack:
        if overhangs := holes & (sky << 1 | sky >> 1):
            overhangs |= holes & (overhangs << 1 | overhangs >> 1)
            cost += weights.overhang * overhangs.bit_count()
            holes ^= overhangs
        if holes:
            cost += _digging_cost(weights, stack, holes, height, first)
    return cost


def _digging_cost(weights: Weights, stack: int, holes: int, height: int, first: int) -> int:
    """Return the cost of the holes, and of the blocks that must be cleared to open them."""
    above = holes << STRIDE
    runs = (stack & above).bit_count()
    above |= above << STRIDE  # these four lines spread it over the 16 rows above each hole
    above |= above << 2 * STRIDE
    above |= above << 4 * STRIDE
    above |= above << 8 * STRIDE
    top = holes.bit_length() - 1
    over_top = stack >> top  # shifted so that the highest hole's column is the first
    cost = (
        weights.hole * holes.bit_count()
        + weights.hole_run * runs
        + weights.cover * (stack & above).bit_count()
        + weights.top_cover * (over_top & first).bit_count()
        + weights.top_depth * (over_top.bit_length() // STRIDE)
    )
    if height > _ROOMY_HEIGHT:
        cost += weights.high_hole_run * runs * (height - _ROOMY_HEIGHT)
    if others := holes ^ holes & first << top % STRIDE:  # the holes in other columns
        cost += weights.next_cover * (stack >> others.bit_length() - 1 & first).bit_count()
    return cost
