"""The npm package tetris-fumen as a second opinion, and random pages to ask it about."""

import json
import re
import subprocess
from pathlib import Path

from tools.paths import NODE_MODULES

KINDS = "IOTSZJL"
TURNS = ("spawn", "right", "reverse", "left")
WORDS = ("", "Opener", "100%25 <b>&amp;</b>", "開幕テンプレ", "é\nЖ🙂")


def ask(jobs):
    """A fumen for each list of pages, and pages for each fumen. Node is slow to start: ask once."""
    command = ["node", Path(__file__).with_suffix(".js"), NODE_MODULES / "tetris-fumen"]
    return json.loads(
        subprocess.check_output(command, input=json.dumps(jobs).encode(), timeout=120)
    )


def dealt(comment):
    """Hold, the queue and the words of a comment as the oracle gives it."""
    found = re.fullmatch(r"#Q=\[(.?)\]\((.?)\)([A-Z]*);?(.*)", comment, re.DOTALL)
    if not found:
        return "", "", comment
    return found[1], found[2] + found[3], "" if found[4].startswith("#Q=") else found[4]


def random_row(chance):
    gaps = chance.choice((0, 1, 5))
    return "".join(chance.choices(KINDS + "#" + "." * gaps, k=10))


def random_board(chance):
    return ["#" + random_row(chance)[1:] for _ in range(chance.choice((0, 1, 4, 12, 23)))]


def random_quiz(chance, kinds, hold=""):
    current, *queue = chance.choices(kinds, k=chance.randint(1, 7))
    return f"#Q=[{hold}]({current}){''.join(queue)}"


def random_pages(chance):
    # With few kinds, the piece that locks is often one that the quiz has at hand.
    kinds, pages = chance.sample(KINDS, 3), []
    for _ in range(chance.randint(1, 14)):
        odds = {"lock": 0.85, "rise": 0.2, "mirror": 0.2}
        page = {"flags": {flag: chance.random() < share for flag, share in odds.items()}}
        if chance.random() < (0.2 if pages else 0.9):
            page |= {"board": random_board(chance), "waiting": random_row(chance)}
        if chance.random() < 0.85:
            place = {"x": chance.randint(2, 7), "y": chance.randint(2, 20)}
            page["operation"] = {"type": chance.choice(kinds), "rotation": chance.choice(TURNS)}
            page["operation"] |= place
        if chance.random() < (0.15 if pages else 0.9):
            # With Hold empty, the oracle wrongly refuses to play the last piece before a `;`.
            quiz, held = random_quiz(chance, kinds), random_quiz(chance, kinds, kinds[0])
            comments = quiz, held, f"{held};Done", f"{held};{quiz}", chance.choice(WORDS)
            page["comment"] = chance.choice(comments)
        pages.append(page)
    return pages
