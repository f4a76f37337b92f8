"""A waiting run shows before Python does, just as Python will show it."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.player import (
    FILL_STORAGE,
    Fingers,
    button,
    centre,
    go,
    press,
    state,
    wait_for_screen,
    wait_until_ready,
)
from tests.support.tab import middle

# Python starts only once `release()` is called, if `sessionStorage.hold` was set.
HOLD_PYTHON = """if (sessionStorage.hold) {
  const { instantiate } = WebAssembly;
  const released = new Promise((resolve) => { window.release = resolve; });
  WebAssembly.instantiate = (...details) => released.then(() => instantiate(...details));
}"""
PICTURES = "localStorage['blockyard-pictures']"
RUN = "localStorage['blockyard:run/doku/classic']"


def holding(page):
    page.add_init_script(HOLD_PYTHON)


def come_back(page):
    """Whether there is a picture."""
    page.evaluate("sessionStorage.hold = true")
    page.reload()
    page.wait_for_selector("html[data-opening]:not([data-opening=unknown])", state="attached")
    return page.get_attribute("html", "data-opening") == "picture"


def let_python_start(page):
    page.evaluate("release()")
    wait_until_ready(page)


def look(page):
    """But for the loading bar, which a start from the snapshot does not have."""
    page.evaluate("document.getElementById('loading').hidden = true")
    page.evaluate("document.fonts.ready.then(() => {})")
    return page.screenshot()


@pytest.mark.parametrize(
    ("route", "keys", "options"),
    [
        ("#doku/classic", "Enter Digit1 Enter", {"phone": True, "device_scale_factor": 1}),
        ("#drop/marathon", "Enter Space KeyC Space", {"color_scheme": "dark"}),
    ],
)
def test_nothing_changes_when_python_takes_over(open_page, route, keys, options):
    page = open_page(route, prepare=holding, **options)
    press(page, keys)
    assert state(page)["pieces"]
    assert come_back(page)
    if not options.get("phone"):
        press(page, "Tab Tab")  # the focus and its ring must stay too
    before = look(page)
    let_python_start(page)
    assert look(page) == before


def test_what_is_pressed_meanwhile_is_honoured(open_page):
    page = open_page("#doku/classic", prepare=holding, phone=True, device_scale_factor=1)
    press(page, "Enter Digit1 Enter")
    tray = state(page)["layout"]["tray"]
    assert come_back(page)
    Fingers(page).tap(*middle(tray[2]))
    let_python_start(page)
    assert state(page)["chosen"] == 3

    go(page, "drop/marathon")
    press(page, "Enter Space")
    assert state(page)["pieces"] == 1
    assert come_back(page)
    page.touchscreen.tap(*centre(button(page, "play")))
    let_python_start(page)
    wait_for_screen(page, "countdown")
    assert state(page)["pieces"] == 1
    wait_for_screen(page, "playing")
    press(page, "Space")
    assert state(page)["pieces"] == 2

    page.evaluate("localStorage.removeItem('blockyard:run/doku/classic')")
    go(page, "")
    come_back(page)
    for name in "Continue Block Drop", "Play BlockDoku":
        expect(page.get_by_role("link", name=name)).to_be_visible()


def test_a_picture_that_no_longer_holds_is_not_shown(open_page):
    page = open_page("#doku/classic", prepare=holding)
    press(page, "Enter Digit1 Enter")
    state(page)
    assert come_back(page)
    kept = page.evaluate("() => ({ ...localStorage })")
    for change in (
        "localStorage.removeItem('blockyard:run/doku/classic')",
        """localStorage["blockyard:settings"] = '{"version":1,"values":{"theme":2}}'""",
        f"""{RUN} = {RUN}.replace('"ranked"', '"helped"')""",
        """localStorage["blockyard:journal/doku/classic/other"] = '{"version":3}'""",
        f"""{PICTURES} = {PICTURES}.replace(/"build":"/, '"build":"another')""",
        f"""{PICTURES} = {PICTURES}.replace('"until":null', '"until":1')""",
        f"{PICTURES} = {PICTURES}.slice(0, 999)",
    ):
        page.evaluate(change)
        assert not come_back(page), change
        expect(page.get_by_text("Loading the games")).to_be_visible()
        page.evaluate("kept => { localStorage.clear(); Object.assign(localStorage, kept) }", kept)
    assert come_back(page)
    page.set_viewport_size({"width": 900, "height": 700})
    expect(page.locator("html")).to_have_attribute("data-opening", "plain")
    press(page, "Digit2")
    let_python_start(page)
    assert state(page)["chosen"] is None, "It was pressed blind"

    page.wait_for_function(f"() => {PICTURES}.includes('900,700')")
    page.evaluate("localStorage.other = ''")
    page.evaluate(FILL_STORAGE)
    press(page, "Digit2")
    placed = state(page)
    assert not page.evaluate(PICTURES), "The save takes their room"
    assert not come_back(page)
    let_python_start(page)
    assert state(page) == placed
