"""Quick controls: one touch a move, and nothing chosen until a piece is placed."""

from collections import Counter

import pytest

from game.doku.rules.pieces import KINDS, ORIENTATIONS
from tests.support.devices import exported, import_into
from tests.support.doku_screen import cell, dealt, slot
from tests.support.moves import corner
from tests.support.tab import DESKTOP, PHONE, Tab, playing


def quick(tray, viewport=PHONE):
    return dealt(tray, settings={"quick": True}, viewport=viewport)


def carry(tab, number, to, **fields):
    """With a mouse, so that the piece's middle is at the pointer."""
    x, y = slot(tab, number)
    return tab.stroke((x, y), (to[0] - x, to[1] - y, 80), mouse=True, **{"end": None} | fields)


def test_a_drag_places_on_letting_go_and_shows_the_clear_first():
    tab = quick("BBB")
    for number in (1, 2):
        carry(tab, number, cell(tab, 2, 3 * number - 2), end="up")
    x, y = carry(tab, 3, cell(tab, 2, 7))
    assert (tab.state["chosen"], "main/clearing" in tab.layers) == (None, True)
    tab.point("up", x, y, mouse=True)
    assert (tab.state["pieces"], tab.state["score"]) == (3, 100)


@pytest.mark.parametrize("kind", KINDS)
def test_taps_in_the_tray_go_through_each_look_once(kind):
    tab, looks = quick(kind * 3), []
    for _ in range(len(ORIENTATIONS[kind]) + 1):
        looks.append(tab.layers["main/tray"]["draw"] if looks else None)
        tab.tap(*slot(tab, 2))
        assert tab.state["chosen"] is None
    tab.type("Digit2")
    assert tab.run.held.turns == 1 % len(ORIENTATIONS[kind])
    assert len({str(look) for look in looks[1:]}) == len(ORIENTATIONS[kind])


def test_a_new_hand_comes_unrotated():
    tab = quick("BBB")
    tab.tap(*slot(tab, 1))
    for number in (1, 2, 3):
        carry(tab, number, cell(tab, 3 * number - 2, 4), end="up")
    tab.run.tray = list("BBB")
    tab.type("Digit1")
    assert (tab.state["pieces"], tab.run.held.turns) == (3, 0)


@pytest.mark.parametrize(
    ("row", "outline"), [(4.2, (5, 3)), (3.8, (3, 3)), (-0.9, (0, 3)), (-1.2, None)]
)
def test_the_outline_snaps_to_the_nearest_free_place_within_a_cell(row, outline):
    tab = quick("BBB")
    carry(tab, 1, cell(tab, 4, 4), end="up")
    x, y = carry(tab, 2, cell(tab, row, 4))
    assert (corner(tab.state) if tab.state["cells"] else None) == outline
    assert ("main/frame" in tab.layers) == bool(outline)
    tab.point("up", x, y, mouse=True)
    assert tab.state["pieces"] == 1 + bool(outline)


@pytest.mark.parametrize("ends", ["off the board", "in the tray", "cancel", "blur", "resize"])
def test_a_drag_that_does_not_land_changes_nothing(ends):
    tab = quick("TXI")
    before, stored = tab.run.snapshot(), dict(tab.storage)
    x, y = tab.stroke(slot(tab, 1), (60, -250, 100), end=None)
    tab.tap(9, 9, id=1)
    if ends == "blur":
        tab.send("blur")
    elif ends == "resize":
        tab.send("resize", **PHONE | {"area": [0, 0, 844, 390]})
    x, y = {"off the board": (x, 5), "in the tray": slot(tab, 1)}.get(ends, (x, y))
    tab.point("cancel" if ends == "cancel" else "up", x, y)
    assert (tab.run.snapshot(), tab.state["cells"]) == (before, [])
    assert ends == "blur" or tab.storage == stored
    tab.type("Digit1")
    assert tab.run.held.turns == 0


SIZES = [(320, 490), (360, 600), (390, 664), (390, 844), (844, 390), (568, 320), (1440, 900)]


@pytest.mark.parametrize("mouse", [False, True], ids=["finger", "mouse"])
@pytest.mark.parametrize("size", SIZES)
def test_there_is_no_outline_anywhere_in_the_tray(size, mouse):
    tab = quick("BIX", PHONE | {"area": [0, 0, *size]})
    before = tab.run.snapshot()
    for left, top, width, height in tab.state["layout"]["tray"]:
        tab.point("down", left + width / 2, top + height / 2, mouse=mouse)
        tab.point("move", *cell(tab, 4, 4), mouse=mouse)
        assert tab.state["cells"]
        for down in range(1, int(height), 8):
            for x in left + 1, left + width / 2, left + width - 1:
                tab.point("move", x, top + down, mouse=mouse)
                assert "main/frame" not in tab.layers
        tab.point("move", left + 1, top + 1, mouse=mouse)
        tab.point("up", left + 1, top + 1, mouse=mouse)
    assert tab.run.snapshot() == before


