"""How bad a stack looks to the bot, in each of its styles."""

from typing import Literal, NamedTuple

from game.drop import stack as stacks
from game.drop.stack import FIRST_COLUMN, STRIDE, WALLS
from game.drop.well import RIM, WIDTH

Style = Literal["safety", "score"]

FATAL = 1_000_000
_DOORWAY = 0b1111 << STRIDE * RIM + 3  # where pieces appear


class Outlook(NamedTuple):
    """How far the bot looks, and what it minds."""

    depth: int  # pieces placed
    breadth: int  # stacks kept after each
    shaft: int  # cells kept empty for Quads
    calm_height: int  # rows that cost nothing
    clears: tuple[int, ...]  # the cost of clearing 0 to 4 lines

    def cost(self, stack: int) -> int:
        solid = stacks.shadow(stack)
        walled = solid | WALLS | self.shaft
        beside = walled << 1 | 1
        steps = (walled ^ beside).bit_count()
        slots = beside & walled >> 1 & ~walled
        deep_slots = slots & slots >> STRIDE
        cost = (
            10 * steps
            + 4 * slots.bit_count()
            + 10 * deep_slots.bit_count()
            + 15 * (deep_slots & deep_slots >> STRIDE).bit_count()
        )
        if holes := solid ^ stack:
            # Adding a full row's worth carries into the wall bit of each row that has a hole.
            spoilt_rows = (holes + WALLS - FIRST_COLUMN) & WALLS
            cover = stack & (holes << STRIDE | holes << 2 * STRIDE | holes << 3 * STRIDE)
            cost += 50 * holes.bit_count() + 90 * spoilt_rows.bit_count() + 10 * cover.bit_count()
        if blocked := solid & self.shaft:
            cost += 50 * blocked.bit_count()
        if (excess := -(-stack.bit_length() // STRIDE) - self.calm_height) > 0:
            cost += 3 * excess * excess + FATAL * bool(stack & _DOORWAY)
        return cost


SAFETY = Outlook(depth=3, breadth=3, shaft=0, calm_height=3, clears=(0, -20, -40, -60, -80))
SCORE = Outlook(
    depth=5,
    breadth=8,
    shaft=FIRST_COLUMN << WIDTH - 1,
    calm_height=9,
    clears=(0, 60, 90, 100, -200),
)
_TOO_HIGH_TO_WAIT = 13


def outlook_for(style: Style, height: int) -> Outlook:
    """A high stack is dug down first, whatever the style."""
    return SCORE if style == "score" and height <= _TOO_HIGH_TO_WAIT else SAFETY
