"""Input from before Python ran counts only if it was aimed at what the player could see."""

import pytest

from game.app.input.early import REACTION_MS
from tests.support.tab import Tab, middle, playing


def keys(codes):
    return [
        {"type": "key", "time": 100, "code": code, "down": down}
        for code in codes.split()
        for down in (True, False)
    ]


def finger(phases, place):
    x, y = place
    return [{"type": "pointer", "time": 100, "phase": it, "x": x, "y": y} for it in phases.split()]


def left(address, codes, **options):
    tab = playing(address, **options)
    tab.type(codes)
    return tab


def back_at(tab, *events, pictured=None):
    run = tab.history[-1] if pictured is None else pictured
    return tab.reloaded(early=[{"type": "opening", "time": 0, "run": run}, *events])


def test_a_tap_of_restart_is_no_hold_however_long_ago_it_was():
    tab = left("drop/marathon", "Space Space Space")
    later = back_at(tab, *keys("KeyR"))
    later.wait(1000)
    assert (later.state["seed"], later.state["pieces"]) == (tab.state["seed"], 3)


def test_presses_stop_counting_once_one_has_changed_the_game():
    tab = left("drop/marathon", "Space", settings={"countdown": 0})
    later = back_at(tab, *keys("ShiftLeft Space Space Space"))
    assert (later.state["screen"], later.state["pieces"]) == ("playing", 1)
    later.send("shown")
    later.wait(REACTION_MS)
    later.type("Space")
    assert later.state["pieces"] == 2


def test_a_question_takes_no_answer_given_before_it_could_be_seen():
    tab = left("drop/marathon", "Space")
    later = back_at(tab, {"type": "button", "time": 100, "action": "restart"})
    later.wait(900)
    later.click("yes")
    later.send("shown")
    later.wait(100)
    later.click("yes")
    assert later.state["pieces"] == 1
    later.wait(REACTION_MS)
    later.click("yes")
    assert later.state["pieces"] == 0


def test_a_blind_stroke_is_ignored_to_its_end():
    tab = left("doku/classic", "Digit1 Enter")
    layout = tab.state["layout"]
    later = back_at(tab, *keys("Digit2"), *finger("down move", middle(layout["tray"][2])))
    chosen = later.state
    assert chosen["chosen"] == 2
    x, y, width, _ = layout["board"]
    later.point("move", x + width / 4, y + width / 4)
    later.point("up", x + width / 4, y + width / 4)
    assert later.state == chosen


@pytest.mark.parametrize("setting", ["quick", "place_on_release"])
@pytest.mark.parametrize("ends", ["on the picture", "before the first frame", "once it is seen"])
def test_a_drag_places_a_piece_only_once_its_outline_could_be_seen(ends, setting):
    tab = left("doku/classic", "Digit1 KeyF Enter", settings={setting: True})
    layout = tab.state["layout"]
    slot, (x, y) = middle(layout["tray"][1]), middle(layout["board"])
    place = x - layout["board"][2] / 4, y
    drag, lift = [*finger("down", slot), *finger("move", place)], finger("up", place)
    later = back_at(tab, *drag, *(lift if ends == "on the picture" else []))
    if ends == "once it is seen":
        later.send("shown")
        later.wait(REACTION_MS)
    later.point("up", *place)
    assert later.state["pieces"] == (2 if ends == "once it is seen" else 1)


@pytest.mark.parametrize("pictured", ["", "doku/daily/2026-12-25"], ids=["none", "another"])
def test_nothing_is_played_without_the_runs_own_picture(pictured):
    tab = left("doku/classic", "Digit1 Enter")
    tap = finger("down up", middle(tab.state["layout"]["tray"][1]))
    assert back_at(tab, *tap, *keys("Digit3"), pictured=pictured).state["chosen"] is None
    assert back_at(tab, *tap, *keys("Digit3")).state["chosen"] == 2


def test_the_start_pages_buttons_need_no_picture():
    launch = {"type": "button", "time": 100, "action": "launch", "value": "doku/classic"}
    tab = Tab(early=[{"type": "opening", "time": 0, "run": ""}, launch])
    tab.go("doku/classic")
    assert tab.state["screen"] == "playing"
