"""The tutorial: boards that one piece solves, each with a line of guidance."""

from game.kit.core.goal import Goal
from game.kit.core.start import Position


def _lesson(board: str, queue: str, goal: Goal, guide: str) -> tuple[Position, str]:
    return Position(tuple(board.split()), queue, goal=goal), guide


LESSONS = (
    _lesson(
        "J....L.... JJJLLL....",
        "I",
        Goal("lines", 1),
        "Fill a row to clear it. Press {right} 3 times, then {hard}.",
    ),
    _lesson(
        "..L...JOO. OOL...JOOL OOLL.JJLLL",
        "T",
        Goal("lines", 2),
        "Rotate the piece to fit the gap. Press {cw} twice, then {hard}.",
    ),
    _lesson(
        "LLLJJJ..OO LIIIIJ..OO",
        "SO",
        Goal("empty"),
        "This piece does not fit. Press {hold} to swap it, and play the next one.",
    ),
    _lesson(
        "LLLOOJJJI. LSSOOZZJI. SSTTTJZZI. LLLTSJJJI.",
        "I",
        Goal("lines", 4),
        "Four lines at once are a Quad. Rotate the long piece and drop it in the gap.",
    ),
    _lesson(
        "JJ........ J......LOO J....LLLOO",
        "I",
        Goal("lines", 1),
        "Tuck it under the roof: {soft} until it lands, {left} twice, then {hard}.",
    ),
    _lesson(
        "..SS....L. JSS...LLLT JJJZ.IIIIT ######.###",
        "T",
        Goal("spin", 2),
        "Do a T-spin: {cw}, {soft} until it lands, {cw} again, then {hard}.",
    ),
)
