"""A match's rounds on a small phone, with the longest names that a link can hold."""

from playwright.sync_api import expect

from game.app.storage import links
from game.drop.modes import MODES
from game.drop.rules.duo import Duo
from game.kit.core.duel import LONGEST_NAME
from game.kit.core.replay import Replay
from game.kit.core.start import Start
from tests.browser.support.player import button, press


def test_long_names_fit_and_the_timeline_works_by_touch_and_by_keys(open_page):
    options = {"names": ["W" * LONGEST_NAME, "M" * LONGEST_NAME], "first_to": 1}
    duo = Duo(Start("drop", MODES["duo"], 0, options=options))
    duo.wait(10_000)
    for _ in range(25):
        duo.sides[0].send("hard")
    duo.end_millisecond()
    link = links.encode(Replay(duo.start, duo.moves))
    page = open_page(f"#{link}", phone=True, viewport={"width": 360, "height": 600})
    expect(page.locator(".named-score strong")).to_have_text("0–1")
    expect(button(page, "share")).to_be_in_viewport(ratio=1)

    button(page, "more").tap()
    page.locator("[data-scrub=moment]:visible").first.tap()
    page.wait_for_function("() => Math.abs(blockyard.state().time - 5000) < 200")

    button(page, "more").tap()
    page.get_by_role("slider", name="Time in this round").focus()
    press(page, "ArrowRight ArrowRight Tab Enter")
    page.wait_for_function("() => blockyard.state().time === 7000")
