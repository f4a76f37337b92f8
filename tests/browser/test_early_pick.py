"""The start page works before Python does."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.site_host import stalled


@pytest.mark.parametrize(("title", "game"), [("BlockDoku", "doku"), ("Block Drop", "drop")])
def test_a_game_picked_early_starts_once_python_is_ready(open_page, host, title, game):
    host.faults["python-*.wasm"] = stalled
    page = open_page(ready=False)
    expect(page.get_by_role("heading", name=title)).to_be_visible()
    page.wait_for_function("() => document.querySelector('#loading progress')?.value > 0")

    page.get_by_role("link", name=f"Play {title}").click()
    expect(page.locator("#app")).to_have_attribute("data-screen", "loading")
    expect(page.get_by_text("Loading the games")).to_be_in_viewport()
    expect(page.locator("html[data-ready]")).not_to_be_attached()

    host.resume.set()
    expect(page.locator("#app")).to_have_attribute("data-screen", "playing")
    expect(page.locator("#app")).to_have_attribute("data-game", game)
