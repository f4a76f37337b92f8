from tests.support.runs import doku_run
from tests.support.tab import DESKTOP, staged

NEARLY = ["######...", "." * 9, "." * 9] * 3


def nearly_cleared(**options):
    tab = staged("doku/classic", doku_run(rows=NEARLY, queue="BBB"), **options)
    tab.type("Digit1 " + "ArrowUp " * 4 + "ArrowRight " * 3)
    return tab


def heard(tab):
    return tab.asked("announce")[-1][0]


def texts(tab):
    over_the_board = [layer for name, layer in tab.layers.items() if name != "main/tray"]
    return [drawn[4] for layer in over_the_board for drawn in layer["draw"] if drawn[0] == "text"]


def test_a_clear_is_previewed_with_its_price_and_spoken():
    tab = nearly_cleared()
    assert texts(tab) == ["+100"]
    assert heard(tab) == "Fits, and clears row 1 for 100. Covers row 1, column 7 to 9."
    tab.type("ArrowLeft")
    assert texts(tab) == []
    assert heard(tab).startswith("Blocked at row 1, column 6.")


def test_a_streak_is_called_out_and_sounds_higher():
    tab, pitches = nearly_cleared(), []
    for keys in ("Enter", "Digit2 ArrowUp ArrowRight ArrowRight ArrowRight Enter"):
        tab.effects.clear()
        tab.type(keys)
        pitches.append(tab.asked("tone")[-1][1])
    assert pitches[1] > pitches[0]
    assert {"+150", "Streak 2"} <= set(texts(tab))
    assert "Cleared row 4 for 150. Streak 2. Score 250." in heard(tab)


def test_one_key_reads_by_row_then_column_then_box():
    tab = nearly_cleared()
    for start in (
        "Row 1: free 7 to 9. Row 2: empty.",
        "Column 1: free 2, 3, 5, 6, 8, 9.",
        "Box 1: free 4 to 9.",
    ):
        tab.type("KeyB")
        assert heard(tab).startswith(start)


def test_one_key_steps_through_every_place_the_piece_fits():
    tab, places = nearly_cleared(), []
    while not places or places[-1] not in places[:-1]:
        tab.type("KeyF")
        assert heard(tab).startswith("Fits")
        places.append(tab.state["cells"])
    assert len(places) - 1 == (3 + 6 * 7) + 3 * 7


def test_with_reduced_motion_nothing_moves_or_scales():
    tab = nearly_cleared(viewport=DESKTOP | {"calm": True})
    tab.type("Enter")
    moving = {name: layer["motion"][3] for name, layer in tab.layers.items() if "motion" in layer}
    assert set(moving) == {"main/lines", "main/sweep", "main/points"}
    assert {(down, scale) for frames in moving.values() for _, _, down, scale in frames} == {(0, 1)}
    tab.wait(100)
    assert "layers" not in tab.frame


def test_at_rest_no_frame_is_asked_for():
    tab = nearly_cleared()
    tab.type("Enter")
    tab.wait(1200)
    assert tab.frame == {}
