"""What each mode's start card says, held to what its runs do."""

import re

import pytest

from game.drop.modes import BLITZ, DAILY, HEAD_STARTS, MARATHON, MODES, PRACTICE
from game.drop.rules.timers import ROW_MICROSECONDS
from tests.support.runs import drop_run
from tests.support.tab import Tab

LINES = range(300)


def row_time(mode, lines):
    run = drop_run(mode, lines=lines)
    field = run.playfield
    return 0 if field.has_instant_gravity else ROW_MICROSECONDS[field.level - 1]


def promised_steps(mode):
    """The first lines at which the blurb says that it gets faster."""
    said = str(mode.blurb)
    if said == "It starts at top speed.":
        return []
    if said == "It gets faster every 10 lines.":
        return list(range(10, 190, 10))
    return list(range(int(re.fullmatch(r"It gets faster after (\d+) lines.", said)[1]), 190, 10))


@pytest.mark.parametrize("mode", [MARATHON, *HEAD_STARTS], ids=lambda mode: mode.name)
def test_a_marathon_gets_faster_when_it_says_and_at_no_other_time(mode):
    times = [row_time(mode, lines) for lines in LINES]
    assert [at for at in LINES[1:] if times[at] != times[at - 1]] == promised_steps(mode)
    assert times == sorted(times, reverse=True)
    assert times[-1] == 0


def test_a_head_starts_card_has_its_own_blurb():
    assert Tab("drop/marathon-5").page["mode_blurb"] == "It gets faster after 50 lines."


def test_the_other_blurbs_give_their_modes_figures():
    races = {"sprint-20": 20, "sprint": 40, "sprint-100": 100, "dig-5": 5, "dig": 10, "dig-18": 18}
    for name, goal in races.items():
        mode = MODES[name]
        assert (f" {goal} " in str(mode.blurb), drop_run(mode).to_go) == (True, goal)
        assert str(mode.variant_label).startswith(f"{goal} ")
    assert ("40 lines" in str(DAILY.blurb), drop_run(DAILY).to_go) == (True, 40)
    assert ("2 minutes" in str(BLITZ.blurb), BLITZ.rules.time_limit) == (True, 120_000)
    run = drop_run(PRACTICE)
    piece = run.playfield.piece
    run.wait(3_600_000)
    assert ("do not fall" in str(PRACTICE.blurb), run.playfield.piece) == (True, piece)
