"""The Daily against the browser's own clock and history."""

from datetime import datetime

from playwright.sync_api import expect

from tests.browser.support.player import button, press, state, wait_for_screen


def test_a_daily_follows_the_date_and_its_days_can_be_revisited(open_page):
    def set_date(page, day):
        page.clock.set_fixed_time(datetime.fromisoformat(f"{day}T12:00"))

    page = open_page("#drop/daily", phone=True, prepare=lambda it: set_date(it, "2026-11-29"))
    set_date(page, "2026-11-30")
    press(page, "Enter")
    wait_for_screen(page, "playing")
    assert (state(page)["seed"], page.url.partition("#")[2]) == (20261130, "drop/daily/2026-11-30")
    while not state(page)["over"]:
        press(page, "Space")

    set_date(page, "2026-12-01")
    button(page, "details").tap()
    page.get_by_role("link", name="Calendar").tap()
    assert state(page)["streak"] == 1
    for action, month in ("earlier_month", "November 2026"), ("later_month", "December 2026"):
        button(page, action).press("Enter")
        expect(page.get_by_role("heading", name=month)).to_be_visible()
    expect(page.get_by_role("heading", name="Block Drop records")).to_be_focused()
    button(page, "earlier_month").tap()
    page.get_by_role("link", name="30 Nov 2026, played").tap()
    expect(page.get_by_role("heading", name="Block Drop Daily, 30 Nov 2026")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("heading", name="November 2026")).to_be_visible()
    page.go_back()
    expect(page.get_by_role("link", name="Calendar")).to_be_visible()
    page.go_back()
    button(page, "play").tap()
    wait_for_screen(page, "playing")
    assert state(page)["seed"] == 20261201
