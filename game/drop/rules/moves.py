"""Block Drop's moves. Their codes are stored in saves and links: add to the end, never reorder.

An input's amount is the milliseconds since the move before. A handling move's is the new value.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.drop.rules.handling import Handling
from game.kit.core.run import Move

# A bare name taps; `+` presses and `-` releases. `down` is one row, whatever the handling.
INPUTS = (
    *("left", "right", "soft", "hard", "cw", "ccw", "half", "hold", "down"),
    *("+left", "+right", "+soft", "-left", "-right", "-soft", "wait", "release"),
)
# From this move on, the Trainer allows for drags and paired quarter turns. Its verdict picks the
# next piece, so a run without the move is judged by its bare presses, as the first release did.
LENIENT = "=lenient"
NAMES = (*INPUTS, "=delay", "=repeat", "=soft", "=cut", "=guard", LENIENT, "=slide_first")
CODES = {name: code for code, name in enumerate(NAMES)}
# Versus alone has these, which take no time. side.py and match.py say what their amounts are.
GARBAGE_CODE, RIVAL_GAP_CODE, RIVAL_PRESSES_CODE = range(24, 27)
# The piece in play was dragged sideways. The first release plays this as nothing.
DRAG_MARK = Move(CODES["wait"], 0)

ACTIONS = INPUTS[:8]
DIRECTIONS = {"left": -1, "right": 1}
QUARTERS = {"cw": 1, "half": 2, "ccw": 3}

# The names that `DropRun.send` takes, and the input for each. Only three actions can be held.
SPOKEN = (
    {f"+{action}": action for action in ACTIONS}
    | {f"-{action}": None for action in ACTIONS}
    | {name: name for name in INPUTS}
)


class Effort(NamedTuple):
    """What has been spent on one piece."""

    presses: int = 0  # shifts and turns
    cw: int = 0
    half: int = 0
    ccw: int = 0
    dragged: bool = False

    @property
    def turns(self) -> int:
        return self.cw + self.half + self.ccw

    @property
    def paired(self) -> bool:
        """It has two quarter turns the same way."""
        return max(self.cw, self.ccw) > 1

    def after(self, action: str) -> "Effort":
        if action not in DIRECTIONS and action not in QUARTERS:
            return self
        presses, cw, half, ccw, dragged = self
        turns = cw + (action == "cw"), half + (action == "half"), ccw + (action == "ccw")
        return Effort(presses + 1, *turns, dragged)


def delay_of(move: Move) -> int:
    return move.amount if move.code < len(INPUTS) else 0


def longest_burst(moves: Sequence[Move]) -> int:
    """The most moves on one piece within one ms, and never too few.

    Only a run could tell whether a Hold is refused, so none ends a piece here. Nor does a hard drop
    that the guard might refuse, which takes a guard to be set and some time to have passed.
    """
    hard, guard = CODES["hard"], CODES["=guard"]
    longest = burst = 0
    guarded = waited = False
    for move in moves:
        if move.amount and delay_of(move):
            burst, waited = 0, True
        burst += 1
        if burst > longest:
            longest = burst
        if move.code == guard and move.amount:
            guarded = True
        elif move.code == hard and not (guarded and waited):
            burst = 0
    return longest


def with_taps(moves: list[Move]) -> list[Move]:
    """The same play, with each direction that was let go before it could slide written as a tap.

    Most presses are that short, and their releases would take up a quarter of a link.
    """
    short: list[Move] = []
    delay, time, carried = Handling().delay, 0, 0
    held: set[str] = set()
    lone_press: tuple[int, str, int] | None = None  # its index, direction, and when it would slide
    for move in moves:
        name = NAMES[move.code] if move.code < len(NAMES) else "=unknown"  # refused when played
        time += delay_of(move)
        side = name.lstrip("+-")
        if lone_press and name == f"-{lone_press[1]}" and time < lone_press[2]:
            index = lone_press[0]
            short[index] = short[index]._replace(code=CODES[side])
            carried, lone_press, held = carried + move.amount, None, set()
            continue
        if name[0] == "=" or move == DRAG_MARK:  # neither can carry time
            short += [Move(CODES["wait"], carried)] * bool(carried)
            delay, lone_press = move.amount if name == "=delay" else delay, None
        else:
            move = move._replace(amount=move.amount + carried)
        if name == "release":
            held, lone_press = set(), None
        elif side in DIRECTIONS:
            lone_press = (len(short), side, time + delay) if name[0] == "+" and not held else None
            held = held | {side} if name[0] == "+" else held - {side}
        carried = 0
        short.append(move)
    return short + [Move(CODES["wait"], carried)] * bool(carried)
