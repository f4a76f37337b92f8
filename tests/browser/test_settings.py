"""Settings and the button editor, where only a browser can tell."""

import json

import pytest
from playwright.sync_api import expect

from game.app import headless
from tests.browser.support.player import (
    Fingers,
    button,
    centre,
    go,
    press,
    state,
    wait_for_screen,
    wait_until_ready,
)

LOOK = """() => [
    getComputedStyle(document.documentElement).backgroundColor,
    [...document.querySelectorAll("[name=theme-color]")]
        .filter((it) => matchMedia(it.media).matches).map((it) => it.content).join(),
    getComputedStyle(document.querySelector("[role=switch]")).transitionDuration,
]"""
LIGHT, DARK = ["rgb(239, 229, 210)", "#efe5d2"], ["rgb(17, 20, 30)", "#11141e"]
MOVING, STILL = ["0.12s"], ["0s"]
EMPTY_SCRIPT = {"body": "", "content_type": "text/javascript"}
COME_TO_REST = """async () => {
    for (let still = 0, at = scrollY; still < 5; still = at === scrollY ? still + 1 : 0) {
        at = scrollY;
        await new Promise(requestAnimationFrame);
    }
}"""


def stored(page, name):
    state(page)
    item = page.evaluate("() => localStorage['blockyard:settings'] ?? '{}'")
    return json.loads(item).get("values", {}).get(name)


def unfold(page, *titles):
    for title in titles:
        page.locator("summary").get_by_text(title, exact=True).click()


def test_theme_and_motion_hold_before_any_file_has_run(open_page):
    """The main script is withheld, so all that has run is in the page itself."""
    page = open_page(
        ready=False,
        color_scheme="dark",
        reduced_motion="reduce",
        prepare=lambda page: page.route("**/*.js", lambda it: it.fulfill(**EMPTY_SCRIPT)),
    )
    page.wait_for_load_state()
    for system, item, expected in (
        ("dark", '{"values": {"theme": 1, "motion": 1}}', LIGHT + MOVING),
        ("dark", '{"values": {"theme": 7, "motion": "x"}}', DARK + STILL),
        ("dark", "damaged", DARK + STILL),
        ("light", '{"values": {"theme": 2, "motion": 2}}', DARK + STILL),
    ):
        motion = "reduce" if system == "dark" else "no-preference"
        page.emulate_media(color_scheme=system, reduced_motion=motion)
        page.evaluate("(item) => { localStorage['blockyard:settings'] = item }", item)
        page.reload()
        assert page.evaluate(LOOK) == expected
    page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw 1 } })")
    page.reload()
    assert page.evaluate(LOOK) == LIGHT + MOVING


