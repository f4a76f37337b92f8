"""A wrong time on an event must not run the game ahead, pause it or freeze it."""

import pytest

from tests.support.tab import Tab, middle, playing

WRONG_BY_MS = [2000, 3_600_000, 1.8e12, -4000, -3_600_000]


@pytest.mark.parametrize("error", WRONG_BY_MS)
@pytest.mark.parametrize("kind", ["key", "button", "pointer"])
def test_an_input_with_a_wrong_stamp_counts_now(kind, error):
    def play(error):
        tab = playing("drop/marathon")
        tab.wait(500)
        time = tab.now + error
        if kind == "key":
            tab.type("ArrowUp", time=time)
        elif kind == "button":
            tab.send("button", action="cw", time=time)
        else:
            tab.tap(*middle(tab.state["layout"]["board"]), time=time)
        tab.wait(1000)
        return tab.state

    state = play(error)
    assert (state["screen"], state["time"]) == ("playing", 1500)
    assert state == play(0)


@pytest.mark.parametrize("error", WRONG_BY_MS)
def test_a_run_begun_with_a_wrong_stamp_begins_now(error):
    tab = Tab("drop/marathon")
    tab.now += 7_200_000
    tab.type("Enter", time=tab.now + error)
    tab.wait(1000)
    assert (tab.state["screen"], tab.state["time"]) == ("playing", 1000)


def test_inputs_keep_their_own_times_in_a_slow_frame():
    tab = playing("drop/marathon")
    left = tab.state["cells"][0][0]
    key = {"type": "key", "code": "ArrowLeft"}
    down, up = tab.now + 100, tab.now + 100 + 167 + 10  # just long enough to slide once
    tab.now += 2500
    tab.step(key | {"time": down, "down": True}, key | {"time": up, "down": False})
    assert tab.state["cells"][0][0] == left - 2


def test_a_stroke_stamped_a_little_ahead_does_not_take_the_clock_with_it():
    tab = playing("drop/marathon")
    tab.tap(*middle(tab.state["layout"]["board"]), time=tab.now + 1400)
    tab.wait(300)
    assert tab.state["time"] == 300
