"""Relaxed on the page: a choice can be taken back, and no hand is a risk."""

import pytest

from game.doku.modes import CLASSIC, RELAXED
from tests.support.moves import play_out
from tests.support.runs import doku_run
from tests.support.tab import DESKTOP, PHONE, playing, staged

# The square's only place is where the 3-bar must go, and it fits again once that has cleared.
ROWS = [
    "######...",
    ".####.#..",
    "#.####.##",
    "###.####.",
    ".####.###",
    "##.####.#",
    "####.#.##",
    "#.####.#.",
    "###.####.",
]


def holding_the_square(mode):
    run = doku_run(mode, rows=ROWS, queue="OBB")
    run.tray[2] = None
    tab = staged(f"doku/{mode.name}", run)
    tab.type("Digit1 KeyH")
    tab.click("yes")
    return tab


@pytest.mark.parametrize("key", ["KeyU", "Digit2"])
def test_a_hint_says_to_put_the_wrong_piece_back_until_it_is(key):
    tab = holding_the_square(RELAXED)
    assert tab.page["lesson"] == (
        "Press U to put the square back. All your pieces fit if you play another one first."
    )
    tab.type(key)
    assert "Put the" not in tab.page["lesson"]
    tab.type("KeyH")
    assert tab.page["lesson"].startswith(("Play the 3-bar next.", "Put it here. It clears row 1"))


def test_a_final_choice_is_made_the_best_of():
    assert "Not all your pieces can fit now" in holding_the_square(CLASSIC).page["lesson"]


def test_there_is_no_meter_and_no_graph():
    tab = playing("doku/relaxed")
    tab.click("pause")
    tab.click("meter")
    assert not (tab.page.get("meter") or tab.page.get("question"))
    tab.click("play")
    play_out(tab)
    tab.wait(500)
    tab.click("end")
    tab.wait(500)
    tab.click("offer", "review")
    assert (tab.page["review_note"], tab.page["review_graph"]) == (
        "This is the end. Step back to see the moves.",
        "",
    )


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE], ids=["desktop", "phone"])
@pytest.mark.parametrize("mode", ["classic", "daily", "relaxed"])
def test_a_tip_calls_a_choice_final_only_where_it_is(mode, viewport):
    tab = playing(f"doku/{mode}", viewport=viewport)
    tab.click("controls", "standard")
    said_final = "You cannot put it back" in tab.page["lesson"]
    tab.type("Digit1 Digit2")
    assert said_final == (tab.state["chosen"] == 1)
