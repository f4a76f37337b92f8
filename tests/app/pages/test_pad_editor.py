"""Arranging Block Drop's touch buttons, and where they then are in play."""

import json
import math
import random
from itertools import combinations

import pytest

from game.drop.settings import PADS
from game.kit.ui.geometry import Box
from tests.support.tab import Tab, middle, playing

SIZES = [(320, 490), (320, 568), (375, 553), (390, 844), (768, 1024), (568, 320), (667, 331)]
SIZES += [(844, 390), (1024, 768), (500, 490)]


def phone(width=390, height=844):
    return {"area": [0, 0, width, height], "ratio": 2, "touch": True}


def editor(*size, **options):
    return Tab("buttons/drop", viewport=phone(*size), **options)


def in_play(tab, *size, mode="marathon"):
    storage = {name: text for name, text in tab.storage.items() if name == "settings"}
    return playing(f"drop/{mode}", storage=storage, viewport=phone(*size))


def pads(tab):
    return {name: Box(*box) for name, box in tab.page["pads"].items()}


def drag(tab, name, right, down, **options):
    tab.stroke(pads(tab)[name].middle, (right, down, 24), **options)


def near(box):
    return pytest.approx(tuple(box), abs=1.01)


def distance(one, other):
    """Between their edges; below zero if they overlap."""
    across = max(one.x - other.right, other.x - one.right)
    down = max(one.y - other.bottom, other.y - one.bottom)
    return math.hypot(across, down) if min(across, down) > 0 else max(across, down)


def check(tab, width, height):
    page, layout, shown = tab.page, tab.shell.screen.flow.session.view.layout, pads(tab)
    pause, screen = Box(*page["pause_box"]), Box(0, 0, width, height)
    parts = [*shown.values(), pause, layout.board, layout.next, layout.hold, layout.stats]
    parts += [Box(*page["bar_box"])] * bool(page["has_undo"])
    assert all(screen.joined(it) == near(screen) for it in parts)
    assert [pair for pair in combinations(parts, 2) if distance(*pair) < -0.01] == []
    assert all(min(it.width, it.height) > 43.99 for it in (*shown.values(), pause))
    assert max(pause.width, pause.height) >= 2 * 44
    assert all(distance(it, pause) > 43.99 for it in (*shown.values(), layout.hold))
    assert layout.grid.cell >= 12
    # Six readouts in a row, or the score over a list.
    stats = layout.stats
    assert stats.width >= (6 * 46 if layout.shape == "row" else 95)
    assert stats.height >= (46 if layout.shape == "row" else 72)


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("hidden", [False, True])
def test_the_usual_layouts_have_room_for_everything(size, hidden):
    tab = editor(*size)
    if hidden:
        tab.click("hide")
    for mode in "marathon", "practice":
        play = in_play(tab, *size, mode=mode)
        assert list(pads(play)) == ([] if hidden else list(PADS))
        check(play, *size)


@pytest.mark.parametrize("seed", range(6))
def test_whatever_is_arranged_fits_every_screen_and_either_hand(seed):
    pick, tab = random.Random(seed), editor()
    for size in pick.choice(SIZES[:5]), pick.choice(SIZES[5:]):
        tab.send("resize", **phone(*size))
        for _ in range(20):
            name = pick.choice(PADS)
            drag(tab, name, pick.gauss(0, 200), pick.gauss(0, 200))
            tab.type(pick.choice(("ArrowLeft ", "ArrowUp ", "ArrowRight ", "ArrowDown ")) * 2)
            if pick.random() < 0.4:
                tab.click("pick", name)
            tab.click(pick.choice(("larger", "larger", "smaller")))
        assert pads(in_play(tab, *size)) == pads(tab)
    tab.set(left_handed=bool(seed % 2))
    play = in_play(tab, mode="practice")
    for size in SIZES:
        play.send("resize", **phone(*size))
        assert len(pads(play)) == len(PADS)
        check(play, *size)


@pytest.mark.parametrize("number", [1, 10**13, 1_999_999_999_999, 2_000_000_000_000])
def test_stored_nonsense_still_gives_a_layout(number):
    values = {f"drop_{shape}_{it}": number for shape in ("upright", "sideways") for it in PADS}
    storage = {"settings": json.dumps({"version": 1, "values": values})}
    for size in (320, 490), (844, 390):
        check(playing("drop/marathon", storage=dict(storage), viewport=phone(*size)), *size)


def test_a_button_goes_where_it_is_dragged_and_the_well_makes_room():
    tab = editor()
    before, well = pads(tab), tab.state["layout"]["board"]
    drag(tab, "hard", -100, -200)
    x, y, width, height = before.pop("hard")
    play = in_play(tab)
    assert pads(play) == {"hard": near((x - 100, y - 200, width, height))} | {
        name: near(box) for name, box in before.items()
    }
    assert play.state["layout"]["board"] == tab.state["layout"]["board"] != well


