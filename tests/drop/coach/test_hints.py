"""A hint on the page, as the player holds a piece."""

import pytest

from game.drop.modes import PRACTICE
from game.drop.rules.well import Well
from tests.support.runs import drop_run
from tests.support.tab import staged


def hinted(queue, steps):
    """Over a shaft that the long piece clears."""
    well = Well.from_text(["#########."] * 4)
    tab = staged("drop/practice", drop_run(PRACTICE, well=well, queue=queue))
    tab.set(hints_for_score=True)
    tab.click("play")
    while tab.state["screen"] == "countdown":
        tab.wait(100)
    tab.type("KeyH")
    tab.click("yes")
    tab.type("KeyH " * (steps - 1))
    return tab


@pytest.mark.parametrize(("steps", "hold"), [(1, "Use Hold, then "), (2, "First press C. Then, ")])
def test_a_hint_to_hold_keeps_its_place_once_the_piece_is_held(steps, hold):
    tab = hinted("SIOOOO", steps)
    words, sketches = tab.page["lesson"], tab.layers["main/sketches"]
    assert words.startswith(hold)
    rest = words.removeprefix(hold)
    tab.type("KeyC")
    assert tab.page["lesson"] == rest[0].upper() + rest[1:]
    assert tab.layers["main/sketches"] == sketches


def test_the_next_step_of_a_hint_forgets_the_hold_too():
    tab = hinted("SIOOOO", 1)
    tab.type("KeyC KeyH")
    assert tab.page["lesson"].startswith("From the top, press ")
    assert "First C" not in tab.page["lesson"]


def test_a_hint_not_to_hold_goes_away_when_the_piece_is_held():
    tab = hinted("ISOOOO", 1)
    assert tab.page["lesson"] == "Put the piece here. Press Hint again to see how."
    tab.type("KeyC")
    assert "main/sketches" not in tab.layers
    assert "Put the piece" not in (tab.page["lesson"] or "")
