from typing import get_args

import pytest

from game.doku.entry import BlockDoku
from game.doku.modes import MODES
from game.doku.rules.pieces import KINDS, ORIENTATIONS
from game.doku.ui.input.controls import ActionName
from game.kit.controls import SHARED_ACTIONS
from game.kit.ui.geometry import Box
from tests.support.doku_screen import cell, dealt, slot
from tests.support.moves import corner
from tests.support.runs import doku_run
from tests.support.tab import PHONE, middle, playing, staged


def test_a_key_chooses_for_good_and_puts_the_piece_in_the_middle():
    tab = dealt("OXI")
    tab.type("Numpad2 Digit1")
    assert (tab.state["chosen"], corner(tab.state)) == (2, (3, 3))


def test_arrows_and_wasd_move_and_stop_at_the_edge():
    tab = dealt("XXX")
    tab.type("Digit1 KeyW KeyA ArrowLeft ArrowLeft ArrowLeft KeyS KeyS KeyD")
    assert corner(tab.state) == (4, 1)


def test_a_held_arrow_repeats():
    tab = dealt("XXX")
    tab.type("Digit1")
    tab.key("ArrowDown", True)
    tab.wait(200)
    assert corner(tab.state) == (4, 3)
    tab.wait(300)
    assert corner(tab.state) == (6, 3)


def test_a_refused_placement_changes_nothing():
    tab = dealt("XXX")
    tab.type("Digit1 Enter Digit2")
    before = tab.state
    tab.type("Space")
    assert tab.state == before


def test_ctrl_r_stays_the_browsers():
    tab = dealt("III")
    tab.type("Digit1")
    before = tab.state
    tab.type("KeyR", ctrl=True)
    tab.type("KeyR", system=True)
    assert tab.state == before
    assert "KeyR" in tab.captured
    assert "Ctrl+KeyR" not in tab.captured


def test_a_bare_touch_down_does_not_choose_but_a_tap_anywhere_in_the_slot_does():
    tab = dealt("XXX", viewport=PHONE)
    x, y, _, _ = tab.state["layout"]["tray"][1]
    tab.point("down", x + 1, y + 1)
    tab.point("move", x + 9, y + 1)
    assert tab.state["chosen"] is None
    tab.point("up", x + 9, y + 1)
    assert (tab.state["chosen"], corner(tab.state)) == (2, (3, 3))


def test_the_piece_follows_a_mouse_and_a_click_places_it():
    tab = dealt("XXX")
    tab.tap(*slot(tab, 1), mouse=True)
    tab.point("move", *cell(tab, 1, 6), mouse=True)
    assert corner(tab.state) == (0, 5)
    tab.tap(*cell(tab, 1, 6), mouse=True)
    assert tab.state["board"][1] == ".....###."


def test_a_dragged_piece_stays_parked_until_a_key_moves_it():
    tab = dealt("XXX")
    (x, y), (to_x, to_y) = slot(tab, 1), cell(tab, 1, 1)
    tab.stroke((x, y), (to_x - x, to_y - y, 100), mouse=True)
    tab.point("move", *cell(tab, 7, 7), mouse=True)
    assert (corner(tab.state), tab.state["pieces"]) == ((0, 0), 0)
    tab.type("ArrowDown")
    tab.point("move", *cell(tab, 7, 6), mouse=True)
    assert corner(tab.state) == (6, 5)


def test_a_click_places_a_parked_piece_where_it_hovers():
    tab = dealt("XXX")
    (x, y), (to_x, to_y) = slot(tab, 1), cell(tab, 1, 1)
    tab.stroke((x, y), (to_x - x, to_y - y, 100), mouse=True)
    tab.tap(*cell(tab, 7, 7), mouse=True)
    assert tab.state["board"][1] == "###......"


def test_a_later_drag_moves_the_piece_as_far_as_the_finger():
    tab = dealt("XXX", viewport=PHONE)
    tab.tap(*slot(tab, 1))
    size = tab.state["layout"]["board"][2] / 9
    tab.stroke(cell(tab, 8, 0), (2 * size, -size, 100))
    assert corner(tab.state) == (2, 5)


def test_a_tap_rotates_the_held_piece_and_elsewhere_does_nothing():
    tab = dealt("BBB", viewport=PHONE)
    tab.tap(*slot(tab, 1))
    tab.tap(*cell(tab, 0, 0))
    assert tab.state["cells"] == [[4, 3], [4, 4], [4, 5]]
    tab.tap(*cell(tab, 4, 4))
    assert tab.state["cells"] == [[3, 4], [4, 4], [5, 4]]


@pytest.mark.parametrize("size", [(320, 568), (390, 844), (844, 390), (568, 320)])
@pytest.mark.parametrize("kind", KINDS)
def test_a_finger_reaches_every_edge_and_corner_without_hiding_the_piece(kind, size):
    for orientation in ORIENTATIONS[kind]:
        tab = dealt(kind * 3, viewport=PHONE | {"area": [0, 0, *size]})
        tab.type("Digit1 " + "KeyR " * orientation.turns)
        left, top, side, _ = tab.state["layout"]["board"]
        last_row, last_column = 9 - orientation.height, 9 - orientation.width
        tab.point("down", *slot(tab, 1))
        for column in (0, 3, last_column):
            x, rows = left + (column + orientation.width / 2) * side / 9, set()
            for y in range(size[1] - 12, 0, -14):
                tab.point("move", x, y)
                row, at = corner(tab.run.state())
                assert at == column
                if row not in rows and row:
                    assert y >= top + (row + orientation.height) * side / 9 - 1 or row == last_row
                rows.add(row)
            assert rows == set(range(last_row + 1))