def test_a_button_dropped_on_another_changes_places_with_it():
    tab = editor()
    before = pads(tab)
    drag(tab, "hard", before["hold"].x - before["hard"].x + 9, 5)
    assert (pads(tab)["hard"], pads(tab)["hold"]) == (near(before["hold"]), near(before["hard"]))


def test_a_tap_moves_nothing_and_a_second_finger_does_not_end_a_drag():
    tab = editor()
    drag(tab, "hard", 4, 4)
    assert (tab.storage, tab.page["handles"]["hard"]["picked"]) == ({}, "true")
    x, y = tab.stroke(pads(tab)["cw"].middle, (0, -50, 16), end=None)
    tab.tap(*pads(tab)["left"].middle, id=1)
    tab.point("move", x, y - 50)
    assert pads(tab)["cw"].middle == near((x, y - 50))


def test_sizes_change_for_one_or_for_all_and_stop_at_44_px():
    tab = editor()
    before = pads(tab)
    tab.click("larger")
    assert all(box.height > before[name].height for name, box in pads(tab).items())
    tab.click("usual_places")
    tab.tap(*before["hard"].middle)
    for _ in range(9):
        tab.click("smaller")
    assert (pads(tab)["hard"][2:], pads(tab)["cw"]) == ((44, 44), near(before["cw"]))


@pytest.mark.parametrize("size", [(390, 844), (844, 390)], ids=str)
def test_keys_carry_a_button_to_the_far_side_and_resize_it(size):
    tab = editor(*size)
    height = pads(tab)["hard"].height
    tab.send("focus", zone="hard")
    assert "ArrowLeft" in tab.captured
    tab.type("ArrowLeft " * 40)
    tab.type("Equal", printed="=")
    assert pads(tab)["hard"].x == 8
    assert pads(tab)["hard"].height > height
    assert tab.asked("announce")[-1][0].startswith("Hard drop: ")


@pytest.mark.parametrize("size", [(320, 568), (390, 664), (390, 844), (412, 915)], ids=str)
def test_hiding_them_gives_a_larger_well(size):
    tab = editor(*size)
    usual = in_play(tab, *size).state["layout"]["board"]
    tab.click("hide")
    assert in_play(tab, *size).state["layout"]["board"][2] > 1.1 * usual[2]
    tab.click("hide")
    assert in_play(tab, *size).state["layout"]["board"] == usual


def test_upright_and_sideways_are_kept_and_reset_apart():
    tab, usual = editor(), pads(editor(844, 390))
    drag(tab, "hard", 0, -200)
    upright = pads(tab)
    tab.send("resize", **phone(844, 390))
    assert pads(tab) == usual
    tab.click("hide")
    assert (pads(in_play(tab, 844, 390)), pads(in_play(tab))) == ({}, upright)
    tab.click("usual_places")
    assert (pads(in_play(tab, 844, 390)), pads(in_play(tab))) == (usual, upright)


def test_left_handed_mirrors_a_layout_but_left_stays_left_of_right():
    tab = editor()
    drag(tab, "hard", 0, -200)
    x, y = pads(tab)["hard"].middle
    tab.set(left_handed=True)
    assert pads(tab)["hard"].middle == near((390 - x, y))
    assert 195 < pads(tab)["left"].x < pads(tab)["right"].x
    x, y = pads(tab)["left"].middle
    drag(tab, "left", 0, -100)
    assert pads(tab)["left"].middle == near((x, y - 100))


def test_a_layout_is_exported_and_is_stored_as_the_first_release_can_keep_it():
    tab, other = editor(), Tab("settings")
    drag(tab, "hard", 0, -200)
    arranged, item = pads(tab), json.loads(tab.storage["settings"])
    assert (item["version"], {type(it) for it in item["values"].values()}) == (1, {int})
    tab.go("settings")
    tab.click("export")
    text = tab.asked("download")[0][1]
    other.send("file", size=len(text), text=text)
    assert pads(in_play(other)) == arranged


def test_back_returns_to_the_paused_run_with_the_new_layout():
    tab = playing("drop/marathon", viewport=phone())
    tab.type("Space Escape")
    tab.go("buttons/drop")
    tab.stroke(middle(tab.state["layout"]["buttons"]["hard"]), (0, -200, 24))
    well = tab.state["layout"]["board"]
    tab.click("back")
    state = tab.state
    assert (state["screen"], state["pieces"], state["layout"]["board"]) == ("paused", 1, well)


def test_a_game_without_such_buttons_has_no_editor():
    assert "BlockDoku has no buttons to arrange" in Tab("buttons/doku").notices[0]
