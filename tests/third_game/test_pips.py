"""A game that the app has never heard of gets all that the other two get."""

import re
from collections import defaultdict
from pathlib import Path

import pytest

from game.app import headless
from game.app.catalogue import GAMES
from tests.support.tab import Tab, playing
from tests.third_game.pips import Pips
from tools.page import render
from tools.paths import ROOT


@pytest.fixture(autouse=True)
def in_the_catalogue(monkeypatch):
    monkeypatch.setitem(GAMES, "pips", Pips())


def ended():
    tab = playing("pips/five")
    tab.type("KeyR " * 5)
    tab.wait(500)
    return tab


def test_the_built_page_has_its_card_buttons_help_and_setting(monkeypatch):
    monkeypatch.setattr(render, "FOLDERS", [*render.FOLDERS, Path(__file__).with_name("page")])
    html = render.render_page(defaultdict(str), {})
    assert re.search(
        r'href="#pips/five" aria-label="Pips"><svg viewBox="0 0 3 3".*#block-teal', html
    )
    for part in "Five rolls.", 'data-action="roll"', "How to play Pips", "Large pips":
        assert part in html


def test_it_has_a_start_card():
    tab = Tab("pips")
    assert (tab.state["screen"], tab.page["mode_blurb"]) == ("start", "Roll five dice.")


def test_its_run_is_saved_and_the_start_page_continues_it():
    tab = playing("pips/five")
    tab.type("KeyR")
    tab.click("roll")
    later = Tab(storage=tab.storage)
    assert later.page["cards"]["pips"]["launch"] == "Continue"
    later.click("launch", "pips/five")
    assert (later.state, later.state["pieces"]) == (tab.state, 2)


def test_its_result_is_a_record_that_can_be_exported_and_watched():
    tab = ended()
    score = tab.state["score"]
    assert (tab.page["badge"], tab.page["findings"]) == ("New best", "It was all luck.")
    tab.go("settings")
    tab.click("export")
    text, other = tab.asked("download")[0][1], Tab("settings")
    other.send("file", size=len(text), text=text)
    other.go("records/pips/five")
    [record] = other.page["best_runs"]
    other.click("watch", record["item"])
    assert other.state["replay"]["final"]["score"] == int(record["result"]) == score


def test_its_link_plays_in_the_viewer_and_headless():
    tab = ended()
    link, viewer = tab.state["link"], Tab(tab.state["link"][1:])
    viewer.wait(1200)
    assert viewer.state["pieces"] == 2
    viewer.wait(2000)
    assert viewer.run.state() == tab.run.state()
    scenario = {"game": "pips", "seed": tab.state["seed"], "rolls": 5}
    assert headless.play(scenario) == tab.run.state() | {"link": link}
    assert headless.replay(link) == headless.play(scenario) | {"standing": "ranked"}


@pytest.mark.parametrize(("large", "cell"), [(False, 10), (True, 20)])
def test_its_setting_is_kept_and_obeyed(large, cell):
    tab = playing("pips/five", {"large_pips": large}).reloaded()
    assert tab.layers["main/pips"]["draw"][0][-1] == cell


def test_no_shared_source_names_a_game_or_its_own_words():
    own = re.compile(r"doku|block drop|[\"'/.]drop[\"'/.]|\brisk\b|marathon|sprint", re.I)
    folders = "game/kit", "game/app", "tools", "web/src"
    paths = [
        it for folder in folders for it in (ROOT / folder).rglob("*") if it.suffix in (".py", ".js")
    ]
    for_each_game = {ROOT / "tools/tuning/games", *(ROOT / "tools/puzzles").iterdir()}
    shared = [it for it in paths if it.parent not in for_each_game]
    naming = [it.name for it in shared if own.search(it.read_text(encoding="utf-8"))]
    assert naming == ["catalogue.py"]
