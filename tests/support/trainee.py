"""Hitting the trainer's target with the right keys, in a `Tab` or a page."""

from game.drop.rules import finesse
from game.drop.rules.well import Well
from tests.support.drop_player import KEYS


def hit_target(key, read_state, slide):
    """`key(code, down)` works a key, and `slide(ms)` lets a held one reach the wall."""
    state = read_state()
    [presses] = [
        presses
        for piece, presses in finesse.landings(Well(), state["kind"]).items()
        if [list(cell) for cell in piece.cells] == state["target"]
    ]
    for press in (*presses, "hard"):
        code = KEYS[press.removeprefix("wall ")]
        key(code, True)
        if press.startswith("wall"):
            slide(500)
        key(code, False)
