"""The tutorial's boards are written out here. The solver checks each, as it does any puzzle."""

from typing import NamedTuple

from game.doku.coach.goals import solve
from game.doku.modes import GAME, IN_PUZZLE
from game.doku.rules.run import DokuRun
from game.kit.core.goal import Goal
from game.kit.core.start import Position, Start
from game.kit.core.thinking import answer
from tools.puzzles.shipped import Made


class _Lesson(NamedTuple):
    guide: str
    queue: str
    goal: Goal
    board: str


_LESSONS = (
    _Lesson(
        "Put the piece in the gap. A full row clears.",
        "B",
        Goal("lines", 1),
        """
        .........
        .........
        .........
        .........
        .........
        .........
        .........
        OO.......
        OO...IIII
        """,
    ),
    _Lesson(
        "Rotate the piece until it fills the gap.",
        "T",
        Goal("lines", 1),
        """
        .........
        .........
        .........
        .........
        .........
        .........
        .........
        ........C
        IIII...CC
        """,
    ),
    _Lesson(
        "A full column clears too.",
        "C",
        Goal("lines", 1),
        """
        .I.......
        .I.......
        .I.......
        .I.......
        .........
        .........
        .L.......
        .L.......
        .LL......
        """,
    ),
    _Lesson(
        "So does a full box of three by three.",
        "O",
        Goal("lines", 1),
        """
        .........
        .........
        .........
        ......FFF
        ......F..
        ......F..
        .........
        .........
        .........
        """,
    ),
    _Lesson(
        "Fill a row and a column with one piece. Two at once pay more.",
        "X",
        Goal("lines", 2),
        """
        ......I..
        ......I..
        ......I..
        ......I..
        ......BBB
        .......CC
        IIIIB...C
        ....B....
        ....B.BBB
        """,
    ),
    _Lesson(
        "The cross fits nowhere. Clear a line with the 3-bar to make room.",
        "BX",
        Goal("place"),
        """
        .FFF..Z..
        M..F.ZZJT
        .M...JJJ.
        ..MMNXXXT
        .TMM.NX..
        .M.ZZMN.M
        .JJJZZMM.
        ..JJ..MM.
        .JJJJM..M
        """,
    ),
    _Lesson(
        "Clear with both pieces. The second clear in a streak pays more.",
        "IO",
        Goal("score", 250),
        """
        FFF......
        ..F......
        ..F......
        .........
        .........
        .........
        .........
        C........
        CC....BBB
        """,
    ),
)


def basics() -> list[Made]:
    """Return the tutorial's puzzles. Each guide gives its solution away, so all have grade 1."""
    made = []
    for guide, queue, goal, board in _LESSONS:
        position = Position(tuple(board.split()), queue, goal=goal)
        if not answer(solve(DokuRun(Start(GAME, IN_PUZZLE, 0, position)))):
            raise RuntimeError(f"this lesson cannot be solved: {guide}")
        made.append(Made(position, 1, guide))
    return made
