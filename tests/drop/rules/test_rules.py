"""Clearing, scoring, Hold and the ends."""

import pytest

from game.app import headless
from game.drop.rules.well import Well
from tests.support.runs import drop_run

GAP = "#########."
I_DOWN_THE_GAP = "cw right right right right hard"
O_ASIDE = "left left left left hard"


def play(actions="", **scenario):
    inputs = [[0, action] for action in actions.split()]
    return headless.play({"game": "drop", "inputs": inputs} | scenario)


def test_rows_above_a_clear_come_down_as_they_are():
    board = [
        "#.#.......",
        "#########.",
        ".########.",
        "#########.",
    ]
    assert play(I_DOWN_THE_GAP, queue="I", board=board)["board"] == [
        "#.#......#",
        ".#########",
    ]


@pytest.mark.parametrize(("rows", "points"), [(1, 100), (2, 300), (3, 500), (4, 800)])
@pytest.mark.parametrize("level", [1, 7, 40])
def test_a_clear_pays_its_points_times_the_level(rows, points, level):
    in_the_gap = {"kind": "I", "turn": 1, "x": 9, "y": 0}
    state = play("hard", board=[GAP] * rows, piece=in_the_gap, lines=10 * (level - 1))
    assert state["score"] == points * level


def payments(queue, board):
    """What each piece pays at level 1 apart from its drop. An I goes down the gap, an O aside."""
    run, paid = drop_run(well=Well.from_text(board), queue=queue), []
    for kind in queue:
        *steering, _ = {"I": I_DOWN_THE_GAP, "O": O_ASIDE}[kind].split()
        for action in [*steering, *["soft"] * 20]:
            run.send(action)
        before = run.score
        run.send("hard")
        paid.append(run.score - before)
    return paid


def test_a_quad_after_a_quad_pays_1200_even_with_quiet_pieces_between():
    assert payments("IOI", [GAP] * 8) == [800, 0, 1200]


def test_a_lesser_clear_between_quads_breaks_the_chain():
    board = [GAP] * 5 + [".########."] * 3 + [GAP] * 4
    assert payments("III", board) == [800, 100 + 50, 800 + 100]


def test_a_quiet_piece_ends_a_combo():
    board = [".########."] * 3 + [GAP] + [".########."] * 3 + [GAP]
    assert payments("IOI", board) == [100, 0, 100]


def test_a_combo_is_multiplied_by_the_level_and_drops_are_not():
    board = ["####..####"] * 4
    state = play("soft hard hard", queue="OO", board=board, lines=20)
    assert state["score"] == 1 + 2 * 18 + 300 * 3 + 2 * 19 + (300 + 50) * 3


@pytest.mark.parametrize(("lines", "level"), [(0, 1), (9, 1), (10, 2), (199, 20), (5000, 501)])
def test_ten_lines_make_a_level_and_none_is_the_last(lines, level):
    state = play("hard", lines=lines)
    assert (state["level"], state["over"]) == (level, False)


def test_a_held_hard_drop_locks_one_piece():
    assert play("+hard", until=5000)["pieces"] == 1


def test_an_empty_hold_takes_the_next_piece():
    state = play("hold", queue="TIOSZJL")
    assert (state["hold"], state["kind"], state["next"]) == ("T", "I", "OSZJL")


def test_a_piece_comes_out_of_hold_like_a_new_one():
    state = play("cw left soft hold hard hold", queue="TIOSZJLT")
    assert (state["hold"], state["kind"], state["next"]) == ("O", "T", "SZJLT")
    assert state["cells"] == play(queue="T")["cells"]


def test_the_game_ends_when_a_piece_out_of_hold_has_no_room():
    # An O appears beside this tower, and an I in it.
    tower = {"board": ["...#......"] * 21, "queue": "OI"}
    assert not play(**tower)["over"]
    state = play("hold", **tower)
    assert (state["over"], state["pieces"]) == (True, 0)


def test_nothing_happens_after_the_end():
    assert play("hard " * 30 + "hold left cw", until=99_000) == play("hard " * 30)


@pytest.mark.parametrize(("lines", "over"), [(38, False), (39, True)])
def test_sprint_ends_at_forty_lines(lines, over):
    state = play(I_DOWN_THE_GAP, mode="sprint", queue="I", board=[GAP], lines=lines)
    assert (state["over"], state["finished"]) == (over, over)


def test_topping_out_does_not_finish_a_sprint():
    state = play("hard " * 30, mode="sprint")
    assert (state["over"], state["finished"]) == (True, False)
