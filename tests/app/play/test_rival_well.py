"""The rival's well in a race, and the room that it takes."""

import json

import pytest

from game.drop.modes import SPRINT
from game.drop.ui.layout import ROWS, arrange
from game.kit.ui.geometry import Box, Viewport
from game.kit.ui.preferences import Preferences
from tests.support.drop_player import play_well
from tests.support.tab import Tab, playing

PHONES = [(320, 568), (360, 640), (360, 840), (375, 667), (390, 664), (390, 844), (430, 932)]
OTHERS = [(568, 320), (844, 390), (768, 1024), (1024, 768), (600, 800), (1440, 900), (2560, 1440)]


def rival_of(tab):
    return tab.shell.screen.flow.session.rivalry.rival_run


def finished(address, **options):
    tab = playing(address, **options)
    play_well(tab)
    assert tab.state["finished"]
    tab.wait(500)
    return tab


def racing_the_bot(**settings):
    tab = Tab("drop/sprint-20")
    tab.set(**settings)
    tab.click("race_bot")
    tab.wait(1500 + 4100)
    return tab


def test_the_bot_s_well_keeps_the_run_s_time_through_a_reload():
    tab = racing_the_bot()
    assert rival_of(tab).pieces == 6 and "main/rival stack" in tab.layers
    tab.type("Space")
    again = tab.reloaded()
    assert rival_of(again).state() == rival_of(tab).state()
    assert "main/rival stack" not in again.layers  # it is paused


def test_it_can_be_turned_off():
    tab = racing_the_bot(rival_well=False)
    assert tab.state["layout"] == playing("drop/sprint-20").state["layout"]
    assert not [name for name in tab.layers if "rival" in name]


def test_a_friend_and_your_own_best_show_as_they_played():
    first = finished("drop/sprint-20")
    link, final = first.state["link"][1:], first.run.state()
    friend = Tab(link)
    friend.click("beat")
    first.click("play")
    for tab in friend, first:
        tab.wait(1500 + final["time"])
        assert rival_of(tab).state() == final and "rival" in tab.state["layout"]


def test_a_ranked_try_at_a_daily_does_not_show_how_a_friend_played_it():
    link = finished("drop/daily").state["link"][1:]
    for clicks, standing in (["beat"], "ranked"), (["reveal", "beat"], "helped"):
        tab = Tab(link)
        for action in clicks:
            tab.click(action)
        assert tab.state["standing"] == standing
        assert ("rival" in tab.state["layout"]) == (standing == "helped")


@pytest.mark.parametrize("link", ["replay/damaged", ""])
def test_a_race_goes_on_without_a_well_that_cannot_be_read(link):
    tab = racing_the_bot()
    tab.type("Space")
    name = "run/drop/sprint-20/unranked"
    saved = json.loads(tab.storage[name])
    saved["rival"]["link"] = link
    tab.storage[name] = json.dumps(saved)
    again = tab.reloaded()
    assert again.state["pieces"] == 1 and "rival" not in again.state["layout"]


@pytest.mark.parametrize("size", PHONES + OTHERS)
@pytest.mark.parametrize("touch", [True, False])
@pytest.mark.parametrize("hidden", [True, False])
def test_the_player_s_well_keeps_85_percent_and_nothing_overlaps(size, touch, hidden):
    viewport, preferences = Viewport(Box(0, 0, *size), 3, touch=touch), Preferences()
    preferences.values = {"drop_upright_hidden": hidden, "drop_sideways_hidden": hidden}
    usual, _ = arrange(viewport, True, preferences, SPRINT)
    layout, buttons = arrange(viewport, True, preferences, SPRINT, has_rival=True)
    assert layout.grid.cell >= 0.85 * usual.grid.cell
    rival = layout.rival.box(0, 0, 10, ROWS)
    others = [layout.board, layout.next, layout.hold, layout.stats, buttons["pause_box"]]
    assert not [it for it in others + list(buttons["pads"].values()) if it.meets(rival)]
    assert viewport.area.joined(rival) == viewport.area and layout.rival.cell >= 3.5
    if size[0] >= 1440 and not touch:
        assert layout.rival.cell == layout.grid.cell == usual.grid.cell


def test_in_a_replay_on_a_small_phone_next_takes_the_room_of_the_buttons():
    viewport = Viewport(Box(0, 0, 320, 310), 2, touch=True)
    layout, _ = arrange(viewport, False, Preferences(), SPRINT, has_rival=True)
    assert layout.next.height > 8 * layout.grid.cell
