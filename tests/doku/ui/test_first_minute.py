"""What a new player is shown: the choice of controls, the arrow at Place, and refusals."""

import pytest

from game.doku.ui.view import REMARK_MS
from tests.support.doku_screen import cell, dealt, slot
from tests.support.runs import doku_run
from tests.support.tab import DESKTOP, PHONE, Tab, playing, staged

BY_FINGER_AND_MOUSE = pytest.mark.parametrize("device", ["touch", "mouse"])


def launched(device, address="doku/classic", **options):
    """A tab in which Play was pressed on the start page."""
    tab = Tab(viewport=PHONE if device == "touch" else DESKTOP, **options)
    tab.send("button", action="launch", value=address, device=device)
    assert tab.state["screen"] == "playing"
    return tab


def park(tab, number, row, column, device="touch"):
    (x, y), (to_x, to_y) = slot(tab, number), cell(tab, row, column)
    tab.stroke((x, y), (to_x - x, to_y - y, 80), mouse=device == "mouse")


@BY_FINGER_AND_MOUSE
def test_the_controls_are_offered_on_the_first_empty_board_until_a_piece_is_taken(device):
    tab = launched(device)
    assert tab.page["quick_offer_box"] == tab.state["layout"]["board"]
    assert tab.page["has_rotate_and_place"]
    tab.tap(*slot(tab, 1), mouse=device == "mouse")
    assert (tab.state["chosen"], tab.page["quick_offer_box"]) == (1, None)
    assert "quick_offer_box" not in launched(device, "doku/relaxed", storage=tab.storage).page


@pytest.mark.parametrize("style", ["quick", "standard"])
def test_either_answer_ends_the_offer(style):
    tab = launched("touch")
    tab.click("controls", style)
    assert not tab.page["quick_offer_box"]
    assert tab.page["has_rotate_and_place"] == (style == "standard")
    assert "quick_offer_box" not in launched("touch", "doku/relaxed", storage=tab.storage).page


def test_there_is_no_offer_for_keys_in_a_puzzle_or_in_a_game_with_one_style():
    others = Tab("puzzle/doku-basics-1", viewport=PHONE), launched("touch", "drop/marathon")
    assert not [tab for tab in (launched(""), *others) if tab.page.get("quick_offer_box")]


@BY_FINGER_AND_MOUSE
def test_an_arrow_points_at_place_while_one_of_the_first_three_pieces_is_parked(device):
    tab, pointed = launched(device), []
    for number, row, column in (1, 3, 1), (2, 8, 1), (3, 3, 7), (1, 8, 7):
        tab.run.tray = [kind and "O" for kind in tab.run.tray]
        assert not tab.page["points_at_place"]
        park(tab, number, row, column, device)
        pointed.append(tab.page["points_at_place"])
        tab.click("place")
    assert (pointed, tab.state["pieces"]) == ([True, True, True, False], 4)


def test_it_does_not_point_at_a_place_that_would_be_refused():
    tab = dealt("OOO", viewport=PHONE)
    park(tab, 1, 5, 4)
    tab.click("place")
    park(tab, 2, 5, 4)
    assert not tab.page["points_at_place"]
    tab.click("place")
    assert tab.page["lesson"] == "It does not fit here. Move it to empty cells."
    tab.type("KeyF")
    assert not tab.page["lesson"].startswith("It does not fit")


@pytest.mark.parametrize("how", ["tap", "drag", "key"])
def test_anyone_who_tries_another_piece_is_told_why_not(how):
    tab = dealt("OOO", viewport=PHONE)
    tab.shell.wiring.settings.taught |= {"doku/touch", "doku/keys"}
    park(tab, 1, 5, 4)
    for _ in range(2):
        assert not (tab.page.get("lesson") or tab.page["points_at_place"])
        if how == "tap":
            tab.tap(*slot(tab, 2))
        elif how == "drag":
            park(tab, 2, 2, 2)
        else:
            tab.type("Digit2")
        why = "You chose a piece already. Place that one first."
        assert (tab.page["lesson"], tab.page["points_at_place"]) == (why, True)
        assert tab.asked("announce")[-1][0].startswith(why)
        tab.wait(REMARK_MS)
    assert tab.state["chosen"] == 1


@pytest.mark.parametrize("style", ["quick", "standard"])
def test_a_piece_that_fits_nowhere_says_so(style):
    run = doku_run(rows=["...#####.", *["#.#.#.#.#", ".#.#.#.#."] * 4], queue="BOO")
    tab = staged("doku/classic", run, viewport=PHONE)
    tab.click("controls", style)
    tab.tap(*slot(tab, 2))
    assert tab.page["lesson"] == "There is no room for that piece now."


def test_the_offer_makes_way_for_a_hint():
    tab = playing("doku/classic", viewport=PHONE)
    assert tab.page["quick_offer_box"]
    for action in ("hint", "yes", "hint"):
        tab.click(action)
    assert ("main/sketches" in tab.layers, tab.page["quick_offer_box"]) == (True, None)
