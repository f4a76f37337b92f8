"""Block Drop's inputs, and the numbered moves that saves and links keep them as.

The codes are stored, so add to the end and never reorder. An input's amount is the milliseconds
since the move before it. Every other move takes no time, and uses its amount for a value.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, get_args

from game.drop.rules.handling import Handling
from game.kit.core.run import Move
from game.kit.core.thinking import Thinking

Side = Literal["left", "right"]
Rotation = Literal["cw", "ccw", "half"]
Action = Literal[Side, "soft", "hard", Rotation, "hold"]  # each has a key and a button
Tap = Literal[Action, "down"]  # "down" lowers the piece one row, whatever the handling
# "+" presses a key and keeps it down, "-" lets it go, and "release" lets go of all keys.
Input = Literal[Tap, "+left", "+right", "+soft", "-left", "-right", "-soft", "wait", "release"]
# One step of a route: a tap, a slide to a wall, or a soft drop to the floor.
Press = Literal[Tap, "wall left", "wall right", "floor"]
Presses = tuple[Press, ...]

ACTIONS: tuple[Action, ...] = get_args(Action)
TAPS: tuple[Tap, ...] = get_args(Tap)
INPUTS: tuple[Input, ...] = get_args(Input)
DIRECTIONS: dict[Side, int] = {"left": -1, "right": 1}
QUARTERS: dict[Rotation, int] = {"cw": 1, "half": 2, "ccw": 3}  # clockwise

# What a scenario or a key may ask for. Only three actions can be held down. Pressing any other is
# the same as tapping it, and letting it go does nothing.
INPUTS_BY_NAME: dict[str, Input | None] = (
    {f"+{action}": action for action in ACTIONS}
    | {f"-{action}": None for action in ACTIONS}
    | {name: name for name in INPUTS}
)

CODES = {name: code for code, name in enumerate(INPUTS)}
HANDLING_CODES = {"delay": 17, "repeat": 18, "soft": 19, "cut": 20, "guard": 21, "slide_first": 23}
LENIENT_CODE = 22  # see trainer.py
GARBAGE_CODE = 24  # its amount is 10 × rows + hole
PRESS_INTERVAL_CODE, RIVAL_PRESSES_CODE = 25, 26  # see bot_match.py
SWITCH_SEAT, END_OF_MS = Move(27, 0), Move(28, 0)  # see duo.py
DRAG_MARK = Move(CODES["wait"], 0)  # the piece in play was dragged sideways

_MOVES_A_SLICE = 1000


class Effort(NamedTuple):
    """The presses that have been spent on one piece, for judging its finesse."""

    presses: int = 0  # shifts and rotations
    cw: int = 0
    half: int = 0
    ccw: int = 0
    dragged: bool = False

    @property
    def rotations(self) -> int:
        return self.cw + self.half + self.ccw

    @property
    def rotated_twice_one_way(self) -> bool:
        return max(self.cw, self.ccw) > 1

    def after(self, press: Side | Rotation) -> "Effort":
        presses, cw, half, ccw, dragged = self
        if press == "cw":
            cw += 1
        elif press == "half":
            half += 1
        elif press == "ccw":
            ccw += 1
        return Effort(presses + 1, cw, half, ccw, dragged)


def input_of(move: Move) -> Input | None:
    return INPUTS[move.code] if 0 <= move.code < len(INPUTS) else None


def delay_of(move: Move) -> int:
    """Return the milliseconds between the move before and this one."""
    return move.amount if move.code < len(INPUTS) else 0


def longest_burst(moves: Sequence[Move]) -> Thinking[int]:
    """Return the most moves that are made on one piece within one ms, without playing them.

    The answer may be too high, but never too low. Only a run could tell whether a Hold is refused,
    so no Hold ends a piece here. Nor does a hard drop that the hard-drop guard might refuse.
    """
    hard, guard = CODES["hard"], HANDLING_CODES["guard"]
    longest = burst = 0
    guarded = waited = False
    for number, move in enumerate(moves, 1):
        if not number % _MOVES_A_SLICE:
            yield number / len(moves)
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


@dataclass(eq=False, repr=False)
class _Directions:
    """What `with_taps` knows of one player's left and right keys."""

    delay: int
    held: frozenset[str] = frozenset()
    lone_press: tuple[int, Side, int] | None = None  # its index, its side, and when it would repeat


def with_taps(moves: list[Move]) -> list[Move]:
    """Return the same play in fewer moves, by writing each short press of a direction as a tap.

    A press is short if it is let go before auto-shift begins. Most are, and their releases would
    take up a quarter of a link.
    """
    short: list[Move] = []
    keys, others_keys = _Directions(Handling().delay), _Directions(Handling().delay)
    time = carried = 0  # `carried` is the ms of releases left out, which the next move must wait
    for move in moves:
        name = input_of(move)
        time += delay_of(move)
        if move == SWITCH_SEAT:
            keys, others_keys = others_keys, keys
            if short[-1:] == [move]:  # all that was between the two has been left out
                short.pop()
            else:
                short.append(move)
            continue
        if (press := keys.lone_press) and name == f"-{press[1]}" and time < press[2]:
            index, tap, _ = press
            short[index] = short[index]._replace(code=CODES[tap])
            carried, keys.lone_press, keys.held = carried + move.amount, None, frozenset()
            continue
        if name is None or move == DRAG_MARK:  # their amounts cannot carry time
            if carried:
                short.append(Move(CODES["wait"], carried))
            if move.code == HANDLING_CODES["delay"]:
                keys.delay = move.amount
            keys.lone_press = None
        else:
            move = move._replace(amount=move.amount + carried)
        if name == "release":
            keys.held, keys.lone_press = frozenset(), None
        elif name and (side := name.lstrip("+-")) in DIRECTIONS:
            is_lone = name[0] == "+" and not keys.held
            keys.lone_press = (len(short), side, time + keys.delay) if is_lone else None
            keys.held = keys.held | {side} if name[0] == "+" else keys.held - {side}
        carried = 0
        short.append(move)
    return [*short, Move(CODES["wait"], carried)] if carried else short
