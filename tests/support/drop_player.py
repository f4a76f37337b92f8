"""A plain Block Drop player for tests, with a person's timing. It is not the game's bot."""

import itertools
import random

from game.drop.rules.well import WIDTH
from tests.support.runs import send_named


def _mess(well):
    columns = [[mask >> x & 1 for mask in well.masks] for x in range(WIDTH)]
    heights = [
        max((y + 1 for y, cell in enumerate(column) if cell), default=0) for column in columns
    ]
    holes = sum(heights) - sum(map(sum, columns))
    bumps = sum(abs(a - b) for a, b in itertools.pairwise(heights))
    return 2 * sum(heights) + 6 * holes + bumps


def tidy_actions(run):
    """Return the rotation, shifts and hard drop that leave the well least messy."""
    well, start, options = run.playfield.well, run.playfield.piece, []
    for action in ([], ["cw"], ["half"], ["ccw"]):
        rotated = well.rotated(start, *action) if action else [start]
        for side, name in ((-1, "left"), (1, "right")) if rotated else ():
            piece, steps = rotated[0], 0
            while well.fits(piece):
                after, _ = well.lock(well.landing(piece))
                options.append((_mess(after), len(action) + steps, action + [name] * steps))
                piece, steps = piece.moved(side, 0), steps + 1
    return [*min(options)[2], "hard"]


def play_like_a_person(run, seed=0, pieces=1000):
    """About a piece a second, tapping for every cell, with no two gaps alike."""
    timing = random.Random(seed)
    while not run.over and run.pieces < pieces:
        run.wait(run.time + timing.randint(100, 700))
        for action in [] if run.over else tidy_actions(run):
            send_named(run, f"+{action}")
            run.wait(run.time + timing.randint(40, 90))
            send_named(run, f"-{action}")
            run.wait(run.time + timing.randint(20, 140))
    run.record_elapsed_time()
    return run


KEYS = {
    "left": "ArrowLeft",
    "right": "ArrowRight",
    "cw": "KeyX",
    "ccw": "KeyZ",
    "half": "KeyA",
    "hard": "Space",
}


def play_well(tab, pieces=1000, ms_a_piece=300):
    while tab.state["screen"] == "playing" and tab.run.pieces < pieces:
        tab.type(" ".join(KEYS[action] for action in tidy_actions(tab.run)))
        tab.wait(ms_a_piece)
