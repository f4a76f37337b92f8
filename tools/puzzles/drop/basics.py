"""The tutorial's boards, which one piece solves. Their guides are in game/drop/packs.py."""

from game.kit.core.goal import Goal
from tools.puzzles.shipped import written_out

LESSONS = (
    written_out("I", Goal("lines", 1), "J....L.... JJJLLL...."),
    written_out("T", Goal("lines", 2), "..L...JOO. OOL...JOOL OOLL.JJLLL"),
    written_out("SO", Goal("empty"), "LLLJJJ..OO LIIIIJ..OO"),
    written_out("I", Goal("lines", 4), "LLLOOJJJI. LSSOOZZJI. SSTTTJZZI. LLLTSJJJI."),
    written_out("I", Goal("lines", 1), "JJ........ J......LOO J....LLLOO"),
    written_out("T", Goal("spin", 2), "..SS....L. JSS...LLLT JJJZ.IIIIT ######.###"),
)
