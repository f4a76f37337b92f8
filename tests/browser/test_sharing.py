"""A run played here, shared, and opened somewhere else."""

import json
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.support.player import button, press, state, wait_for_screen
from tests.browser.support.stand_ins import with_devices
from tests.support.moves import careless_move, place_by_keys
from tools.paths import ROOT

SMALL = {"viewport": {"width": 700, "height": 500}}


@pytest.mark.parametrize("route", ["#doku/classic", "#drop/marathon"])
def test_a_shared_run_reaches_the_same_state_in_a_fresh_profile(open_page, site_url, route):
    page = open_page(route, prepare=with_devices("sharing"), **SMALL)
    press(page, "Enter")
    while not (now := state(page))["over"]:
        if now["game"] == "doku":
            place_by_keys(lambda keys: press(page, keys), lambda: state(page), careless_move(now))
        else:
            press(page, "KeyX ArrowLeft Space")
    button(page, "share").click()
    [shared] = page.evaluate("shared")
    assert f"{now['score']:,}" in shared["text"]
    url = shared["url"]
    command = [sys.executable, "-m", "game", "replay", url]
    in_cpython = json.loads(subprocess.check_output(command, cwd=ROOT))
    # These keys come faster than hands could press them, so the link may be called a program's.
    assert in_cpython | {"standing": "ranked"} == {field: now[field] for field in in_cpython}
    del in_cpython["link"]

    # This browser has no share sheet, and its clipboard is the real one.
    clipboard = ["clipboard-read", "clipboard-write"]
    other = open_page(url.removeprefix(site_url), permissions=clipboard, **SMALL)
    slider = other.get_by_role("slider", name="Pieces played")
    expect(slider).to_be_enabled()  # once the replay has been read
    slider.press("End")
    assert {field: state(other)[field] for field in in_cpython} == in_cpython
    assert other.evaluate("() => localStorage.length") == 0
    other.evaluate("delete Navigator.prototype.share")
    button(other, "share").click()
    expect(other.get_by_text("Copied.")).to_be_visible()
    assert other.evaluate("navigator.clipboard.readText()") == url
    button(other, "beat").click()
    wait_for_screen(other, "playing")
    assert (state(other)["seed"], state(other)["pieces"]) == (now["seed"], 0)


def test_share_falls_back_from_the_sheet_to_the_clipboard_to_a_file(open_page, site_url):
    day = "drop/daily/2026-01-02"
    page = open_page(f"#{day}", phone=True, device_scale_factor=1, prepare=with_devices("sharing"))
    button(page, "play").tap()
    wait_for_screen(page, "playing")
    while not state(page)["over"]:
        press(page, "Space")
    url = site_url + state(page)["link"]

    page.evaluate("declinesToShare = true")
    button(page, "share").tap()
    page.evaluate("delete navigator.share, delete Navigator.prototype.share")
    button(page, "share").press("Enter")
    [copied] = page.evaluate("copied")
    assert copied.startswith("Block Drop Daily, 2 Jan 2026\n")
    assert copied.endswith(f"\n★☆☆ · Next star: finish under 3:00\n{url}")

    page.evaluate("delete Navigator.prototype.clipboard")
    with page.expect_download() as download:
        button(page, "share").tap()
    file = download.value.suggested_filename, download.value.path().read_text("utf-8")
    assert file == ("blockyard-replay.txt", f"{copied}\n")
