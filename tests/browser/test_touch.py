"""Touch as it goes wrong on phones, through the browser's own touch handling."""

import pytest
from playwright.sync_api import expect

from game.doku.rules.pieces import ORIENTATIONS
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
from tests.support.moves import corner
from tests.support.tab import middle


@pytest.fixture
def phone(open_page):
    def start(route):
        page = open_page(route, phone=True, prepare=seeded, device_scale_factor=1)
        button(page, "play").tap()
        wait_for_screen(page, "playing")
        return page, Fingers(page)

    return start


def left_edge(page):
    return state(page)["cells"][0][0]


def small_targets(page):
    return page.locator("a:visible, button:visible").evaluate_all(
        """all => all
            .filter((it) => !it.closest("p") && Math.min(it.offsetWidth, it.offsetHeight) < 44)
            .map((it) => it.outerHTML)"""
    )


def test_block_drop_strokes(phone):
    page, fingers = phone("#drop/marathon")
    well = state(page)["layout"]["board"]
    cell, column = well[2] / 10, left_edge(page)

    fingers.stroke(middle(well), (2 * cell, 5 * cell, 900))
    assert (left_edge(page), state(page)["pieces"]) == (column, 0)
    fingers.stroke(middle(well), (14, 4, 20), (40, 110, 60))
    assert state(page)["board"][-1].index("#") in (column, column + 1)

    fingers.stroke(middle(well), (4.5 * cell, 0, 300), (-20, 120, 60))
    assert state(page)["pieces"] == 2
    assert any(row.endswith("#") for row in state(page)["board"])

    fingers.down(well[0] + 5 * cell, well[1])
    fingers.move(0, 20 * cell, 900)
    page.wait_for_function("() => blockyard.state().pieces === 3")
    fingers.move(0, 100, 50)
    fingers.up()
    assert state(page)["pieces"] == 3
    assert state(page)["cells"][0][1] > 15


def test_block_drop_buttons(phone):
    page, fingers = phone("#drop/marathon")
    left, turn, hard = (centre(button(page, action)) for action in ("left", "half", "hard"))

    fingers.tap(*hard)
    assert state(page)["pieces"] == 1, "the click after a tap must not drop another"

    fingers.down(*left)
    fingers.tap(*hard, finger=1)
    fingers.tap(*turn, finger=1)
    page.wait_for_function("() => blockyard.state().cells[0][0] === 0")
    assert state(page)["pieces"] == 2

    fingers.cancel()
    fingers.tap(*hard)
    since = state(page)["time"]
    page.wait_for_function("since => blockyard.state().time > since + 300", arg=since)
    assert left_edge(page) >= 3, "a cancelled touch must let go of the button"

    press(page, "Space")
    assert state(page)["pieces"] == 4, "a tapped button must not keep the focus"

    fingers.tap(*centre(button(page, "pause")))
    assert state(page)["screen"] == "paused"


def test_blockdoku_places_where_it_previews_and_nothing_else_places(phone):
    page, fingers = phone("#doku/classic")
    layout = state(page)["layout"]
    height = ORIENTATIONS[state(page)["tray"][0]][0].height

    fingers.down(*middle(layout["tray"][0]))
    fingers.cancel()
    assert state(page)["chosen"] is None

    x, y = middle(layout["tray"][0])
    fingers.down(x, y)
    fingers.move(4 - x, -15)
    assert corner(state(page)) == (9 - height, 0)

    page.set_viewport_size({"width": 844, "height": 390})
    page.wait_for_function("() => blockyard.state().layout.tray[0][0] > 400")
    fingers.move(100, -300)
    fingers.up()
    held = state(page)
    assert (corner(held), held["pieces"]) == ((9 - height, 0), 0)

    fingers.down(*centre(button(page, "place")))
    fingers.cancel()
    assert state(page) == held
    fingers.tap(*centre(button(page, "place")))
    rows = state(page)["board"]
    assert [[r, c] for r in range(9) for c in range(9) if rows[r][c] == "#"] == held["cells"]


def test_browser_gestures_stay_out_of_play_but_not_out_of_the_help(phone):
    page, fingers = phone("#doku/classic")
    session = page.context.new_cdp_session(page)
    page.evaluate(
        "() => addEventListener('contextmenu', (e) => { window.menu = !e.defaultPrevented })"
    )

    def gestures(x, y):
        fingers.stroke((x, y), (0, -150, 2000))
        fingers.down(x, y)
        fingers.down(x + 40, y, finger=1)
        fingers.move(120, 0, finger=1, steps=8)
        fingers.up(1)
        fingers.up()
        return page.evaluate("() => [scrollY > 0, visualViewport.scale > 1]")

    score = dict(zip("xy", centre(page.locator(".stats dd").first), strict=True))
    session.send("Input.synthesizeTapGesture", score | {"tapCount": 2})
    session.send("Input.synthesizeTapGesture", score | {"duration": 1100})
    page.mouse.click(**score, button="right")
    assert gestures(195, 400) == [False, False]
    assert page.evaluate("() => [menu, String(getSelection())]") == [False, ""]
    assert page.evaluate(
        """() => getComputedStyle(document.documentElement).overscrollBehaviorY === "none"
            && [...document.querySelectorAll("#stage, #stage *")]
                .filter((it) => it.checkVisibility())
                .every((it) => getComputedStyle(it).touchAction === "none")"""
    )

    go(page, "help/doku")
    wait_for_screen(page, "help")
    assert gestures(195, 400) == [True, True]


def test_targets_are_44_px_or_more_on_the_smallest_phone(open_page):
    page = open_page(phone=True, device_scale_factor=1)
    for size in ((320, 568), (568, 320)):
        page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
        for address in ("doku/classic", "drop/marathon"):
            go(page, "")
            wait_for_screen(page, "menu")
            assert small_targets(page) == []
            page.locator(f"[data-action=launch][data-value='{address}']").tap()
            button(page, "pause").wait_for()
            assert small_targets(page) == []
            button(page, "pause").tap()
            wait_for_screen(page, "paused")
            assert small_targets(page) == []


def test_quick_controls_from_the_offer_to_a_placed_piece(phone):
    page, fingers = phone("#doku/classic")
    page.get_by_role("button", name="Quick controls Drag and let go").tap()
    expect(button(page, "place")).to_be_hidden()
    for slot in 1, 2, 3:  # the next three pieces all change when they are rotated
        press(page, f"Digit{slot} KeyF Enter")
    before = state(page)
    board, (x, y) = before["layout"]["board"], middle(before["layout"]["tray"][0])

    fingers.down(*middle(board), finger=2)
    fingers.down(x, y)
    fingers.move(board[2] / 3, before["layout"]["tray"][0][1] - 12 - y)
    page.wait_for_function("() => blockyard.state().cells.length")
    unturned = state(page)["cells"]
    fingers.tap(board[0] + 5, board[1] + 5, finger=1)
    outline = state(page)["cells"]
    assert [] != unturned != outline != []
    fingers.up()
    fingers.up(2)
    after = state(page)
    assert (after["pieces"], after["tray"][0]) == (4, None)
    assert all(after["board"][row][column] == "#" for row, column in outline)

    page.mouse.move(*middle(after["layout"]["tray"][1]))
    page.mouse.down()
    page.mouse.move(board[0] + board[2] / 2, board[1] + board[3] / 6, steps=3)
    unturned = state(page)["cells"]
    page.mouse.wheel(0, 100)
    page.wait_for_function("was => String(blockyard.state().cells) !== String(was)", arg=unturned)
    page.mouse.move(5, 5)
    page.mouse.up()
    assert state(page) == after
