"""The browser's Back button always does something."""

from playwright.sync_api import expect

from tests.browser.support.player import button, go, press, wait_for_screen, wait_until_ready


def test_back_goes_back_after_a_dialog_that_a_reload_or_back_has_closed(open_page):
    page = open_page(viewport={"width": 700, "height": 500})

    def open_dialog():
        go(page, "drop/marathon")
        button(page, "play").click()
        press(page, "Space Escape")
        wait_for_screen(page, "paused")
        button(page, "restart").click()
        expect(page.get_by_role("dialog")).to_be_visible()

    def expect_back_to_leave():
        page.wait_for_function("() => !history.state.dialog")
        expect(page.get_by_role("dialog")).to_be_hidden()
        page.go_back()
        wait_for_screen(page, "menu")

    open_dialog()
    page.reload(wait_until="commit")
    wait_until_ready(page)
    expect_back_to_leave()

    open_dialog()
    page.go_back()
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.go_forward()
    expect_back_to_leave()
