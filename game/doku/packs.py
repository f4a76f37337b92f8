"""BlockDoku's packs, easiest first. The start page reads this, and not the puzzles themselves.

`python3 -m tools.puzzles doku` says what each pack's order and difficulty should be.
"""

from game.kit.core.messages import lazy_gettext
from game.kit.puzzles import EASY, HARD, MEDIUM, TUTORIAL, Pack

_GUIDES = (
    lazy_gettext("Put the piece in the gap. A full row clears."),
    lazy_gettext("Take the piece and rotate it. Then put it in the gap."),
    lazy_gettext("Fill the column. A full column clears too."),
    lazy_gettext("Fill the 3×3 box. A full box clears too."),
    lazy_gettext("Fill a row and a column with one piece. Two lines at once score more."),
    lazy_gettext("The cross does not fit. Clear a line with the other piece to make room."),
    lazy_gettext("Clear a line with each piece. Clears in a row are a streak, and score more."),
)

PACKS = (
    Pack(
        "doku-basics",
        lazy_gettext("Basics"),
        TUTORIAL,
        lazy_gettext("Learn the rules, one at a time."),
        order=(1, 2, 3, 4, 5, 6, 7),
        guides=_GUIDES,
    ),
    Pack(
        "doku-fit",
        # Translators: A pack of puzzles about fitting pieces in.
        lazy_gettext("Fit"),
        EASY,
        lazy_gettext("There is little room. Start with the piece that is hardest to fit."),
        order=(1, 2, 3, 7, 5, 8, 10, 11, 12, 6, 13, 4, 15, 9, 16, 14),
    ),
    Pack(
        "doku-sweep",
        # Translators: A pack of puzzles about sweeping the board clean.
        lazy_gettext("Sweep"),
        EASY,
        lazy_gettext("Fill the lines that have blocks in them, so that nothing is left."),
        order=(1, 2, 3, 5, 4, 6, 8, 9, 10, 11, 12, 7, 15, 13, 14, 16),
    ),
    Pack(
        "doku-room",
        # Translators: A pack of puzzles about making room.
        lazy_gettext("Room"),
        MEDIUM,
        lazy_gettext("One piece does not fit. Clear a line to make room for it."),
        order=(2, 1, 5, 3, 11, 7, 8, 6, 4, 13, 15, 10, 12, 14, 9, 16),
    ),
    Pack(
        "doku-cross",
        # Translators: A pack of puzzles about lines that cross.
        lazy_gettext("Crossing"),
        MEDIUM,
        lazy_gettext("Some lines cross each other. Clear them in the same move."),
        order=(1, 2, 3, 4, 5, 6, 8, 11, 15, 14, 16, 9, 10, 13, 7, 12),
    ),
    Pack(
        "doku-team",
        lazy_gettext("Teamwork"),
        MEDIUM,
        lazy_gettext("Fill a line with two pieces, to make room for the third."),
        order=(1, 4, 3, 5, 7, 6, 2, 11, 12, 13, 8, 10, 14, 9, 16, 15),
    ),
    Pack(
        "doku-order",
        # Translators: A pack of puzzles about the order of the pieces.
        lazy_gettext("Order"),
        HARD,
        lazy_gettext("The pieces fit in only one order. Clear lines to make room."),
        order=(17, 1, 2, 4, 7, 5, 14, 13, 6, 9, 8, 15, 16, 12, 11, 3, 10),
    ),
    Pack(
        "doku-double",
        # Translators: A pack of puzzles about clearing lines at the same time.
        lazy_gettext("At once"),
        HARD,
        lazy_gettext("Do not clear too early. Clear two or more lines with one piece."),
        order=(17, 18, 2, 3, 4, 1, 7, 5, 9, 8, 10, 6, 12, 11, 13, 14, 16, 15),
    ),
    Pack(
        "doku-streak",
        lazy_gettext("Streak"),
        HARD,
        lazy_gettext("Clear a line with every piece. Clears in a row score more."),
        order=(1, 3, 2, 5, 8, 6, 4, 7, 11, 10, 9, 16, 13, 12, 14, 15),
    ),
)
