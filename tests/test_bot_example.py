"""docs/bots.md: its example, and the promises in its tables."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from game.bots import new_run
from game.kit.core.chance import Chance

ROOT = Path(__file__).parent.parent


def test_the_example_is_twenty_lines_at_most_and_finishes_its_sprint():
    page = (ROOT / "docs" / "bots.md").read_text(encoding="utf-8")
    [example] = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    assert len(example.splitlines()) <= 20
    printed = subprocess.check_output([sys.executable, "-S", "-c", example], cwd=ROOT, text=True)
    assert printed in {f"{lines} lines\n" for lines in range(40, 44)}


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
@pytest.mark.parametrize("seed", range(2))
def test_a_placement_does_what_it_says_until_the_run_is_over(game, mode, seed):
    run, chance = new_run(game, mode, seed), Chance(seed)
    while placements := run.placements():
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
    [(["chess"], "game"), (["doku", "sprint"], "mode"), (["drop", None, "1"], "seed")],
)
def test_a_bad_argument_is_named(arguments, cause):
    with pytest.raises(ValueError, match=f"^{cause} must be"):
        new_run(*arguments)