def glide(tab, start, end, ms=400):
    """A mouse on its way, with no button down."""
    steps = ms // 16
    for step in range(1, steps + 1):
        tab.now += 16
        x, y = (a + (b - a) * step / steps for a, b in zip(start, end, strict=True))
        tab.point("move", x, y, mouse=True)


@pytest.mark.parametrize(("aim", "waits"), [((4, 5), 200), ((7, 7), 200), ((1, 2), 0)])
def test_a_mouse_on_its_way_to_a_button_leaves_the_piece_where_it_stopped(aim, waits):
    tab = dealt("XXX")
    tab.tap(*slot(tab, 1), mouse=True)
    glide(tab, slot(tab, 1), cell(tab, *aim))
    tab.wait(waits)
    glide(tab, cell(tab, *aim), middle(tab.page["pad_box"]))
    assert corner(tab.state) == (aim[0] - 1, aim[1] - 1)


def test_a_mouse_that_only_crosses_the_board_leaves_the_piece_where_keys_put_it():
    tab = dealt("XXX")
    tab.tap(*slot(tab, 2), mouse=True)
    tab.type("ArrowUp")
    glide(tab, slot(tab, 2), middle(tab.page["pad_box"]))
    assert corner(tab.state) == (2, 3)


def test_the_tremor_of_a_click_does_not_move_a_piece_that_keys_have_steered():
    tab = dealt("XXX")
    tab.type("Digit1")
    x, y = cell(tab, 7, 7)
    glide(tab, (x - 99, y), (x, y))
    tab.type("ArrowUp ArrowUp")
    outline = tab.state["cells"]
    tab.point("move", x + 4, y - 3, mouse=True)
    tab.tap(x + 4, y - 3, mouse=True)
    rows = tab.state["board"]
    assert [[r, c] for r in range(9) for c in range(9) if rows[r][c] == "#"] == outline


def test_a_resting_thumb_neither_blocks_a_drag_nor_rotates_the_piece():
    tab = dealt("BBB", viewport=PHONE)
    tab.tap(*slot(tab, 1))
    size = tab.state["layout"]["board"][2] / 9
    tab.point("down", *cell(tab, 4, 4), id=7)
    x, y = tab.stroke(cell(tab, 8, 0), (size, 0, 100), end=None)
    tab.tap(*cell(tab, 0, 0), id=8)
    tab.point("up", x, y - size)
    tab.point("up", *cell(tab, 3, 4), id=7)
    assert tab.state["cells"] == [[3, 4], [3, 5], [3, 6]]


@pytest.mark.parametrize("size", [(390, 844), (320, 490), (568, 320), (1440, 900)])
@pytest.mark.parametrize("mode", ["classic", "relaxed"])
def test_a_first_hint_never_covers_a_block_the_piece_or_its_preview(mode, size):
    run = doku_run(
        MODES[mode], rows=["########."] * 2 + ["#.#######"] * 3 + ["." * 9] * 4, queue="BBB"
    )
    tab = staged(f"doku/{mode}", run, viewport={"area": [0, 0, *size]})
    tab.type("Digit1")
    for _ in range(45):
        tab.type("KeyF")
        hint = Box(*tab.page["lesson_box"])
        shown = [it["box"] for name, it in tab.layers.items() if name[5:] in ("frame", "price")]
        shown += [drawn[4:8] for drawn in tab.layers.get("main/clearing", {}).get("draw", [])]
        assert shown
        assert not any(hint.meets(Box(*box)) for box in shown)
        assert not hint.meets(Box(*cell(tab, 1, 4), 1, 1))


def test_in_relaxed_a_piece_swapped_in_by_a_click_follows_the_mouse():
    tab = playing("doku/relaxed")
    tab.run.tray = ["X"] * 3
    tab.stroke(slot(tab, 1), (-400, 0, 100), mouse=True)
    tab.tap(*slot(tab, 2), mouse=True)
    tab.point("move", *cell(tab, 7, 7), mouse=True)
    assert (tab.state["chosen"], corner(tab.state)) == (2, (6, 6))


def test_a_thumb_that_rolls_does_not_keep_the_drag_from_the_finger():
    tab = dealt("BBB", viewport=PHONE)
    tab.tap(*slot(tab, 1))
    size = tab.state["layout"]["board"][2] / 9
    x, y = tab.stroke(cell(tab, 8, 8), (11, 0, 800), end=None, id=7)
    at_x, at_y = tab.stroke(cell(tab, 8, 0), (0, -2 * size, 100), end=None)
    assert corner(tab.state) == (2, 3)
    tab.point("move", x - 11, y, id=7)
    tab.point("up", at_x, at_y - size)
    assert corner(tab.state) == (1, 3)


@pytest.mark.parametrize("by", ["keys", "finger", "mouse"])
def test_a_chosen_piece_keeps_its_rotation_and_place_when_the_tab_is_killed(by):
    tab = dealt("TJL")
    tab.type("Digit2")
    as_chosen = tab.state["cells"]
    tab.type("KeyR")
    assert tab.reloaded().state["cells"] == tab.state["cells"] != as_chosen
    rotated = tab.state["cells"]
    if by == "keys":
        tab.type("ArrowUp ArrowLeft")
    elif by == "finger":
        tab.stroke(cell(tab, 4, 4), (-150, -150, 100))
    else:
        tab.point("move", *cell(tab, 1, 1), mouse=True)
    assert tab.reloaded().state["cells"] == tab.state["cells"] != rotated


def test_the_controls_know_every_action_that_the_game_lists():
    own = [action.name for action in BlockDoku.actions if action not in SHARED_ACTIONS]
    assert sorted(own) == sorted(get_args(ActionName))
