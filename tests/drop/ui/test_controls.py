import pytest

from game.drop.rules.pieces import Piece
from game.drop.rules.well import Well
from tests.support.tab import PHONE, middle, playing


@pytest.fixture
def tab():
    tab = playing("drop/marathon", viewport=PHONE)
    tab.run.playfield.piece = Piece.at("T", 0, 3, 19)
    return tab


def well(tab):
    return middle(tab.state["layout"]["board"])


def cells(tab, count):
    return count * tab.state["layout"]["board"][2] / 10


@pytest.mark.parametrize(
    ("code", "turn"),
    [("ArrowUp", 1), ("KeyX", 1), ("KeyZ", 3), ("ControlLeft", 3), ("KeyA", 2)],
)
def test_turning_keys_work_with_ctrl_down(tab, code, turn):
    tab.type(code, ctrl=True)
    assert tab.run.playfield.piece.turn == turn
    assert f"Ctrl+{code}" in tab.captured


def test_a_held_button_repeats_as_a_key_does(tab):
    tab.send("button", action="left", phase="down")
    tab.wait(166)
    assert tab.run.playfield.piece.left == 2
    tab.wait(34)
    assert tab.run.playfield.piece.left == 0


def test_a_direction_held_twice_slides_until_both_let_go(tab):
    tab.send("button", action="right", phase="down")
    tab.type("ArrowRight")
    tab.wait(400)
    assert tab.run.playfield.piece.left == 7


def test_losing_focus_pauses_and_releases_everything(tab):
    tab.key("ArrowLeft", True)
    tab.key("ArrowDown", True)
    tab.send("blur")
    paused = tab.state
    tab.wait(5000)
    assert paused["screen"] == "paused"
    assert tab.state == paused
    tab.click("play")
    tab.wait(2000)
    assert (tab.state["screen"], tab.state["cells"]) == ("playing", paused["cells"])


def test_a_tap_turns_clockwise(tab):
    tab.stroke(well(tab), (5, 5, 80))
    piece = tab.run.playfield.piece
    assert (piece.turn, piece.x) == (1, 3)


def test_a_sideways_drag_moves_a_cell_at_a_time_both_ways(tab):
    tab.stroke(well(tab), (cells(tab, 3.2), 0, 200), (cells(tab, -1.4), 0, 200))
    assert (tab.run.playfield.piece.left, tab.state["score"]) == (5, 0)


def test_a_slanting_drag_down_keeps_its_column(tab):
    tab.stroke(well(tab), (cells(tab, 2.5), cells(tab, 6.2), 900))
    assert (tab.run.playfield.piece.left, tab.state["score"], tab.state["pieces"]) == (3, 6, 0)


@pytest.mark.parametrize("hook", [-14, 0, 14])
def test_a_curling_flick_drops_straight(tab, hook):
    tab.stroke(well(tab), (hook, 4, 24), (3 * hook, 110, 64))
    assert tab.state["board"] == ["....#.....", "...###...."]


def test_slide_then_flick_is_one_stroke(tab):
    tab.stroke(well(tab), (cells(tab, -2.7), 6, 240), (-25, 120, 72))
    assert tab.state["board"] == ["..#.......", ".###......"]


def test_drag_down_then_sideways_is_one_stroke(tab):
    tab.stroke(well(tab), (0, cells(tab, 2.2), 400), (cells(tab, 2.3), 0, 300))
    assert (tab.run.playfield.piece.left, tab.state["score"]) == (5, 2)


def test_a_fast_drag_that_stops_before_lifting_is_no_flick(tab):
    x, y = tab.stroke(well(tab), (0, 120, 64), end=None)
    tab.wait(300)
    tab.point("up", x, y)
    assert tab.state["pieces"] == 0


def test_a_flick_up_holds(tab):
    tab.stroke(well(tab), (10, -90, 64))
    assert tab.state["hold"] == "T"


def test_a_drag_that_outlives_its_piece_leaves_the_next_alone(tab):
    x, y = tab.stroke(well(tab), (0, cells(tab, 20), 800), end=None)
    tab.wait(600)
    fresh = tab.state
    tab.now += 30
    tab.point("move", x, y + 100)
    tab.point("up", x, y + 100)
    assert fresh["pieces"] == tab.state["pieces"] == 1
    assert tab.state["cells"] == fresh["cells"]


def test_a_cancelled_flick_drops_nothing(tab):
    tab.stroke(well(tab), (0, 120, 64), end="cancel")
    assert tab.state["pieces"] == 0


def test_a_key_that_does_nothing_in_this_mode_leaves_held_keys_held(tab):
    tab.key("ArrowLeft", True)
    tab.type("KeyH KeyU")
    tab.wait(400)
    assert tab.run.playfield.piece.left == 0


@pytest.mark.parametrize("legs", [[(0, 250, 80)], [(0, 250, 320)], [(0, 34, 104), (0, 216, 96)]])
def test_a_flick_down_pays_what_the_button_pays(tab, legs):
    tab.stroke(well(tab), *legs)
    assert (tab.state["pieces"], tab.state["score"]) == (1, 38)


def test_a_fast_drag_down_lowers_the_piece_once_the_finger_stops(tab):
    tab.stroke(well(tab), (0, cells(tab, 5.5), 80), end=None)
    tab.wait(100)
    assert (tab.run.playfield.piece.bottom, tab.state["score"]) == (14, 5)


@pytest.mark.parametrize("thumb_lands", ["before", "during"])
def test_a_resting_thumb_leaves_another_fingers_drag_alone(tab, thumb_lands):
    if thumb_lands == "before":
        tab.point("down", *well(tab), id=5)
    x, y = tab.stroke(well(tab), (cells(tab, 1.1), 0, 100), end=None)
    if thumb_lands == "during":
        tab.point("down", *well(tab), id=5)
    tab.point("move", x + cells(tab, 2), y)
    tab.wait(500)
    tab.point("up", *well(tab), id=5)
    piece = tab.run.playfield.piece
    assert (piece.left, piece.turn) == (6, 0)


def test_a_tap_on_the_hold_box_holds(tab):
    x, y, width, height = tab.layers["main/hold"]["box"]
    tab.tap(x + width - 1, y + height / 2)
    assert (tab.state["hold"], tab.run.playfield.piece.turn) == ("T", 0)


@pytest.mark.parametrize("repeat", [0, 33])
@pytest.mark.parametrize(("slide_first", "column"), [(0, 4), (1, 0)])
def test_instant_soft_drop_goes_before_or_after_a_held_direction(slide_first, column, repeat):
    settings = {"soft_instant": True, "slide_first": slide_first, "repeat": repeat}
    tab = playing("drop/practice", settings)
    tab.key("ArrowLeft", True)
    tab.wait(400)
    field = tab.run.playfield
    field.well, field.dealer.queue = Well.from_text(["####..###."] * 3), "O" * 9
    tab.key("ArrowDown", True)
    tab.type("KeyC")
    tab.wait(200)
    assert (field.piece.left, field.piece.bottom) == (column, 3 if slide_first else 0)


def test_a_finger_taps_during_a_drag_only_if_it_landed_during_it(tab):
    tab.point("down", *well(tab), id=5)
    tab.stroke(well(tab), (cells(tab, 1.1), 0, 100), end=None)
    tab.point("up", *well(tab), id=5)
    assert tab.run.playfield.piece.turn == 0
    tab.tap(*well(tab), id=6)
    assert tab.run.playfield.piece.turn == 1
