"""Finding BlockDoku moves from the public state, and the keys that make them."""

from collections import Counter

from game.doku.rules import board as boards
from game.doku.rules.pieces import ORIENTATIONS


def legal_moves(state):
    """Each as (slot, turns, row, column)."""
    board = boards.from_text(state["board"])
    return [
        (slot, orientation.turns, *divmod(cell, 9))
        for slot, kind in enumerate(state["tray"], 1)
        if kind and state["chosen"] in (None, slot)
        for orientation in ORIENTATIONS[kind]
        for cell in boards.bits(boards.spots(board, orientation))
    ]


def careless_move(state):
    """One that wastes room, so that a run ends soon: as far from every other block as can be."""
    rows = state["board"]
    blocks = [(r, c) for r in range(9) for c in range(9) if rows[r][c] != "."]
    beside = Counter(
        it for r, c in blocks for it in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1))
    )

    def crowding(move):
        slot, turns, top, left = move
        cells = [(top + r, left + c) for r, c in ORIENTATIONS[state["tray"][slot - 1]][turns].cells]
        return sum(beside[cell] for cell in cells), move

    return min(legal_moves(state), key=crowding)


def corner(state):
    """The top left of the held piece's box."""
    return tuple(map(min, zip(*state["cells"], strict=True)))


def place_by_keys(press, read_state, move):
    slot, turns, row, column = move
    press(f"Digit{slot} " + "KeyR " * turns)
    top, left = corner(read_state())
    press("ArrowDown " * (row - top) + "ArrowUp " * (top - row))
    press("ArrowRight " * (column - left) + "ArrowLeft " * (left - column) + "Enter")


def play_out(tab, press=None):
    """Play a `Tab`'s run to its end, carelessly. Pass `tab.type` to get a frame for every key."""
    press = press or tab.type_in_one_frame
    while not (state := tab.state)["over"]:
        if state["game"] == "doku":
            place_by_keys(press, tab.run.state, careless_move(state))
        else:
            press("Space")
            tab.wait(50)


def place_some(tab, count):
    """Put down pieces in a `Tab` without ending the run; a few, in Block Drop."""
    for _ in range(count):
        if tab.state["game"] == "doku":
            place_by_keys(tab.type, lambda: tab.state, legal_moves(tab.state)[0])
        else:
            tab.wait(137)
            tab.type(("ArrowLeft " * 4, "", "ArrowRight " * 4)[tab.state["pieces"] % 3] + "Space")


def tidy_move(state):
    """One that leaves the fewest edges between blocks and gaps, which is enough to last a while."""
    board = boards.from_text(state["board"])

    def edges(move):
        slot, turns, row, column = move
        mask = ORIENTATIONS[state["tray"][slot - 1]][turns].mask << 9 * row + column
        free = boards.cleared(board | mask) ^ boards.WHOLE
        joined = (free & free >> 9).bit_count() + (
            free & free >> 1 & ~boards.COLUMNS[8]
        ).bit_count()
        return 3 * free.bit_count() - 2 * joined

    return min(legal_moves(state), key=edges)


def play_tidily(tab, pieces):
    while tab.screen_name == "playing" and tab.run.pieces < pieces:
        place_by_keys(tab.type_in_one_frame, tab.run.state, tidy_move(tab.run.state()))
