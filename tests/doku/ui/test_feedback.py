import pytest

from tests.support.devices import finish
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
    tab.wait(1)  # words start in the frame after their move
    over_the_board = [layer for name, layer in tab.layers.items() if name != "main/tray"]
    return [drawn[4] for layer in over_the_board for drawn in layer["draw"] if drawn[0] == "text"]


def test_a_clear_is_previewed_with_its_price_and_spoken():
    tab = nearly_cleared()
    assert texts(tab) == ["+100"]
    assert heard(tab) == "Fits, and clears row 1 for 100 points. Covers row 1, column 7 to 9."
    tab.type("ArrowLeft")
    assert texts(tab) == []
    assert heard(tab).startswith("Blocked at row 1, column 6.")


def test_a_streak_is_called_out_and_sounds_higher():
    tab, pitches = nearly_cleared(), []
    for keys in ("Enter", "Digit2 ArrowUp ArrowRight ArrowRight ArrowRight Enter"):
        tab.effects.clear()
        tab.type(keys)
        pitches.append(tab.tones[-1][1])
    assert pitches[1] > pitches[0]
    assert {"+150", "Streak 2"} <= set(texts(tab))
    assert "Cleared row 4 for 150 points. Streak 2. Score 250." in heard(tab)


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
    tab.wait(1)
    moving = {name: layer["motion"][3] for name, layer in tab.layers.items() if "motion" in layer}
    assert set(moving) == {"main/lines", "main/callout"}
    assert {tuple(frame[2:]) for frames in moving.values() for frame in frames} == {(0, 1, 0)}
    tab.wait(100)
    assert "layers" not in tab.frame


def test_at_rest_no_frame_is_asked_for():
    tab = nearly_cleared()
    tab.type("Enter")
    tab.wait(1300)
    assert tab.frame == {}


def clear(rows, streak=0, **options):
    """The tab just after the 3-bar has gone into the top right corner."""
    run = doku_run(rows=rows, queue="BBB")
    run.streak = streak
    tab = staged("doku/classic", run, **options)
    tab.type("Digit1 " + "ArrowUp " * 4 + "ArrowRight " * 3)
    tab.effects.clear()
    tab.type("Enter")
    tab.wait(1)
    return tab


DOUBLE = ["######...", "......###", "......###", *NEARLY[3:]]


def test_picture_pitch_and_vibration_grow_with_the_lines_and_with_the_streak():
    def size(tab):
        sparks, points = tab.layers["main/burst"]["draw"], tab.layers["main/callout"]["draw"][0]
        return len(sparks), points[-1], tab.tones[-1][1], tab.asked("vibrate")[0][0]

    for growing in (
        [clear(NEARLY), clear(DOUBLE), clear(DOUBLE, streak=1)],
        [clear(NEARLY, streak=streak) for streak in range(4)],
    ):
        for figures in zip(*map(size, growing), strict=True):
            assert list(figures) == sorted(set(figures))


def test_the_next_move_does_not_wait_and_taking_a_piece_ends_the_callout():
    tab = clear(NEARLY)
    tab.type("Digit2")
    assert "main/callout" not in tab.layers
    tab.type("Enter")
    assert tab.state["pieces"] == 2


def test_a_streak_shows_while_it_lives_and_its_end_is_told():
    def marks(tab):
        streak = next(it for it in tab.page["stats"] if it["id"] == "streak")
        return streak["tone"], tab.layers["main/board"]["draw"][-1][1]

    tab = clear(NEARLY, streak=2)
    tab.wait(2000)
    assert marks(tab) == ("hot", "rose")
    tab.type("Digit2 Enter")
    assert marks(tab)[0] is None
    assert marks(tab)[1] != "rose"
    assert {"Streak over", "3 in a row"} <= set(texts(tab))
    assert "Streak over." in heard(tab)


@pytest.mark.parametrize("calm", [False, True])
def test_an_emptied_board_and_a_new_best_are_called_out_with_any_motion(calm):
    earlier = clear(NEARLY)
    finish(earlier)
    run = doku_run(rows=["######..."] + ["." * 9] * 8, queue="BBB")
    run.score = earlier.state["best"]
    tab = staged("doku/classic", run, earlier.storage, viewport=DESKTOP | {"calm": calm})
    assert tab.page["stats"][-1]["tone"] is None
    tab.type("Digit1 " + "ArrowUp " * 4 + "ArrowRight " * 3 + "Enter")
    assert {"New best", "Board cleared", "+100"} <= set(texts(tab))
    assert (tab.page["stats"][-1]["tone"], "main/cheer" in tab.layers) == ("hot", not calm)
    assert "Board cleared." in heard(tab)
