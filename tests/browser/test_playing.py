"""Each game from the start page to its final screen and into a new run, by each kind of input."""

import pytest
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
    wait_until_ready,
)
from tests.support.moves import careless_move, corner, place_by_keys
from tests.support.tab import middle


def pick(page, title):
    page.get_by_role("link", name=f"{title} More").click()
    page.locator(".game-page .rows a").first.click()
    wait_for_screen(page, "start")


def play_again(page, activate):
    """From the final screen into a new run, which must find the best kept."""
    wait_for_screen(page, "over")
    last = state(page)
    expect(page.locator(".result:visible")).to_contain_text(f"{last['score']:,}")
    page.wait_for_selector(".sheet .card:not([inert]):visible")
    activate()
    wait_for_screen(page, "playing")
    assert (state(page)["pieces"], state(page)["best"]) == (0, last["score"])
    page.reload()
    wait_until_ready(page)
    assert state(page)["best"] == last["score"]


def place_by_mouse(page, move):
    slot, turns, row, column = move
    layout = state(page)["layout"]
    page.mouse.click(*middle(layout["tray"][slot - 1]))
    for _ in range(turns):
        page.mouse.click(*middle(layout["board"]), button="right")
    rows, columns = zip(*state(page)["cells"], strict=True)
    x, y, side, _ = layout["board"]
    x += side / 9 * (column + (max(columns) - min(columns) + 1) / 2)
    y += side / 9 * (row + (max(rows) - min(rows) + 1) / 2)
    page.mouse.click(x, y)


def test_blockdoku_by_keys_and_mouse(open_page):
    page = open_page(prepare=seeded)
    pick(page, "BlockDoku")
    press(page, "Digit1")
    assert (state(page)["screen"], state(page)["chosen"]) == ("playing", None)
    while not (before := state(page))["over"]:
        if before["pieces"] % 2:
            place_by_mouse(page, careless_move(before))
        else:
            place_by_keys(
                lambda codes: press(page, codes), lambda: state(page), careless_move(before)
            )
        assert state(page)["pieces"] == before["pieces"] + 1
    play_again(page, lambda: press(page, "Enter"))


def test_blockdoku_by_touch(open_page):
    page = open_page(phone=True, prepare=seeded, device_scale_factor=1)
    fingers = Fingers(page)
    pick(page, "BlockDoku")
    fingers.tap(195, 60)
    wait_for_screen(page, "playing")
    layout = state(page)["layout"]
    cell = layout["board"][2] / 9
    rotate, place = centre(button(page, "rotate")), centre(button(page, "place"))
    while not (before := state(page))["over"]:
        slot, turns, row, column = careless_move(before)
        fingers.stroke(middle(layout["tray"][slot - 1]), (0, -120))
        for _ in range(turns):
            fingers.tap(*rotate)
        top, left = corner(state(page))
        # Out and back, since a short stroke would be a tap.
        there = ((column - left) * cell - 20, (row - top) * cell)
        start = layout["board"][0] + (left + 0.5) * cell, layout["board"][1] + (top + 0.5) * cell
        fingers.stroke(start, (20, 0, 50, 0, 1), (*there, 100, 0, 1))
        assert corner(state(page)) == (row, column)
        fingers.tap(*place)
        assert state(page)["pieces"] == before["pieces"] + 1
    play_again(page, button(page, "play").tap)


def test_block_drop_by_keys(open_page):
    page = open_page(prepare=seeded)
    pick(page, "Block Drop")
    page.get_by_role("combobox", name="Start at").select_option(label="Level 7")
    page.wait_for_function("() => blockyard.state().level === 7")
    page.get_by_role("combobox", name="Start at").select_option(label="Level 1")
    page.wait_for_function("() => blockyard.state().level === 1")
    press(page, "Enter")
    first = state(page)
    press(page, "ArrowLeft")
    assert state(page)["cells"][0][0] == first["cells"][0][0] - 1
    press(page, "KeyC")
    assert state(page)["hold"] == first["kind"]
    page.keyboard.down("ArrowRight")
    page.wait_for_function("() => blockyard.state().cells.at(-1)[0] === 9")
    page.keyboard.up("ArrowRight")
    press(page, "Escape")
    assert state(page)["screen"] == "paused"
    press(page, "KeyP")
    wait_for_screen(page, "playing")
    while not state(page)["over"]:
        press(page, "Space")
    play_again(page, lambda: press(page, "Space"))


def test_block_drop_by_gestures_and_buttons(open_page):
    page = open_page(phone=True, prepare=seeded, device_scale_factor=1)
    fingers = Fingers(page)
    pick(page, "Block Drop")
    button(page, "play").tap()
    first = state(page)
    well = first["layout"]["board"]
    cell = well[2] / 10
    fingers.stroke(middle(well), (-2.2 * cell, 0, 300))
    assert state(page)["cells"][0][0] == first["cells"][0][0] - 2
    fingers.stroke(middle(well), (0, 3.2 * cell, 600))
    assert state(page)["score"] == 3
    fingers.stroke(middle(well), (0, -100, 60))
    assert state(page)["hold"] == first["kind"]
    fingers.stroke(middle(well), (0, 100, 60))
    assert state(page)["pieces"] == 1
    hard = centre(button(page, "hard"))
    while not state(page)["over"]:
        fingers.tap(*hard)
    play_again(page, button(page, "play").tap)


def test_every_size_fits_without_scrolling_on_whole_pixels(open_page):
    page = open_page(phone=True, device_scale_factor=1.5)
    for address in ("doku/classic", "drop/marathon"):
        go(page, address)
        button(page, "play").click()
        for width, height in ((320, 568), (568, 320), (390, 844), (844, 390), (1024, 768)):
            page.set_viewport_size({"width": width, "height": height})
            page.wait_for_function(
                """([width, height]) => innerWidth === width && [
                    ...document.querySelectorAll("canvas, #stage button, #stage a, #stage dd")
                ].every((element) => {
                    const box = element.getBoundingClientRect();
                    return box.x >= 0 && box.y >= 0 && box.right <= width && box.bottom <= height;
                })""",
                arg=[width, height],
            )
            assert page.evaluate("() => document.documentElement.scrollHeight") <= height
            for pixels, shown in page.locator("canvas").evaluate_all(
                # The laid-out width, since a piece that is settling is scaled on purpose.
                "all => all.map((it) => [it.width, parseFloat(getComputedStyle(it).width) * 1.5])"
            ):
                assert shown == pytest.approx(pixels, abs=0.05)


def test_a_python_error_shows_a_report(open_page):
    page = open_page("#drop/marathon", broken=True)
    # No input a player can make is known to raise, so send an event with a field of the wrong type.
    page.evaluate(
        """() => {
            const event = new KeyboardEvent("keydown", { code: "Enter" });
            Object.defineProperty(event, "timeStamp", { value: "never" });
            dispatchEvent(event);
        }"""
    )
    expect(page.get_by_role("heading", name="Something went wrong")).to_be_visible()
    report = page.input_value("#failure-report")
    assert "Traceback" in report
    assert "TypeError" in report
    assert "#drop/marathon" in report
