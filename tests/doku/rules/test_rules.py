import pytest

from game.kit.core.validation import InputError
from tests.support.runs import doku_run

# Only a diagonal fits, and an N down the middle box completes row 4.
CROWDED = """
    .#.#.#.#.
    #.#.#.#.#
    .#.#.#.#.
    #.#.#.#.#
    ####.####
    #.#.#.#.#
    .#.#.#.#.
    #.#.#.#.#
    .#.#.#.#.
"""


def start(queue, top=""):
    """A run whose board begins with the rows drawn, and is empty below them."""
    rows = top.split()
    return doku_run(rows=rows + ["........."] * (9 - len(rows)), queue=queue)


def test_rows_columns_and_boxes_clear_at_once():
    run = start(
        "BOO",
        """
        ...######
        ###......
        ###......
        #........
        #........
        #........
        #........
        #........
        #.......#
        """,
    )
    run.place(1, 0, 0, 0)
    assert run.state()["board"] == ["........."] * 8 + ["........#"]
    assert (run.lines, run.streak, run.score) == (3, 1, 400)


def test_a_streak_adds_50_a_move_however_many_lines_and_lasts_across_hands():
    run = start(
        "BBBO",
        """
        ######...
        .........
        ...######
        ###...###
        .........
        .........
        .........
        ..#######
        ..#######
        """,
    )
    scores = []
    for move in (1, 0, 0, 6), (2, 0, 2, 0), (3, 0, 3, 3), (1, 0, 7, 0):
        run.place(*move)
        scores.append(run.score)
    assert scores == [100, 250, 450, 450 + 200 + 50 + 150]
    assert run.streak == 4


def test_slots_keep_their_numbers_until_all_three_are_placed():
    run = start("IOTSZJ")
    trays = []
    for move in (2, 0, 0, 0), (1, 0, 3, 0), (3, 0, 6, 0):
        run.place(*move)
        trays.append(run.state()["tray"])
    assert trays == [["I", None, "T"], [None, None, "T"], ["S", "Z", "J"]]


def test_a_choice_is_final():
    run = start("IOT")
    run.choose(2)
    with pytest.raises(InputError, match="Piece number 2 must be placed first"):
        run.choose(1)
    with pytest.raises(InputError, match="Piece number 2 must be placed first"):
        run.place(1, 0, 0, 0)
    run.place(2, 0, 0, 0)
    assert run.state()["chosen"] is None
    run.choose(1)
    assert run.state()["chosen"] == 1


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        ((1, 0, 0, 0), "taken"),
        ((1, 0, 5, 6), "leave the board"),
        ((1, 1, 6, 5), "leave the board"),
        ((1, 0, -1, 0), "row"),
        ((1, 0, 0, 9), "column"),
        ((4, 0, 5, 0), "slot"),
    ],
)
def test_a_refusal_changes_nothing(move, cause):
    run = start("IOT", "...#.....")
    run.choose(1)
    before = run.snapshot()
    with pytest.raises(InputError, match=cause):
        run.place(*move)
    assert (run.snapshot(), run.moves) == (before, [])


def test_a_dead_piece_cannot_be_chosen():
    run = start("INO", CROWDED)
    assert (run.dead, run.over) == ([1, 3], False)
    with pytest.raises(InputError, match="fits nowhere"):
        run.choose(1)


def test_a_clear_revives_a_dead_piece_before_the_end_is_tested():
    run = start("INO", CROWDED)
    run.place(2, 0, 3, 3)
    assert (run.lines, run.dead, run.over) == (1, [3], False)


def test_the_run_ends_when_all_that_are_left_are_dead_and_the_board_stays():
    run = start("INO", CROWDED)
    run.place(2, 0, 0, 0)
    assert (run.dead, run.over) == ([1, 3], True)
    assert run.state()["board"][:3] == ["##.#.#.#.", "###.#.#.#", ".###.#.#."]
    with pytest.raises(InputError, match="over"):
        run.place(1, 0, 0, 0)


def test_a_new_hand_is_judged_in_the_move_that_deals_it():
    run = start("NNNOOO", CROWDED)
    for move in (1, 0, 0, 0), (2, 1, 0, 6), (3, 0, 6, 6):
        run.place(*move)
    assert (run.tray, run.dead, run.over) == (["O", "O", "O"], [1, 2, 3], True)