@pytest.mark.parametrize("size", SIZES)
def test_a_slide_of_32_px_inside_the_tray_changes_nothing(size):
    tab = quick("BBB", PHONE | {"area": [0, 0, *size]})
    before = tab.run.snapshot()
    x, top, width, _ = tab.state["layout"]["tray"][1]
    tab.stroke((x + width / 2, top + 36), (0, -32, 100))
    assert tab.run.snapshot() == before


def test_a_drag_from_the_board_has_no_outline_in_the_tray_either():
    tab = quick("BBB")
    tab.type("Digit1")
    (x, y), tray_top = cell(tab, 8, 4), tab.state["layout"]["tray"][1][1]
    tab.stroke((x, y), (0, tray_top + 5 - y, 100))
    assert (tab.state["pieces"], corner(tab.state)) == (0, (4, 3))


@pytest.mark.parametrize("size", SIZES[:4])
def test_a_finger_has_half_a_cell_of_room_to_aim_at_each_row(size):
    tab = quick("BBB", PHONE | {"area": [0, 0, *size]})
    (x, _), layout, pixels = cell(tab, 0, 4), tab.state["layout"], Counter()
    tab.point("down", *slot(tab, 1))
    for y in range(int(layout["board"][1]), size[1]):
        tab.point("move", x, y)
        if (state := tab.run.state())["cells"]:
            pixels[corner(state)[0]] += 1
    assert min(pixels[row] for row in range(9)) >= layout["board"][2] / 9 / 2


def in_one_frame(tab, *events):
    """Each event is a phase of the mouse, and its place."""
    common = {"type": "pointer", "time": tab.now, "mouse": True}
    tab.step(*(common | {"phase": phase, "x": x, "y": y} for phase, (x, y) in events))


def test_a_drag_that_no_frame_showed_places_nothing():
    tab = quick("BBB")
    carry(tab, 1, cell(tab, 0, 1), end="up")
    to = cell(tab, 4, 4)
    in_one_frame(tab, ("down", slot(tab, 2)), ("move", to), ("up", to))
    assert (tab.state["pieces"], tab.state["cells"]) == (1, [])


@pytest.mark.parametrize(("column", "row_after"), [(4.6, "...###..."), (6, ".........")])
def test_a_move_while_letting_go_never_places_on_an_outline_that_was_not_shown(column, row_after):
    tab = quick("BBB")
    carry(tab, 1, cell(tab, 4, 4))
    in_one_frame(tab, ("move", cell(tab, 4, column)), ("up", cell(tab, 4, column)))
    assert tab.state["board"][4] == row_after


def test_a_rotation_that_was_not_shown_is_not_placed():
    tab = quick("TTT")
    x, y = carry(tab, 1, cell(tab, 4, 4))
    common = {"type": "pointer", "time": tab.now, "x": x, "y": y, "mouse": True}
    tab.step(common | {"phase": "down", "secondary": True}, common | {"phase": "up"})
    assert tab.state["pieces"] == 0


def rotations(tab):
    """Of the pieces in the tray, as they show."""
    return [tab.shell.screen.flow.session.view.tray.turns(number) for number in (1, 2, 3)]


def test_rotations_in_the_tray_survive_a_killed_tab_and_reach_other_tabs_and_devices():
    tab = quick("TJL")
    for number in (1, 3, 3):
        tab.tap(*slot(tab, number))
    second = Tab("doku/classic", storage=tab.storage, viewport=PHONE)
    tab.tap(*slot(tab, 3))
    second.hear_of_other_tabs()
    assert tab.reloaded(viewport=PHONE).layers["main/tray"] == tab.layers["main/tray"]
    other = Tab()
    other.set(quick=True)
    import_into(other, exported(tab))
    other.go("doku/classic")
    assert rotations(second) == rotations(other) == [1, 0, 3]


def test_undo_keeps_the_rotations_of_the_same_hand_and_of_no_other():
    tab = playing("doku/relaxed", {"quick": True})
    for number in (1, 2, 3):
        tab.tap(*slot(tab, number))
    rotated = rotations(tab)
    assert any(rotated)
    tab.type("Digit1 KeyF Enter KeyU")
    assert rotations(tab) == rotations(tab.reloaded()) == rotated
    tab.type("Digit1 KeyF Enter Digit2 KeyF Enter Digit3 KeyF Enter")
    assert (tab.state["pieces"], rotations(tab)) == (3, [0, 0, 0])
    for number in (1, 2, 3):
        tab.tap(*slot(tab, number))
    tab.type("KeyU")
    assert rotations(tab) == [0, 0, 0]


def test_a_tap_that_slips_upwards_rotates_the_piece_and_does_not_place_it():
    tab = quick("BBB")
    x, top, width, _ = tab.state["layout"]["tray"][1]
    tab.stroke((x + width / 2, top + 40), (0, -18, 40))
    tab.type("Digit2")
    assert (tab.state["pieces"], tab.run.held.turns) == (0, 1)


