"""Two players in the built site, with two gamepads, one keyboard or two fingers."""

from playwright.sync_api import expect

from tests.browser.support.player import (
    Fingers,
    button,
    press,
    state,
    wait_for_screen,
    wait_until_ready,
)
from tests.browser.support.stand_ins import with_devices

TABLET = {"viewport": {"width": 900, "height": 600}}
A, START, UP = 0, 9, 12


def pieces(page):
    return [player["pieces"] for player in state(page)["players"]]


def test_two_gamepads_each_play_their_own_board_and_a_lost_one_pauses(open_page):
    page = open_page("#drop/duo", prepare=with_devices("gamepad"), **TABLET)

    def push(pad, *numbers):
        page.evaluate("([numbers, pad]) => push(numbers, pad)", [numbers, pad])

    for pad in (0, 1):
        page.evaluate("pad => plugIn('standard', [0, 0], pad)", pad)
        push(pad, A)
    expect(page.locator(".joined:visible")).to_have_text(["Gamepad 1", "Gamepad 2"])
    push(1, START)
    wait_for_screen(page, "playing")
    push(0, UP, UP)
    push(1, UP)
    assert pieces(page) == [2, 1]

    page.evaluate("unplug(0)")
    wait_for_screen(page, "paused")
    expect(
        page.get_by_text("Press a button on your gamepad").locator("visible=true")
    ).to_be_visible()


def test_names_are_typed_then_both_halves_of_the_keyboard_play_through_a_reload(open_page):
    page = open_page("#drop/duo", **TABLET)
    for field, name in zip(page.get_by_role("textbox").all(), ("Ada", "<b>Sam"), strict=True):
        field.click()
        page.keyboard.type(name)
        press(page, "Enter")
    expect(page.locator(".joined:visible")).to_have_count(0)
    press(page, "KeyA ArrowLeft Enter")
    wait_for_screen(page, "playing")
    press(page, "KeyW ArrowUp ArrowUp")

    page.reload()
    wait_until_ready(page)
    assert (state(page)["screen"], pieces(page)) == ("paused", [1, 2])
    expect(page.locator(".seat > b:visible")).to_have_text(["Ada", "<b>Sam"])


def test_two_fingers_drag_at_once(open_page):
    page = open_page("#drop/duo", has_touch=True, **TABLET)
    button(page, "play").tap()
    wait_for_screen(page, "playing")
    fingers, layout = Fingers(page), state(page)["layout"]
    for finger, board in enumerate(("board", "rival")):
        x, y, width, height = layout[board]
        fingers.down(x + width / 2, y + height / 2, finger)
    for _ in range(4):
        fingers.move(-width / 6, 0, ms=200, finger=0)
        fingers.move(width / 6, 0, ms=200, finger=1)
    left, right = ([x for x, _ in player["cells"]] for player in state(page)["players"])
    assert (min(left), max(right)) == (0, 9)
