"""Block Drop's packs, easiest first. The start page reads this, and not the puzzles themselves.

`python3 -m tools.puzzles drop` says what each pack's order and difficulty should be.
"""

from game.kit.core.messages import lazy_gettext
from game.kit.puzzles import EASY, HARD, MEDIUM, TUTORIAL, Pack

_GUIDES = (
    lazy_gettext("Fill a row to clear it. Press {right} 3 times, then {hard}."),
    lazy_gettext("Rotate the piece to fit the gap. Press {cw} twice, then {hard}."),
    lazy_gettext("This piece does not fit. Press {hold} to put it away, then play the next one."),
    lazy_gettext("Rotate the long piece and drop it in the gap. Four lines at once are a Quad."),
    lazy_gettext(
        "Slide it under the roof. Press {soft} until it lands, {left} twice, then {hard}."
    ),
    lazy_gettext("Do a T-spin. Press {cw}, {soft} until it lands, {cw} again, then {hard}."),
)

PACKS = (
    Pack(
        "drop-basics",
        lazy_gettext("Basics"),
        TUTORIAL,
        lazy_gettext("Learn the moves, one at a time."),
        order=(1, 2, 3, 4, 5, 6),
        guides=_GUIDES,
    ),
    Pack(
        "drop-tucks",
        # Translators: A pack of puzzles about sliding pieces under others.
        lazy_gettext("Tucks"),
        EASY,
        lazy_gettext("Move the piece down next to a roof, then slide it under."),
        order=(1, 2, 3, 6, 5, 4, 7, 8, 9, 11, 12, 10),
    ),
    Pack(
        "drop-digging",
        lazy_gettext("Digging"),
        EASY,
        lazy_gettext("Clear the row above a hole to open it. Do not cover the next hole."),
        order=(1, 2, 3, 4, 6, 5, 9, 8, 7, 11, 10, 12),
    ),
    Pack(
        "drop-combos",
        lazy_gettext("Combos"),
        MEDIUM,
        lazy_gettext("Clear a line with every piece. Leave a gap that fits the next piece."),
        order=(1, 2, 3, 4, 6, 5, 8, 7, 10, 9, 11, 12),
    ),
    Pack(
        "drop-all-clears",
        lazy_gettext("Perfect Clears"),
        MEDIUM,
        lazy_gettext("Clear every block. Fill the gaps, and do not build higher."),
        order=(1, 2, 3, 5, 4, 7, 6, 10, 8, 9, 11, 12, 14, 13),
    ),
    Pack(
        "drop-spin-singles",
        lazy_gettext("T-spin Singles"),
        MEDIUM,
        lazy_gettext(
            "Rotate the T into a gap with three filled corners. Two must be beside its point."
        ),
        order=(1, 4, 2, 3, 7, 6, 5, 8, 9, 10, 11, 12),
    ),
    Pack(
        "drop-spin-doubles",
        lazy_gettext("T-spin Doubles"),
        HARD,
        lazy_gettext(
            "Put a roof over one side of a T-shaped gap. Move the T down, then rotate it."
        ),
        order=(1, 2, 3, 4, 5, 8, 6, 7, 11, 10, 9, 12, 13, 14),
    ),
    Pack(
        "drop-spin-triples",
        lazy_gettext("T-spin Triples"),
        HARD,
        lazy_gettext(
            "Slide the T under a roof, then rotate it. It jumps into a gap three rows deep."
        ),
        order=(1, 3, 2, 4, 5, 7, 6, 8, 9, 10, 11, 12),
    ),
)
