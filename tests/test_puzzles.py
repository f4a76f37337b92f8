"""What holds for the shipped puzzles of every game."""

import importlib
import json
import subprocess
import sys
from statistics import mean
from zlib import crc32

import pytest

from game.app import headless
from game.app.catalogue import GAMES
from tests.support.puzzler import shipped
from tools.paths import ROOT
from tools.puzzles.shipped import difficulty_of, grade_of, position_in

BY_PACK = shipped("doku") | shipped("drop")
GRADED = [(game, pack) for game in GAMES.values() for pack in game.packs[1:]]
# Players' progress holds the ids. Each line covers a pack's ids up to the one that it names. New
# puzzles add a line here, and no line ever changes.
CHECKSUMS = {
    "doku-basics-7": 3840279532,
    "doku-fit-16": 2456473913,
    "doku-room-16": 78404661,
    "doku-streak-16": 3470493792,
    "doku-sweep-16": 1038841248,
    "doku-double-16": 3837707034,
    "doku-team-16": 4056111154,
    "doku-order-16": 4129657107,
    "doku-cross-16": 833762047,
    "drop-basics-6": 2429961114,
    "drop-tucks-12": 3110099549,
    "drop-digging-12": 1388393978,
    "drop-combos-12": 1572750526,
    "drop-spin-doubles-14": 2348322017,
    "drop-spin-singles-12": 2970292089,
    "drop-spin-triples-12": 3927443757,
    "drop-all-clears-14": 3756996440,
    "doku-double-18": 166936598,
    "doku-order-17": 391307177,
}


@pytest.mark.parametrize(("game", "least"), [("doku", 120), ("drop", 80)])
def test_the_packs_list_the_puzzles(game, least):
    for pack in GAMES[game].packs:
        assert [it["id"] for it in BY_PACK[pack.id]] == pack.puzzle_ids
    assert sum(pack.size for pack in GAMES[game].packs[1:]) >= least


def test_each_id_keeps_its_position():
    def checksum(last_id):
        pack, _, last = last_id.rpartition("-")
        by_id = {it["id"]: it for it in BY_PACK[pack]}
        puzzles = (by_id[f"{pack}-{number}"] for number in range(1, int(last) + 1))
        positions = [[it[field] for field in ("id", "board", "queue", "goal")] for it in puzzles]
        return crc32(json.dumps(positions).encode())

    assert {last_id: checksum(last_id) for last_id in CHECKSUMS} == CHECKSUMS
    assert {f"{pack}-{len(puzzles)}" for pack, puzzles in BY_PACK.items()} <= set(CHECKSUMS)


@pytest.mark.parametrize("pack", BY_PACK)
def test_every_puzzle_is_solved_by_the_real_rules(pack):
    for puzzle in BY_PACK[pack]:
        solution = headless.play(puzzle | {"solve": True})["solution"]
        played = puzzle | {"moves" if puzzle["game"] == "doku" else "inputs": solution}
        assert headless.play(played)["finished"], puzzle["id"]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_tutorial_is_as_written_out_and_only_it_has_guides(game):
    tutorial, *others = (BY_PACK[pack.id] for pack in game.packs)
    written = importlib.import_module(f"tools.puzzles.{game.name}.basics").LESSONS
    assert tuple(position_in(game, it) for it in tutorial) == written
    assert all(0 < len(it["guide"]) <= 80 and it["grade"] == 1 for it in tutorial)
    assert not [it for pack in others for it in pack if "guide" in it]


@pytest.mark.parametrize(("game", "pack"), GRADED, ids=[pack.id for _, pack in GRADED])
def test_a_pack_opens_gently_climbs_and_is_as_hard_as_its_label(game, pack):
    grades = [it["grade"] for it in BY_PACK[pack.id]]
    assert grades == sorted(grades) and grades[0] <= 5 and grades[-1] >= grades[0] + 3
    assert pack.difficulty is difficulty_of(grades)
    # Measuring a puzzle finds all its solutions, which is too slow to do for every one.
    measure = importlib.import_module(f"tools.puzzles.{game.name}.difficulty").points
    points = [measure(position_in(game, it)) for it in BY_PACK[pack.id][::4]]
    assert points == sorted(points) and list(map(grade_of, points)) == grades[::4]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_packs_go_from_easy_to_hard(game):
    averages = [mean(it["grade"] for it in BY_PACK[pack.id]) for pack in game.packs]
    assert averages == sorted(averages)


def test_the_command_prints_them_all():
    printed = subprocess.check_output([sys.executable, "-m", "game", "puzzles"], cwd=ROOT)
    every = [puzzle for pack in BY_PACK.values() for puzzle in pack]
    assert list(map(json.loads, printed.splitlines())) == every
