"""A run played here, shared, and opened somewhere else."""

import json
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.support.player import button, press, seeded, state, wait_for_screen
from tests.support.moves import careless_move, place_by_keys
from tools.paths import ROOT

SMALL = {"viewport": {"width": 700, "height": 500}}
SHARE_SHEET = "navigator.share = async ({ url }) => { window.shared = url }"


@pytest.mark.parametrize("route", ["#doku/classic", "#drop/marathon"])
def test_a_shared_run_reaches_the_same_state_in_a_fresh_profile(open_page, site_url, route):
    page = open_page(
        route, prepare=seeded, permissions=["clipboard-read", "clipboard-write"], **SMALL
    )
    press(page, "Enter")
    while not (now := state(page))["over"]:
        if now["game"] == "doku":
            place_by_keys(lambda keys: press(page, keys), lambda: state(page), careless_move(now))
        else:
            press(page, "KeyX ArrowLeft Space")
    button(page, "share").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    url = page.evaluate("() => navigator.clipboard.readText()")
    command = [sys.executable, "-m", "game", "replay", url]
    in_cpython = json.loads(subprocess.check_output(command, cwd=ROOT))
    # These keys come faster than hands could press them, so the link may be called a program's.
    assert in_cpython | {"standing": "ranked"} == {field: now[field] for field in in_cpython}
    del in_cpython["link"]

    other = open_page(url.removeprefix(site_url), **SMALL)
    other.get_by_role("slider", name="Pieces played").press("End")
    assert {field: state(other)[field] for field in in_cpython} == in_cpython
    assert other.evaluate("() => localStorage.length") == 0
    other.evaluate(SHARE_SHEET + "; 0")
    button(other, "share").click()
    other.wait_for_function("url => window.shared === url", arg=url)
    button(other, "beat").click()
    wait_for_screen(other, "playing")
    assert (state(other)["seed"], state(other)["pieces"]) == (now["seed"], 0)
