"""Tips and refusals say only what is true at that moment."""

from tests.support.doku_screen import slot
from tests.support.tab import PHONE, Tab, playing


def test_with_place_on_release_nothing_says_to_press_place():
    tab = playing("doku/classic", {"place_on_release": True}, viewport=PHONE)
    tab.stroke(slot(tab, 1), (0, -200, 200), end=None)
    assert tab.page["lesson"] == "Tap it to rotate. Drag it and let go to place it."
    tab.click("pause")
    assert tab.page["controls_note"] == "Drag a piece to the board, then let go."


def test_a_refusal_goes_when_its_piece_is_put_back():
    tab = playing("doku/relaxed")
    tab.run.tray = list("OOO")
    tab.type("Digit1 Enter Digit2 Enter")
    assert tab.page["lesson"].startswith("It does not fit here.")
    tab.click("undo")
    assert not tab.run.held and "does not fit" not in (tab.page["lesson"] or "")


def test_an_empty_slot_does_not_ask_for_a_piece_while_one_is_held():
    tab = playing("doku/relaxed", viewport=PHONE)
    tab.type("Digit1 Enter Digit2")
    tab.tap(*slot(tab, 1))
    assert (tab.run.held.slot, tab.page["lesson"]) == (2, "There is no piece there.")


def test_a_lesson_keeps_its_tip_since_its_guide_names_no_control():
    assert Tab("puzzle/doku-basics-1", viewport=PHONE).page["lesson"].startswith("Drag a piece")
