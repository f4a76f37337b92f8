import pytest

from game.doku.rules.board import bits, spots
from game.doku.rules.held import Held
from game.doku.rules.pieces import KINDS, ORIENTATIONS, ROTATIONS

# As dealt, then after each clockwise rotation that gives something new.
DRAWN = {
    "I": "####          #/#/#/#",
    "O": "##/##",
    "T": "###/.#.       .#/##/.#      .#./###       #./##/#.",
    "S": ".##/##.       #./##/.#",
    "Z": "##./.##       .#/##/#.",
    "J": "###/#..       ##/.#/.#      ..#/###       #./#./##",
    "L": "###/..#       .#/.#/##      #../###       ##/#./#.",
    "B": "###           #/#/#",
    "C": "##/#.         ##/.#         .#/##         #./##",
    "F": "###/#../#..   ###/..#/..#   ..#/..#/###   #../#../###",
    "X": ".#./###/.#.",
    "Y": "###/.#./.#.   ..#/###/..#   .#./.#./###   #../###/#..",
    "N": "#../.#./..#   ..#/.#./#..",
    "M": "#.../.#../..#./...#   ...#/..#./.#../#...",
}


def draw(orientation):
    return "/".join(
        "".join(
            "#" if (row, column) in orientation.cells else "."
            for column in range(orientation.width)
        )
        for row in range(orientation.height)
    )


def test_there_are_fourteen_pieces():
    assert sorted(KINDS) == sorted(DRAWN)


@pytest.mark.parametrize("kind", DRAWN)
def test_a_piece_is_dealt_as_drawn_and_rotates_clockwise(kind):
    drawings = DRAWN[kind].split()
    assert [draw(orientation) for orientation in ORIENTATIONS[kind]] == drawings
    assert [draw(orientation) for orientation in ROTATIONS[kind]] == (drawings * 4)[:4]


def test_38_orientations_make_2061_placements_on_an_empty_board():
    orientations = [orientation for kind in KINDS for orientation in ORIENTATIONS[kind]]
    assert len(orientations) == 38
    assert sum(len(list(bits(spots(0, orientation)))) for orientation in orientations) == 2061


@pytest.mark.parametrize("kind", DRAWN)
def test_four_rotations_bring_a_piece_back_and_none_leaves_the_board(kind):
    for turns in range(4):
        for row in range(-1, 10):
            for column in range(-1, 10):
                held = start = Held(1, kind, turns).at(row, column)
                for _ in range(4):
                    held = held.rotated()
                    assert all(0 <= r < 9 and 0 <= c < 9 for r, c in held.cells)
                assert held.cells == start.cells


def test_moving_clamps_at_the_edge():
    assert Held(1, "B").at(-3, 20).cells == [(0, 6), (0, 7), (0, 8)]


def test_a_chosen_piece_appears_in_the_middle():
    assert Held(1, "X").cells == [(3, 4), (4, 3), (4, 4), (4, 5), (5, 4)]
