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
        "A full row clears. Fill the gap: {right} 3 times, then {hard}.",
    ),
    _lesson(
        "..L...JOO. OOL...JOOL OOLL.JJLLL",
        "T",
        Goal("lines", 2),
        "Make the piece fit the gap: {cw} twice, then {hard}.",
    ),
    _lesson(
        "LLLJJJ..OO LIIIIJ..OO",
        "SO",
        Goal("empty"),
        "The first piece does not fit. Put it by with {hold}, and play the second.",
    ),
    _lesson(
        "LLLOOJJJI. LSSOOZZJI. SSTTTJZZI. LLLTSJJJI.",
        "I",
        Goal("lines", 4),
        "Four lines at once are a Quad. Stand the long piece up and drop it in.",
    ),
    _lesson(
        "JJ........ J......LOO J....LLLOO",
        "I",
        Goal("lines", 1),
        "A tuck slides under a roof: {soft} until it lands, {left} twice, then {hard}.",
    ),
    _lesson(
        "..SS....L. JSS...LLLT JJJZ.IIIIT ######.###",
        "T",
        Goal("spin", 2),
        "A spin: {cw}, {soft} until it lands, {cw} again, then {hard}.",
    ),
)
