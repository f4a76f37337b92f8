"""Block Drop's moves. Their codes are stored in saves and links: add to the end, never reorder.

An input's amount is the milliseconds since the move before. A handling move's is the new value.
"""

from game.drop.handling import Handling

# A bare name taps; `+` presses and `-` releases. `down` is one row, whatever the handling.
INPUTS = (
    *("left", "right", "soft", "hard", "cw", "ccw", "half", "hold", "down"),
    *("+left", "+right", "+soft", "-left", "-right", "-soft", "wait", "release"),
)
NAMES = (*INPUTS, *(f"={name}" for name in Handling._fields))
CODES = {name: code for code, name in enumerate(NAMES)}

ACTIONS = INPUTS[:8]
DIRECTIONS = {"left": -1, "right": 1}
QUARTERS = {"cw": 1, "half": 2, "ccw": 3}

# What a caller may say, and the input it stands for. Only three actions can be held.
SPOKEN = (
    {f"+{action}": action for action in ACTIONS}
    | {f"-{action}": None for action in ACTIONS}
    | {name: name for name in INPUTS}
)
