"""The shipped puzzles, and the tool that makes them."""

from itertools import combinations

import pytest

from game.app import headless
from game.doku.packs import PACKS
from game.doku.rules.board import fits_somewhere, from_text
from game.doku.scenario import read_position
from game.kit.core.validation import Fields
from tests.support.puzzler import shipped
from tools.puzzles.doku import difficulty, packs
from tools.puzzles.doku.boards import alike
from tools.puzzles.doku.openers import OPENERS
from tools.puzzles.doku.recipes import RECIPES
from tools.puzzles.doku.trying import Attempt, sensible_results
from tools.puzzles.shipped import Made

BY_PACK = shipped("doku")
PUZZLES = [puzzle for pack in BY_PACK.values() for puzzle in pack]


def position_of(puzzle):
    return read_position(Fields(puzzle, "puzzle"))


def trickiness_of(position):
    results = sensible_results(Attempt(from_text(position.board), position.queue, "place"))
    assert sum(results.values()) == 1
    return Made(position, results[1]).trickiness


def test_no_score_can_be_bettered():
    scored = [it for it in PUZZLES if "score" in it["goal"]]
    assert scored
    for puzzle in scored:
        more = puzzle | {"goal": {"score": puzzle["goal"]["score"] + 1}, "solve": True}
        assert headless.play(more)["solution"] is None, puzzle["id"]


def test_the_tutorial_takes_a_move_a_board_until_its_last_two():
    lessons = BY_PACK[PACKS[0].id]
    solutions = [headless.play(it | {"solve": True})["solution"] for it in lessons]
    assert list(map(len, solutions)) == [1, 1, 1, 1, 1, 2, 2]
    [(room, moves)] = [
        it for it in zip(lessons, solutions, strict=True) if "room" in it[0]["guide"]
    ]
    boards = room["board"], headless.play(room | {"moves": moves[:1]})["board"]
    assert [fits_somewhere(from_text(rows), "X") for rows in boards] == [False, True]


@pytest.mark.parametrize("pack", RECIPES)
def test_every_solution_needs_the_pack_s_idea(pack):
    for puzzle in BY_PACK[pack][:2]:
        assert packs.solutions(RECIPES[pack], position_of(puzzle))


@pytest.mark.parametrize("pack", OPENERS)
def test_the_written_out_openers_come_first(pack):
    assert tuple(map(position_of, BY_PACK[pack][: len(OPENERS[pack])])) == OPENERS[pack]


def test_difficulty_counts_pieces_lines_cleared_room_and_wrong_turns():
    # The square has one place, and the long piece takes it from the square on half of all tries.
    assert difficulty.points(position_of(BY_PACK["doku-fit"][0])) == 2 + 1 / 2
    # Each move is forced, and they clear three lines among 18 gaps to make room for two pieces.
    assert difficulty.points(OPENERS["doku-order"][0]) == pytest.approx(3 + 3 * 18 / 40 + 2 / 2)


def test_no_two_boards_are_alike():
    """The first lesson is left out: the second repeats it on purpose, and adds a turn."""
    boards = {it["id"]: from_text(it["board"]) for it in PUZZLES[1:]}
    assert not [pair for pair in combinations(boards, 2) if alike(*map(boards.get, pair))]


def test_a_board_is_like_its_mirror_image_a_move_later():
    rows = BY_PACK["doku-fit"][0]["board"]
    assert alike(from_text(rows), from_text([row[::-1] for row in rows]) ^ 0b1111)


def test_the_same_pack_is_made_each_time(monkeypatch):
    monkeypatch.setitem(RECIPES, "doku-room", RECIPES["doku-room"]._replace(pairs="", triples="23"))
    [pack] = [pack for pack in PACKS if pack.id == "doku-room"]
    first, second = made = packs.make(pack, [])
    assert (trickiness_of(first), trickiness_of(second)) == (2, 3) and packs.make(pack, []) == made
    assert first not in packs.make(pack, [first])
