"""Block Drop's own settings."""

from game.kit.ui.preferences import (
    LOOK,
    PLAY,
    TOUCH,
    Group,
    Setting,
    SomeSetting,
    pad_settings,
    palette,
)

HANDLING = Group("handling", "Block Drop handling")

# fmt: off
DELAY = Setting("delay", 167, (HANDLING, 1),
    "Auto-shift delay", "Before a held direction slides.", 0, 400, "ms",
    alias="DAS", in_frames=True)
REPEAT = Setting("repeat", 33, (HANDLING, 2),
    "Repeat interval", "Between slides. 0 goes to the wall.", 0, 120, "ms",
    alias="ARR", in_frames=True)
SOFT = Setting("soft", 20, (HANDLING, 3),
    "Soft-drop speed", "As a multiple of gravity.", 2, 60, "×", alias="SDF")
SOFT_INSTANT = Setting("soft_instant", False, (HANDLING, 4),
    "Instant soft drop", "Straight down, without locking.", alias="SDF ∞")
SLIDE_FIRST = Setting("slide_first", 0, (HANDLING, 5),
    "With a direction held", "Whether instant soft drop or the slide goes first.",
    high=1, choices=("Drop first", "Slide first"))
CUT = Setting("cut", 0, (HANDLING, 6),
    "Pause on a new piece", "Before a held direction moves it.", 0, 300, "ms",
    alias="DCD", in_frames=True)
GUARD = Setting("guard", 0, (HANDLING, 7),
    "Hard-drop guard", "Ignore one just after a timer lock.", 0, 500, "ms", in_frames=True)
SENSITIVITY = Setting("sensitivity", 100, (TOUCH, 1),
    "Gesture sensitivity", "For drags on Block Drop’s well.", 50, 200, "%")
GHOST = Setting("outline", 60, (LOOK, 5),
    "Ghost strength", "The ghost shows where a falling piece will land.", 0, 100, "%")
RIVAL_WELL = Setting("rival_well", True, (LOOK, 6),
    "Rival’s well in races", "The bot’s, a friend’s, or that of your best run.")
HINTS_FOR_SPINS = Setting("hints_for_spins", False, (PLAY, 2),
    "Hints set up T-spins", "In Block Drop they then come from the Versus bot.")
# fmt: on

PALETTE = palette("drop", "Colour of Block Drop’s piece", "IOTSZJL")

# The actions that have a touch button: each thumb's four, in reading order.
PADS = ("left", "right", "hold", "soft", "ccw", "cw", "half", "hard")
UPRIGHT = pad_settings("drop", "Block Drop buttons", "upright", PADS)
SIDEWAYS = pad_settings("drop", "Block Drop buttons", "sideways", PADS)

SETTINGS: tuple[SomeSetting, ...] = (
    *(DELAY, REPEAT, SOFT, SOFT_INSTANT, SLIDE_FIRST, CUT, GUARD, SENSITIVITY, GHOST),
    *(RIVAL_WELL, HINTS_FOR_SPINS, *PALETTE.values(), *UPRIGHT.every, *SIDEWAYS.every),
)
