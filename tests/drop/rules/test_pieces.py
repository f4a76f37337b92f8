import pytest

from game.app.headless import play

# States 0, R, 2 and L in the piece's box.
STATES = {
    "I": "..../####/..../....  ..#./..#./..#./..#.  ..../..../####/....  .#../.#../.#../.#..",
    "O": ".##/.##/...  .##/.##/...  .##/.##/...  .##/.##/...",
    "T": ".#./###/...  .#./.##/.#.  .../###/.#.  .#./##./.#.",
    "S": ".##/##./...  .#./.##/..#  .../.##/##.  #../##./.#.",
    "Z": "##./.##/...  ..#/.##/.#.  .../##./.##  .#./##./#..",
    "J": "#../###/...  .##/.#./.#.  .../###/..#  .#./.#./##.",
    "L": "..#/###/...  .#./.#./.##  .../###/#..  ##./.#./.#.",
}


def cells_after(kind, *actions, **scenario):
    inputs = [[0, action] for action in actions]
    return play({"game": "drop", "queue": kind, "inputs": inputs, **scenario})["cells"]


def drawn(kind, state, top=20):
    """The cells of a state, with its box's top left at x = 3 and y = `top`."""
    rows = STATES[kind].split()[state % 4].split("/")
    return sorted(
        [3 + x, top - down]
        for down, row in enumerate(rows)
        for x, mark in enumerate(row)
        if mark == "#"
    )


@pytest.mark.parametrize("kind", STATES)
def test_a_piece_appears_as_drawn_and_steps_down_if_it_can(kind):
    assert cells_after(kind) == drawn(kind, 0)
    assert cells_after(kind, board=["#########."] * 20) == drawn(kind, 0, top=21)


@pytest.mark.parametrize("kind", STATES)
@pytest.mark.parametrize(("action", "quarters"), [("cw", 1), ("half", 2), ("ccw", 3)])
def test_in_the_open_a_piece_turns_in_its_box(kind, action, quarters):
    for state in range(4):
        assert cells_after(kind, *["cw"] * state, action) == drawn(kind, state + quarters)


@pytest.mark.parametrize("action", ["cw", "ccw"])
def test_a_turn_fails_when_no_offset_is_free(action):
    shaft = {"board": ["####.#####"] * 8, "piece": {"kind": "I", "turn": 1, "x": 4, "y": 0}}
    assert cells_after("", action, **shaft) == [[4, 0], [4, 1], [4, 2], [4, 3]]


def test_the_twenty_rows_above_the_rim_are_legal():
    top = {"kind": "O", "turn": 0, "x": 0, "y": 38}
    assert cells_after("", "right", piece=top) == [[1, 38], [1, 39], [2, 38], [2, 39]]
