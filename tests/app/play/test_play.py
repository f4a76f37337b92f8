import itertools

import pytest

from game.kit.ui.geometry import Box
from tests.support.moves import play_out
from tests.support.tab import PHONE, Tab, playing

BOTH = pytest.mark.parametrize("address", ["doku/classic", "drop/marathon"])


@pytest.mark.parametrize("code", ["Digit1", "KeyQ", "Enter", "KeyP"])
def test_any_key_starts_blockdoku_and_does_nothing_else(code):
    tab = Tab("doku/classic")
    tab.type(code)
    assert (tab.state["screen"], tab.state["chosen"]) == ("playing", None)


def test_some_keys_do_not_start_blockdoku():
    tab = Tab("doku/classic")
    tab.type("Tab Escape ShiftLeft ControlRight AltLeft MetaLeft CapsLock")
    tab.type("Enter KeyQ", on_control=True)
    assert tab.state["screen"] == "start"


def test_marathon_starts_at_once_and_sprint_counts_down():
    marathon, sprint = Tab("drop/marathon"), Tab("drop/sprint")
    marathon.type("Enter")
    sprint.type("Enter")
    assert marathon.state["screen"] == "playing"
    assert (sprint.state["screen"], sprint.page["count"]) == ("countdown", "3")
    sprint.wait(1700)
    assert (sprint.state["screen"], sprint.state["time"]) == ("playing", 200)


@BOTH
def test_the_final_screen_ignores_input_until_the_player_has_paused(address):
    tab = playing(address)
    play_out(tab)
    presses = [lambda: tab.type("Space"), lambda: tab.click("play"), lambda: tab.tap(5, 5)]
    for press in presses:
        tab.wait(440)
        press()
    tab.wait(499)
    tab.point("move", 9, 9, mouse=True)
    assert (tab.state["screen"], tab.page["guarded"]) == ("over", True)
    tab.wait(1)
    tab.type("Enter")
    assert (tab.state["screen"], tab.state["pieces"]) == ("playing", 0)


def test_the_final_screen_ignores_input_for_three_seconds_at_most():
    tab = playing("doku/classic")
    play_out(tab)
    for _ in range(14):
        tab.wait(200)
        tab.type("Enter")
    assert tab.state["screen"] == "over"
    tab.wait(200)
    tab.type("Enter")
    assert tab.state["screen"] == "playing"


def test_a_best_is_stored_the_moment_it_is_passed():
    tab = playing("drop/marathon")
    tab.type("Space")
    assert tab.reloaded().state["best"] == tab.state["score"] > 0


def test_an_unfinished_sprint_sets_no_best():
    tab = playing("drop/sprint")
    play_out(tab)
    assert tab.state["best"] is None


def test_a_sleep_pauses_instead_of_being_played():
    tab = playing("drop/marathon")
    tab.now += 3_600_000
    tab.step()
    assert (tab.state["screen"], tab.state["time"]) == ("paused", 0)


@BOTH
def test_the_help_does_not_cost_the_run(address):
    tab = playing(address)
    tab.type("Digit1 Space")
    before = tab.state
    tab.go("help/doku")
    tab.wait(9000)
    tab.back()
    assert tab.state | {"screen": "playing"} == before


@pytest.mark.parametrize("address", ["chess", "drop/nothing", "help/<b>", "doku/classic/x/y"])
def test_an_unknown_address_opens_the_menu_and_says_why(address):
    tab = Tab(address)
    assert tab.state["screen"] == "menu"
    assert "cannot be opened" in tab.notices[0]


@BOTH
@pytest.mark.parametrize("touch", [True, False])
@pytest.mark.parametrize(
    "size", [(320, 568), (568, 320), (390, 664), (844, 390), (768, 1024), (1440, 900), (3840, 2160)]
)
def test_nothing_overlaps_or_leaves_the_screen(address, size, touch):
    rem = max(16, 0.018 * min(size))
    tab = playing(address, viewport=PHONE | {"area": [0, 0, *size], "rem": rem, "touch": touch})
    layout = tab.state["layout"]
    boxes = [layout["board"], *layout.get("tray", [])]
    beside = ("stats", "bar", "pad", "moving", "turning", "pause")
    boxes += [box for name in beside if (box := tab.page.get(f"{name}_box"))]
    boxes += [tab.layers[name]["box"] for name in ("main/hold", "main/next") if "drop" in address]
    boxes = [Box(*box).grown(-0.5) for box in boxes]
    screen = Box(0, 0, *size)
    for box in boxes:
        assert screen.holds(box.x, box.y) and screen.holds(box.right, box.bottom), box
    for a, b in itertools.combinations(boxes, 2):
        assert a.right <= b.x or b.right <= a.x or a.bottom <= b.y or b.bottom <= a.y, (a, b)
