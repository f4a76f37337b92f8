"""A thumb on a direction pad rocks onto the diagonals by accident."""

import pytest

from tests.app.input.test_bindings import rebound
from tests.support.tab import Tab, playing

UP, DOWN, LEFT, RIGHT = "Pad12", "Pad13", "Pad14", "Pad15"


@pytest.mark.parametrize("held", [LEFT, RIGHT])
def test_brushing_up_while_moving_does_not_hard_drop(held):
    tab = playing("drop/marathon")
    tab.key(held, True)
    tab.type(UP)
    tab.wait(500)
    assert tab.state["pieces"] == 0
    assert {0, 9} & {column for column, _ in tab.state["cells"]}, "It should slide on to the wall"
    tab.key(held, False)
    tab.type(UP)
    assert tab.state["pieces"] == 1


def test_leaving_a_diagonal_by_way_of_up_does_not_hard_drop():
    tab = playing("drop/marathon")
    for code, down in ((RIGHT, True), (UP, True), (RIGHT, False), (UP, False)):
        tab.key(code, down)
        tab.wait(50)
    assert tab.state["pieces"] == 0


def test_a_hard_drop_that_is_bound_to_down_is_guarded_too():
    tab = playing("drop/marathon", storage=rebound("drop/hard", DOWN).storage)
    tab.key(LEFT, True)
    tab.type(DOWN)
    assert tab.state["pieces"] == 0
    tab.key(LEFT, False)
    tab.type(DOWN)
    assert tab.state["pieces"] == 1


@pytest.mark.parametrize(("held", "hard"), [(RIGHT, "Pad2"), (RIGHT, "Space"), ("ArrowRight", UP)])
def test_a_hard_drop_by_another_finger_counts_while_moving(held, hard):
    tab = playing("drop/marathon", storage=rebound("drop/hard", "Pad2").storage)
    tab.key(held, True)
    tab.type(hard)
    assert tab.state["pieces"] == 1


def test_a_diagonal_still_moves_a_blockdoku_piece_both_ways():
    tab = playing("doku/classic")
    tab.type("Pad2")
    before = tab.state["cells"]
    tab.key(LEFT, True)
    tab.key(UP, True)
    assert tab.state["cells"] == [[row - 1, column - 1] for row, column in before]


def focus_moves(tab):
    return [effect for effect in tab.effects if effect[0] in ("focus", "nudge")]


@pytest.mark.parametrize(
    ("first", "second", "move"), [(DOWN, RIGHT, ["focus", 1]), (LEFT, UP, ["nudge", -1])]
)
def test_a_diagonal_moves_the_focus_of_a_menu_once(first, second, move):
    tab = Tab("settings")
    for code, down in ((first, True), (second, True), (first, False), (second, False)):
        tab.key(code, down)
    assert focus_moves(tab) == [move]
    tab.type(f"{first} {first}")
    assert focus_moves(tab) == [move] * 3


def test_a_direction_that_was_let_go_in_a_game_does_not_block_the_next_menu():
    tab = Tab("drop/marathon")
    tab.key(RIGHT, True)
    tab.click("play")
    tab.key(RIGHT, False)
    tab.type(f"Pad9 {DOWN}")
    assert focus_moves(tab)[-1] == ["focus", 1]
