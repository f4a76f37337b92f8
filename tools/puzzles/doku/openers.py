"""Gentle first puzzles for the packs whose ideas are hard to see on any board from real play."""

from game.kit.core.goal import Goal
from tools.puzzles.shipped import written_out

# Their ids follow those of the pack's other puzzles.
OPENERS = {
    "doku-double": (
        written_out(
            "BT",
            Goal("score", 250),
            """
            .........
            .........
            .........
            ....I....
            ....I....
            ....I....
            ....I....
            J.......L
            JJJ...LLL
            """,
        ),
        written_out(
            "BC",
            Goal("score", 250),
            """
            .........
            .........
            .........
            ........I
            ........I
            ........I
            ........I
            .....T...
            IIIITTT..
            """,
        ),
    ),
    "doku-order": (
        written_out(
            "OTB",
            Goal("place"),
            """
            OO.LLL.CC
            OOJL.SSC.
            .JJJSS.FF
            ZZ.BBBT.F
            .ZZ.CTTTF
            BBBCC.LL.
            T.FF.OOLC
            TTFJJOO.C
            TFF...BBB
            """,
        ),
    ),
}
