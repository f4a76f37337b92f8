"""Presses that arrive after their target has gone."""

from playwright.sync_api import expect

from tests.browser.support.player import (
    Fingers,
    button,
    centre,
    go,
    press,
    seeded,
    state,
    wait_for_screen,
)


def double_click(page, target, apart=0.15, clicks=2, key_between=""):
    """Each click comes once the one before has had its effect, with a made-up time."""
    session = page.context.new_cdp_session(page)
    target.scroll_into_view_if_needed()
    (x, y), now = centre(target), page.evaluate("() => Date.now() / 1000")
    for count in range(1, clicks + 1):
        for kind in ("mousePressed", "mouseReleased"):
            event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": count}
            session.send(
                "Input.dispatchMouseEvent", event | {"timestamp": now + apart * (count - clicks)}
            )
        press(page, key_between)
        state(page)


def test_the_second_half_of_a_double_click_reaches_nothing_that_the_first_uncovered(open_page):
    page = open_page("#doku/classic", prepare=seeded, viewport={"width": 420, "height": 700})
    press(page, "Enter Digit1")
    for how in {}, {"apart": 0.7}, {"clicks": 3}:
        press(page, "Escape")
        page.get_by_role("heading", name="Paused").click()  # no pair with the clicks before
        double_click(page, button(page, "play"), **how)
        assert (state(page)["screen"], state(page)["pieces"]) == ("playing", 0)

    go(page, "")
    double_click(page, page.get_by_role("link", name="Play BlockDoku"))
    assert (state(page)["screen"], state(page)["pieces"]) == ("playing", 0)

    before = state(page)["cells"]
    double_click(page, button(page, "rotate"))
    press(page, "KeyR KeyR")
    assert state(page)["cells"] == before, "a button that stays takes both clicks"

    go(page, "settings")
    page.get_by_text("Block Drop keys").click()
    chips = page.get_by_role("button", name="from Hold")
    double_click(page, chips.first)
    expect(chips).to_have_count(2)

    page.get_by_role("heading", name="Settings", exact=True).click()
    double_click(page, chips.first, apart=0.01, key_between="KeyQ")
    expect(chips).to_have_count(0)


def test_tapping_hard_drop_through_a_top_out_stays_on_the_final_card(open_page):
    def prepare(page):
        seeded(page)
        page.clock.install()

    page = open_page("#drop/marathon", phone=True, device_scale_factor=1, prepare=prepare)
    press(page, "Enter")
    fingers, hard = Fingers(page), centre(button(page, "hard"))
    # The page's clock moves only when told to, so a slow machine cannot outlast the guard.
    page.clock.pause_at(page.evaluate("() => Date.now() / 1000") + 1)
    while not state(page)["over"]:
        fingers.tap(*hard)
    for _ in range(8):
        page.clock.run_for(300)
        fingers.tap(*hard)
        assert state(page)["screen"] == "over"
    page.clock.resume()
    button(page, "play").tap()
    wait_for_screen(page, "playing")
