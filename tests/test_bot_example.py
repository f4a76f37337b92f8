"""docs/bots.md: its examples, and the promises in its tables."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from game.app import headless
from game.bots import new_run
from game.kit.core.chance import Chance

ROOT = Path(__file__).parent.parent
PAGE = (ROOT / "docs" / "bots.md").read_text(encoding="utf-8")
SCRIPTS = dict(re.findall(r"```python\n# (\S+)\n(.*?)```", PAGE, re.DOTALL))
SLOT = ["####......", "###...####", "####.#####"]


@pytest.fixture
def shell(tmp_path):
    """Runs a command beside the page's scripts, with nothing installed, and returns its lines."""
    for name, script in SCRIPTS.items():
        (tmp_path / name).write_text(script, encoding="utf-8")

    def shell(command):
        words = shlex.split(command.replace("python3", f"{Path(sys.executable).as_posix()} -S"))
        environment = os.environ | {"PYTHONPATH": str(ROOT)}
        return subprocess.check_output(words, cwd=tmp_path, env=environment, text=True).splitlines()

    return shell


def test_the_first_bot_is_twenty_lines_at_most_and_finishes_its_sprint(shell):
    assert len(SCRIPTS) == PAGE.count("```python") == 3
    assert len(SCRIPTS["tidy.py"].splitlines()) <= 20
    lines, link = shell("python3 tidy.py")
    state = headless.replay(link)
    assert lines == f"{state['lines']} lines"
    assert (state["finished"], state["standing"]) == (True, "program")


def test_the_second_finds_the_spin(shell):
    assert shell("python3 ahead.py") == ["4 rows of attack"]


def test_the_third_plays_a_round_against_ours_to_its_end(shell):
    [command] = re.findall(r"```sh\n(.*?)\n```", PAGE, re.DOTALL)
    command = command.replace("game tbp", "game tbp --repeatable")
    told, link, tidy, ours = shell(f"{command} --rounds 1 --think 0")
    assert told.startswith("Round 1 of 1: B wins after")
    assert tidy.startswith("A (Tidy): 0 wins") and ours.startswith("B (Blockyard): 1 win")
    assert headless.replay(link)["rounds"] == [0, 1]


@pytest.mark.parametrize(
    ("game", "mode"),
    [
        ("doku", None),
        ("doku", "daily"),
        ("drop", None),
        ("drop", "dig"),
        ("drop", "marathon-18"),
        ("drop", "marathon-19"),
    ],
)
@pytest.mark.parametrize(("seed", "tucks"), [(0, False), (1, False), (2, True)])
def test_a_placement_does_what_it_says_until_the_run_is_over(game, mode, seed, tucks):
    run, chance = new_run(game, mode, seed), Chance(seed)
    while placements := run.placements(tucks=tucks):
        before = run.state()
        most = max(placement.lines for placement in placements)
        greedy = [placement for placement in placements if placement.lines == most]
        placement = greedy[chance.below(len(greedy))]
        if game == "doku":
            assert placement.kind == before["tray"][placement.slot - 1]
        else:
            swapped = before["hold"] or before["next"][0]
            assert placement.kind == (swapped if placement.hold else before["kind"])
        assert list(placement.cells) == sorted(placement.cells)

        run.place(placement)
        after = run.state()
        assert after["board"] == list(placement.board)
        assert after["lines"] == before["lines"] + placement.lines
        assert after["pieces"] == before["pieces"] + 1
    assert run.state()["over"]
    assert headless.replay(run.link()).items() >= run.state().items()


def test_hold_is_not_offered_in_a_mode_without_it():
    assert not any(placement.hold for placement in new_run("drop", "trainer", 3).placements())


def test_tucks_and_spins_come_only_on_request():
    run = new_run("drop", "versus", board=SLOT, queue="TI")
    usual, every = run.placements(), run.placements(tucks=True)
    assert set(usual) - set(every) and {place._replace(spin="") for place in every} > set(usual)
    assert {place.spin for place in usual} == {""}
    [double] = [place for place in every if place.lines == 2]
    assert double.spin == "full" and double not in usual
    kind, cells, lines, board, hold, slot, spin = double
    assert double != (kind, cells, lines, board, hold, slot, "") and spin == "full"
    run.place(double)
    assert (run.state()["attack"], run.state()["board"]) == (4, ["####......"])


@pytest.mark.parametrize(("game", "mode"), [("doku", None), ("drop", None), ("drop", "versus")])
def test_a_copy_goes_on_apart_with_the_same_pieces(game, mode):
    run = new_run(game, mode, seed=3)
    run.place(run.placements()[0])
    before, twin, made = run.state(), run.copy(), []
    for _ in range(5):
        made.append(twin.placements()[0])
        twin.place(made[-1])
    assert run.state() == before
    for placement in made:
        run.place(placement)
    assert (run.state(), run.link()) == (twin.state(), twin.link())


def test_a_run_starts_from_a_position_as_a_scenario_does():
    position = {"board": SLOT, "queue": "TI", "hold": "O", "goal": {"lines": 2}}
    expected = headless.play({"game": "drop", **position})
    assert new_run("drop", **position).state().items() <= expected.items()
    placement = new_run("doku").placements()[0]
    assert new_run("doku", board=placement.board).state()["board"] == list(placement.board)


@pytest.mark.parametrize(
    ("game", "position", "cause"),
    [
        ("doku", {"hold": "T"}, '"position" has a wrong value: "hold"'),
        ("drop", {"board": ["#"]}, "board"),
        ("drop", {"queue": object()}, "queue"),
    ],
)
def test_a_bad_position_is_named(game, position, cause):
    with pytest.raises(ValueError, match=cause):
        new_run(game, **position)


def test_cells_are_named_as_in_a_state():
    doku, drop = new_run("doku").placements()[20], new_run("drop").placements()[5]
    assert {doku.board[row][column] for row, column in doku.cells} == {"#"}
    assert {drop.board[-1 - y][x] for x, y in drop.cells} == {"#"}


def test_a_placement_takes_400_ms():
    run = new_run("drop")
    run.place(run.placements()[-1])
    assert run.state()["time"] == 400


@pytest.mark.parametrize("game", ["doku", "drop"])
def test_a_placement_that_is_not_open_is_refused(game):
    run = new_run(game)
    stale = run.placements()[0]
    run.place(stale)
    before = run.state()
    for wrong in (stale, None, [1, 0, 0, 0]):
        with pytest.raises(ValueError, match="not one of the placements"):
            run.place(wrong)
    assert run.state() == before


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chess"], 'field "game"'),
        (["doku", "sprint"], 'field "mode"'),
        (["drop", None, "1"], "seed"),
    ],
)
def test_a_bad_argument_is_named(arguments, cause):
    with pytest.raises(ValueError, match=f"^The {cause} .*must be"):
        new_run(*arguments)
