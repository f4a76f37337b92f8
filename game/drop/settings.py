"""Block Drop's own settings."""

from game.kit.ui.preferences import SENSES, TOUCH, Group, Setting

HANDLING = Group("handling", "Block Drop handling")

# fmt: off
DELAY = Setting("delay", 167, (HANDLING, 1),
    "Auto-shift delay", "Before a held direction slides.", 0, 400, "ms")
REPEAT = Setting("repeat", 33, (HANDLING, 2),
    "Repeat interval", "Between slides. 0 goes to the wall.", 0, 120, "ms")
SOFT = Setting("soft", 20, (HANDLING, 3),
    "Soft-drop speed", "As a multiple of gravity.", 2, 60, "×")
SOFT_INSTANT = Setting("soft_instant", False, (HANDLING, 4),
    "Instant soft drop", "Straight down, without locking.")
SLIDE_FIRST = Setting("slide_first", 0, (HANDLING, 5),
    "With a direction held", "What instant soft drop does while the piece slides.",
    high=1, choices=("Drop first", "Slide first"))
CUT = Setting("cut", 0, (HANDLING, 6),
    "Pause on a new piece", "Before a held direction moves it.", 0, 300, "ms")
GUARD = Setting("guard", 0, (HANDLING, 7),
    "Hard-drop guard", "Ignore one just after a timer lock.", 0, 500, "ms")
SENSITIVITY = Setting("sensitivity", 100, (TOUCH, 1),
    "Gesture sensitivity", "For drags on the well.", 50, 200, "%")
OUTLINE = Setting("outline", 60, (SENSES, 3),
    "Outline strength", "Where a falling piece will land.", 0, 100, "%")
# fmt: on

SETTINGS = (DELAY, REPEAT, SOFT, SOFT_INSTANT, SLIDE_FIRST, CUT, GUARD, SENSITIVITY, OUTLINE)
