"""What holds for the shipped puzzles of every game."""

import json
import subprocess
import sys
from zlib import crc32

import pytest

from game.app import headless
from game.app.catalogue import GAMES
from tests.support.puzzler import shipped
from tools.paths import ROOT

BY_PACK = shipped("doku") | shipped("drop")
TUTORIALS = [game.packs[0].id for game in GAMES.values()]
# Players' progress holds the ids. A new pack adds a line here, and no line ever changes.
CHECKSUMS = {
    "doku-basics": 3840279532,
    "doku-fit": 2456473913,
    "doku-room": 78404661,
    "doku-streak": 3470493792,
    "doku-sweep": 1038841248,
    "doku-double": 3837707034,
    "doku-team": 4056111154,
    "doku-order": 4129657107,
    "doku-cross": 833762047,
    "drop-basics": 2429961114,
    "drop-tucks": 3110099549,
    "drop-digging": 1388393978,
    "drop-combos": 1572750526,
    "drop-spin-doubles": 2348322017,
    "drop-spin-singles": 2970292089,
    "drop-spin-triples": 3927443757,
    "drop-all-clears": 3756996440,
}


@pytest.mark.parametrize(("game", "least"), [("doku", 120), ("drop", 80)])
def test_the_packs_list_the_puzzles(game, least):
    for pack in GAMES[game].packs:
        assert [it["id"] for it in BY_PACK[pack.id]] == pack.puzzle_ids
    assert sum(pack.size for pack in GAMES[game].packs[1:]) >= least


def test_each_id_keeps_its_position():
    def checksum(puzzles):
        positions = [[it[field] for field in ("id", "board", "queue", "goal")] for it in puzzles]
        return crc32(json.dumps(positions).encode())

    assert {name: checksum(puzzles) for name, puzzles in BY_PACK.items()} == CHECKSUMS


@pytest.mark.parametrize("pack", BY_PACK)
def test_every_puzzle_is_solved_by_the_real_rules(pack):
    for puzzle in BY_PACK[pack]:
        solution = headless.play(puzzle | {"solve": True})["solution"]
        played = puzzle | {"moves" if puzzle["game"] == "doku" else "inputs": solution}
        assert headless.play(played)["finished"], puzzle["id"]


@pytest.mark.parametrize("pack", BY_PACK)
def test_a_tutorial_has_short_guides_and_any_other_pack_rises_in_grade(pack):
    grades = [it["grade"] for it in BY_PACK[pack]]
    if pack in TUTORIALS:
        assert all(0 < len(it["guide"]) <= 80 for it in BY_PACK[pack])
    else:
        assert grades == sorted(grades) and grades[0] < grades[-1]


def test_the_command_prints_them_all():
    printed = subprocess.check_output([sys.executable, "-m", "game", "puzzles"], cwd=ROOT)
    every = [puzzle for pack in BY_PACK.values() for puzzle in pack]
    assert list(map(json.loads, printed.splitlines())) == every