@pytest.mark.parametrize(
    ("turn", "fields"),
    [
        ("down", {"id": 1}),
        ("down", {"mouse": True, "secondary": True}),
        ("wheel", {"mouse": True, "secondary": True}),
    ],
)
def test_a_second_finger_a_right_click_or_the_wheel_rotates_it_on_the_way(turn, fields):
    tab = quick("BBB")
    x, y = carry(tab, 1, cell(tab, 4, 4))
    for _ in range(4 if turn == "wheel" else 1):  # one swipe of a touchpad
        tab.point(turn, 5, 5, **fields)
    assert tab.state["cells"] == [[3, 4], [4, 4], [5, 4]]
    tab.point("up", x, y, mouse=True)
    assert tab.state["board"][3:6] == ["....#...."] * 3


@pytest.mark.parametrize("size", [(320, 490), (390, 844), (844, 390), (568, 320)])
@pytest.mark.parametrize("kind", "BIX")
def test_a_finger_reaches_every_row_from_below_the_piece(kind, size):
    tab = quick(kind * 3, PHONE | {"area": [0, 0, *size]})
    (x, _), rows = cell(tab, 0, 4), set()
    tab.point("down", *slot(tab, 1))
    tab.point("move", *cell(tab, 4, 4))
    for y in range(size[1] - 12, 0, -8):
        tab.point("move", x, y)
        rows |= {corner(state)[0]} if (state := tab.run.state())["cells"] else set()
    assert rows == set(range(10 - ORIENTATIONS[kind][0].height))


def test_another_number_swaps_the_piece_in_hand_and_a_reload_has_chosen_nothing():
    tab = playing("doku/classic", {"quick": True})
    tab.type("Digit1 ArrowUp Digit3")
    tab.send("blur")
    again = tab.reloaded()
    assert (again.state["chosen"], again.state["cells"]) == (None, [])
    tab.type("Enter")
    assert [kind is None for kind in tab.state["tray"]] == [False, False, True]


def test_a_choice_made_in_standard_stays_final_in_quick():
    tab = dealt("BXI", viewport=PHONE)
    tab.type("Digit1 Escape")
    tab.click("controls", "quick")
    tab.click("play")
    carry(tab, 2, cell(tab, 4, 4), end="up")
    carry(tab, 1, (5, 5), end="up")
    tab.type("Digit3")
    assert (tab.state["chosen"], corner(tab.state), tab.state["pieces"]) == (1, (4, 3), 0)
    carry(tab, 1, cell(tab, 0, 1), end="up")
    assert tab.state["board"][0] == "###......"


def test_a_piece_in_hand_goes_back_on_a_switch_to_standard():
    tab = quick("BXI")
    tab.type("Digit1 Escape")
    tab.click("controls", "standard")
    tab.click("play")
    tab.type("Digit2")
    assert tab.state["chosen"] == 2


def test_a_hint_plans_the_whole_hand_whatever_is_in_hand():
    hints = []
    for keys in ("", "Digit1", "Digit2"):
        tab = playing("doku/classic", {"quick": True})
        tab.type(f"{keys} KeyH")
        tab.click("yes")
        hints.append(tab.page["lesson"])
    assert hints == [hints[0]] * 3
    assert hints[0].startswith("Play the")


def test_the_switch_is_on_both_cards_and_the_board_takes_the_buttons_room():
    tab = Tab("doku/classic", viewport=PHONE | {"area": [0, 0, 375, 553]})
    before = tab.state["layout"]["board"][2]
    assert tab.page["standard_is_on"] == "true"
    tab.click("controls", "quick")
    assert (tab.state["screen"], tab.page["quick_is_on"]) == ("start", "true")
    assert tab.state["layout"]["board"][2] > before
    tab.click("play")
    assert (tab.page["has_rotate_and_place"], tab.page["hint_in_bar"]) == (False, True)
    tab.click("pause")
    assert tab.page["quick_is_on"] == "true"
    assert "controls_note" not in Tab("drop/marathon").page


def test_enter_in_a_drag_places_on_the_outline_or_not_at_all():
    tab = quick("BBB", DESKTOP)
    tab.type("Digit1")
    x, y = tab.stroke(cell(tab, 4, 4), (0, -2000, 80), end=None, mouse=True)
    tab.type("Enter")
    assert tab.state["pieces"] == 0
    tab.point("move", *cell(tab, 1, 4), mouse=True)
    tab.type("Enter")
    tab.point("up", x, y, mouse=True)
    assert (tab.state["board"][1], tab.state["pieces"]) == ("...###...", 1)


def test_a_click_places_a_piece_that_a_key_picked():
    tab = quick("BBB", DESKTOP)
    tab.type("Digit2")
    tab.tap(*cell(tab, 4, 4), mouse=True)
    assert tab.state["board"][4] == "...###..."
