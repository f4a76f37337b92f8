"""The editor beside the browser's own undo, paste, focus and keyboard layouts."""

from playwright.sync_api import expect

from game.drop.fumen.notation import Fumen
from game.kit.core.start import Position
from tests.browser.support.player import button, press, state

ALT, CTRL, CMD, SHIFT = 1, 2, 4, 8


def position(page):
    return state(page)["position"]


def press_on_layout(page, code, character, modifiers=0):
    """The key at that position, on a keyboard that has that character there."""
    session = page.context.new_cdp_session(page)
    for kind in "rawKeyDown", "keyUp":
        event = {"type": kind, "code": code, "key": character, "modifiers": modifiers}
        session.send("Input.dispatchKeyEvent", event)


def test_keys_and_fields_act_once_and_agree_with_the_position(open_page):
    page = open_page("#editor/drop", permissions=["clipboard-read", "clipboard-write"])
    goal, amount = (
        page.get_by_label("Goal", exact=True),
        page.get_by_role("spinbutton", name="lines"),
    )
    board = page.locator("[data-zone=board]")
    goal.click()
    press(page, "ArrowDown Enter")
    expect(board).to_be_focused()
    goal.focus()
    for _ in range(100):  # until its list has quite closed, the browser ignores the arrows
        press(page, "ArrowDown")
        if goal.input_value() != "lines":
            break
    assert position(page)["goal"] == {"spin": 2}
    press(page, "ArrowUp KeyT")
    expect(goal).to_be_focused()
    assert (position(page)["goal"], position(page)["queue"]) == ({"lines": 2}, "T")

    amount.click(click_count=3)
    page.keyboard.type("100")
    board.click()
    press(page, "Control+KeyZ")
    assert (position(page)["goal"], position(page)["board"]) == ({"lines": 100}, [])
    expect(amount).to_have_value("100")

    amount.click(click_count=3)
    page.keyboard.type("900")
    button(page, "undo").click()
    expect(amount).to_have_value("100")
    press(page, "KeyO")
    assert (position(page)["goal"], position(page)["queue"]) == ({"lines": 100}, "TO")

    for code, character, modifiers, queue in [
        ("KeyZ", "я", CTRL, "T"),  # Russian
        ("KeyZ", "y", CMD, "TO"),  # German
        ("KeyY", "z", CMD, "T"),
        ("KeyW", "Z", CMD | SHIFT, "TO"),  # French
        ("KeyZ", "ż", CTRL | ALT, "TO"),  # Polish, with AltGr
        ("KeyL", "д", 0, "TOL"),  # Russian
    ]:
        press_on_layout(page, code, character, modifiers)
        assert position(page)["queue"] == queue, character

    button(page, "more").click()
    page.get_by_label("Paste a fumen").click()
    for row in "I.........", ".........J":
        fumen = Fumen().write(Position((row,), "S"))
        page.evaluate("(text) => navigator.clipboard.writeText(text)", fumen)
        press(page, "Control+KeyV")
        expect(page.get_by_label("Paste a fumen")).to_have_value(fumen)
        page.wait_for_function("(row) => blockyard.state().position.board[0] === row", arg=row)
