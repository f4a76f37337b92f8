"""The shipped puzzles, and the tool that makes them."""

import re
from itertools import combinations

import pytest

from game.app import headless
from game.app.catalogue import GAMES
from game.drop.packs import PACKS
from tests.support.puzzler import shipped
from tools.puzzles.drop import difficulty, packs
from tools.puzzles.drop.likeness import Likeness
from tools.puzzles.drop.recipes import RECIPES, Rung
from tools.puzzles.drop.study import Study
from tools.puzzles.shipped import position_in

BY_PACK = shipped("drop")


def position_of(puzzle):
    return position_in(GAMES["drop"], puzzle)


@pytest.mark.parametrize("pack", RECIPES)
def test_every_solution_needs_the_pack_s_idea(pack):
    for puzzle in BY_PACK[pack][::4]:
        study = Study(position_of(puzzle))
        assert study.solutions() and all(map(RECIPES[pack].teaches, study.solutions()))


def test_difficulty_counts_hold_tucks_and_t_spins():
    lessons = map(position_of, BY_PACK[PACKS[0].id])
    assert list(map(difficulty.points, lessons)) == [1, 1, 1.5, 1, 1.5, 3.5]
    assert difficulty.points(position_of(BY_PACK["drop-spin-triples"][0])) == 4.5


def test_a_lesson_that_names_the_hard_drop_is_solved_by_doing_as_it_says():
    times = {"": 1, " twice": 2, " 3 times": 3, " until it lands": 20}
    lessons = [puzzle for puzzle in BY_PACK[PACKS[0].id] if "{hard}" in puzzle["guide"]]
    assert len(lessons) == 4
    for lesson in lessons:
        steps = re.findall(rf"{{(\w+)}}({'|'.join(reversed(times))})", lesson["guide"])
        inputs = [[0, action] for action, often in steps for _ in range(times[often])]
        assert headless.play(lesson | {"inputs": inputs})["finished"], lesson["guide"]


def test_no_two_are_alike():
    """Each is compared with those that were made before it, as the tool does."""
    looks = {
        puzzle["id"]: Likeness.of(position_of(puzzle))
        for pack in (PACKS[0].id, *RECIPES)
        for puzzle in sorted(BY_PACK[pack], key=lambda it: int(it["id"].rpartition("-")[2]))
    }
    assert not [(a, b) for a, b in combinations(looks, 2) if looks[b].resembles(looks[a])]


def test_a_puzzle_is_like_its_mirror_image():
    position = position_of(BY_PACK["drop-digging"][3])
    mirrored = position._replace(board=tuple(row[::-1] for row in position.board))
    assert Likeness.of(position).resembles(Likeness.of(mirrored))


def test_the_same_pack_is_made_each_time(monkeypatch):
    [pack] = [pack for pack in PACKS if pack.id == "drop-digging"]
    monkeypatch.setitem(RECIPES, pack.id, RECIPES[pack.id]._replace(rungs=[Rung(2, 1)]))
    assert packs.make(pack, [])[0] == position_of(BY_PACK[pack.id][0])