def test_settings_by_keyboard_and_mouse(open_page):
    page = open_page("#settings", viewport={"width": 700, "height": 600})
    expect(button(page, "export")).to_be_visible()
    unfold(page, "Block Drop handling", "Dragging", "Colours")

    def changes_the_trial_well(deed):
        picture = "() => document.querySelector('.preview-well canvas').toDataURL()"
        before = page.evaluate(picture)
        deed()
        page.wait_for_function(f"before => ({picture})() !== before", arg=before)

    changes_the_trial_well(page.get_by_role("radio", name="Dark").check)
    assert page.evaluate(LOOK) == DARK + MOVING
    changes_the_trial_well(page.get_by_role("radio", name="Arcade").check)
    changes_the_trial_well(lambda: press(page, "ArrowUp"))
    unfold(page, "Choose colours for Block Drop")
    page.get_by_role("radio", name="I, Orange").focus()
    press(page, "ArrowRight")
    expect(page.get_by_role("radio", name="Blue-green", exact=True)).to_be_checked()
    changes_the_trial_well(lambda: press(page, "Tab ArrowRight"))
    expect(page.get_by_role("radio", name="O, Yellow")).to_be_checked()
    expect(page.get_by_role("radio", name="Your own")).to_be_checked()

    page.get_by_text("Block Drop keys").click()
    page.get_by_role("button", name="Remove X from Rotate right").press("Enter")
    expect(page.get_by_role("button", name="Remove ↑ from Rotate right")).to_be_focused()
    press(page, "Enter")
    expect(page.get_by_role("button", name="Add a key for Rotate right")).to_be_focused()
    expect(page.get_by_text("“Rotate right” has no key now.")).to_be_visible()

    press(page, "Enter")
    expect(page.get_by_role("button", name="Press a key for Rotate right")).to_be_visible()
    sensitivity = page.get_by_role("spinbutton", name="Drag speed")
    sensitivity.click(click_count=3)
    for digit, kept in (("1", 50), ("5", 50), ("0", 150)):
        page.keyboard.type(digit)
        assert stored(page, "sensitivity") == kept
    expect(sensitivity).to_have_value("150")
    expect(page.get_by_role("button", name="Remove 1 from Rotate right")).to_have_count(0)

    go(page, "")
    go(page, "settings")
    delay = page.get_by_role("spinbutton", name="DAS")
    for leave, typed in ((page.go_back, "90"), (page.reload, "70")):
        delay.click(click_count=3)
        page.keyboard.type(typed)
        leave()
        wait_until_ready(page)
        go(page, "settings")
        expect(page.locator("#set_delay")).to_have_value(typed)  # a reload closes the fold


def test_settings_by_touch(open_page):
    page = open_page("#settings", phone=True, device_scale_factor=1)
    size = page.viewport_size
    page.set_viewport_size({"width": 360, "height": 600})
    expect(page.get_by_role("link", name="Arrange Block Drop’s buttons")).to_be_in_viewport(ratio=1)
    page.set_viewport_size(size)
    unfold(page, "Block Drop handling")
    fingers, slider = Fingers(page), page.get_by_role("slider", name="DAS")
    sizes = page.locator("input, select, textarea").evaluate_all(
        "all => all.map((it) => parseFloat(getComputedStyle(it).fontSize))"
    )
    assert min(sizes) >= 16

    def scroll_from(slider):
        slider.evaluate("it => it.scrollIntoView({ block: 'center' })")
        before, (x, y) = slider.input_value(), centre(slider)
        fingers.stroke((x + 90, y), (6, -100, 400), (0, 0, 400))
        expect(slider).to_have_value(before)
        return y - centre(slider)[1]

    assert (scroll_from(slider) > 50, stored(page, "delay")) == (True, None)
    page.evaluate(COME_TO_REST)
    x, y = centre(slider)
    fingers.tap(x + 90, y)
    page.wait_for_function("() => localStorage['blockyard:settings']")
    assert stored(page, "delay") > 280
    fingers.stroke((x + 90, y), (-180, 8, 300))
    page.wait_for_function("() => set_delay.value < 120")

    page.get_by_role("link", name="Arrange Block Drop’s buttons").tap()
    wait_for_screen(page, "buttons")
    x, y = centre(page.get_by_role("button", name="Hard drop"))
    fingers.stroke((x, y), (-100, -180, 200))
    page.get_by_role("button", name="Hard drop").press("ArrowLeft")
    button(page, "back").tap()
    wait_for_screen(page, "settings")
    go(page, "drop/marathon")
    press(page, "Enter")
    assert centre(button(page, "hard")) == pytest.approx((x - 116, y - 180), abs=2)
    fingers.tap(x - 116, y - 180)
    assert state(page)["pieces"] == 1
    button(page, "pause").tap()
    expect(page.get_by_role("link", name="Arrange buttons")).to_be_visible()

    go(page, headless.play({"game": "drop", "inputs": [[900, "hard"]] * 8})["link"][1:])
    page.wait_for_function("() => blockyard.state().replay?.playing === false")
    scroll_from(page.get_by_role("slider", name="Pieces played"))
