"""Sound, vibration, a gamepad and a foreign keyboard, with stand-ins for the hardware alone."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.player import button, go, press, state, wait_for_screen
from tests.browser.support.stand_ins import with_devices

SMALL = {"viewport": {"width": 700, "height": 500}}
A, START, UP, DOWN = 0, 9, 12, 13
AUDIBLE = 0.01  # of full scale


def two_axes(across, down, up_right):
    """The values of two axes at rest, and for left, right, up and right, and up."""
    places = (0, 0), (-1, 0), (1, 0), up_right, (0, -1)
    return [{str(across): x, str(down): y} for x, y in places]


def hat(axis):
    """The same five for a hat."""
    return [{str(axis): sevenths / 7} for sevenths in (9, 5, -3, -5, -7)]


# Each has a mapping, its axes when it is plugged in, and then those five.
DIRECTION_PADS = {
    "a hat": ("", [0] * 10, *hat(9)),
    "a hat on axis 6": ("", [0] * 6 + [9 / 7], *hat(6)),
    "axes 6 and 7": ("", [0, 0, -1, 0, 0, -1, 0, 0], *two_axes(6, 7, up_right=(1, -1))),
    "a stick": ("standard", [0] * 4, *two_axes(0, 1, up_right=(0.55, -0.83))),
}


def expect_sound(page):
    page.wait_for_function("least => speaker.peak > least", arg=AUDIBLE)
    assert page.evaluate("speaker.peak") < 1, "It clips"


def columns(page):
    return [x for x, _ in state(page)["cells"]]


def test_a_phone_sounds_and_buzzes_also_after_a_switch_of_apps(open_page):
    devices = with_devices("speaker", "motor")
    page = open_page("#drop/marathon", phone=True, device_scale_factor=1, prepare=devices)
    assert page.evaluate("[speaker.peak, buzzes]") == [0, []]
    for pieces in (1, 2):
        button(page, "play").tap()
        wait_for_screen(page, "playing")
        button(page, "hard").tap()
        assert state(page)["pieces"] == pieces
        expect_sound(page)
        buzzes = page.evaluate("buzzes")
        assert len(buzzes) == pieces
        assert all(0 < ms < 100 for ms in buzzes)
        page.evaluate("speaker.switchApps()")
        wait_for_screen(page, "paused")


def test_a_sound_played_again_comes_from_its_recording_and_is_as_loud(open_page):
    page = open_page("#drop/practice", prepare=with_devices("speaker"), **SMALL)
    press(page, "Enter Space")
    live = page.evaluate("speaker.peakOnceSilent()")
    assert live > AUDIBLE
    page.evaluate("() => { delete window.OscillatorNode }")
    press(page, "Space")
    assert page.evaluate("speaker.peakOnceSilent()") == pytest.approx(live, rel=0.25)


def test_a_gamepad_alone_plays_a_whole_run_with_sound_and_the_screen_on(open_page):
    page = open_page(prepare=with_devices("gamepad", "speaker"), **SMALL)

    def push(*numbers):
        page.evaluate("numbers => push(numbers)", numbers)

    def move_focus_to(control):
        for _ in page.locator("a:visible, button:visible").all():
            if control.evaluate("it => it === document.activeElement"):
                return
            push(DOWN)
        expect(control).to_be_focused()

    # With a mapping of its own, and a throttle that rests at one end.
    page.evaluate("plugIn('', [-1, 0])")
    move_focus_to(page.get_by_role("link", name="Play Block Drop"))
    assert page.evaluate("screenLocks") == 0
    push(A)
    wait_for_screen(page, "playing")
    push(15, 15)
    assert min(columns(page)) in (5, 6)
    page.evaluate("pad.axes[1] = 1")
    page.wait_for_function("() => blockyard.state().score > 0")
    assert min(columns(page)) in (5, 6)

    page.evaluate("unplug()")
    wait_for_screen(page, "paused")
    page.evaluate("plugIn('standard', [0, 0])")
    push(START)
    wait_for_screen(page, "playing")
    page.evaluate("pad.axes[0] = -1")
    page.wait_for_function("() => blockyard.state().cells[0][0] === 0")
    page.evaluate("pad.axes[0] = 0")
    push(UP)
    assert state(page)["pieces"] == 1
    expect_sound(page)
    for screen, locks in (("paused", 0), ("playing", 1)):
        push(START)
        wait_for_screen(page, screen)
        assert page.evaluate("screenLocks") == locks

    while not state(page)["over"]:
        push(UP)
    page.wait_for_selector(".sheet .card:not([inert]):visible")
    page.wait_for_function("() => screenLocks === 0")
    move_focus_to(button(page, "play"))
    push(A)
    wait_for_screen(page, "playing")
    assert state(page)["pieces"] == 0


def test_every_kind_of_direction_pad_moves_and_drops_but_not_on_a_diagonal(open_page):
    page = open_page("#drop/practice", prepare=with_devices("gamepad"), **SMALL)
    press(page, "Enter")

    def tilt(*steps):
        page.evaluate("steps => tilt(steps)", steps)

    for name, (mapping, at_first, rest, left, right, up_right, up) in DIRECTION_PADS.items():
        press(page, "KeyQ")  # Now the keyboard is in use, so changing the pad does not pause.
        page.evaluate("([mapping, axes]) => plugIn(mapping, axes)", [mapping, at_first])
        tilt(rest)
        pieces, start = state(page)["pieces"], min(columns(page))
        tilt(left, rest)
        assert min(columns(page)) < start, name
        start = min(columns(page))
        tilt(right, up_right, right, rest, up_right, rest)
        assert min(columns(page)) > start, name
        assert state(page)["pieces"] == pieces, name
        tilt(up, rest)
        assert state(page)["pieces"] == pieces + 1, name

    # A stick that wobbles on the edge of Up drops one piece.
    tilt(*({"1": y} for y in (-0.65, -0.55, -0.65, 0)))
    assert state(page)["pieces"] == len(DIRECTION_PADS) + 1
    # A throttle that rests at one end of axis 7 is not a press of Up.
    press(page, "KeyQ")
    page.evaluate("plugIn('', [0, 0, 0, 0, 0, 0, 0, -1])")
    tilt({})
    assert (state(page)["screen"], state(page)["pieces"]) == ("playing", len(DIRECTION_PADS) + 1)
    # Under the standard mapping, a stick that is tilted from the start is really being held.
    page.evaluate("plugIn('standard', [-1, 0])")
    page.wait_for_function("() => blockyard.state().cells[0][0] === 0")


def test_an_azerty_keyboard_plays_by_position_and_is_named_by_its_print(open_page):
    page = open_page("#help/drop", prepare=with_devices("azerty"), **SMALL)
    devtools = page.context.new_cdp_session(page)

    def strike(code, printed):
        for kind in ("keyDown", "keyUp"):
            devtools.send("Input.dispatchKeyEvent", {"type": kind, "code": code, "key": printed})
        return state(page)

    def keys_for(action):
        return page.locator(f"td[data-text='keys.{action}']:visible")

    expect(keys_for("ccw")).to_have_text("W, Ctrl")
    expect(keys_for("half")).to_have_text("Q")
    go(page, "help/doku")
    press(page, "Tab")  # until a key is pressed, this help is for the mouse
    expect(keys_for("up")).to_have_text("↑, Z")
    expect(keys_for("choose1")).to_have_text("1, Num 1")

    go(page, "doku/classic")
    strike("Enter", "Enter")
    chosen = strike("Digit1", "&")
    assert chosen["chosen"] == 1
    strike("KeyW", "z")
    moved = strike("KeyA", "q")["cells"]
    assert moved == [[row - 1, column - 1] for row, column in chosen["cells"]]
    assert strike("KeyQ", "a")["cells"] == strike("KeyZ", "w")["cells"] == moved
