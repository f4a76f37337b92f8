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
    """The lines at which the blurb says that it gets faster."""
    said = mode.blurb.removesuffix(". Last as long as you can.")
    if said == "It is at top speed from the start":
        return []
    if once := re.fullmatch(r"It reaches top speed at (\d+) lines", said):
        return [int(once[1])]
    when = r"(?:every ten lines|at (\d+) lines, then every ten)"
    first, top = re.fullmatch(rf"It gets faster {when}, up to level (\d+)", said).groups("10")
    return [
        at for at in LINES[int(first) :: 10] if drop_run(mode, lines=at).playfield.level <= int(top)
    ]


@pytest.mark.parametrize("mode", [MARATHON, *HEAD_STARTS], ids=lambda mode: mode.name)
def test_a_marathon_gets_faster_when_it_says_and_at_no_other_time(mode):
    times = [row_time(mode, lines) for lines in LINES]
    assert [at for at in LINES[1:] if times[at] != times[at - 1]] == promised_steps(mode)
    assert times == sorted(times, reverse=True)
    assert times[-1] == 0


def test_a_head_starts_card_has_its_own_blurb():
    assert Tab("drop/marathon-5").page["mode_blurb"].startswith("It gets faster at 50 lines")


def test_the_other_blurbs_give_their_modes_figures():
    races = {"sprint-20": 20, "sprint": 40, "sprint-100": 100, "dig-5": 5, "dig": 10, "dig-18": 18}
    for name, goal in races.items():
        mode = MODES[name]
        assert (mode.variant_label in mode.blurb, drop_run(mode).to_go) == (True, goal)
        assert mode.variant_label.startswith(f"{goal} ")
    assert ("A Sprint" in DAILY.blurb, drop_run(DAILY).to_go) == (True, 40)
    assert ("Two minutes" in BLITZ.blurb, BLITZ.rules.time_limit) == (True, 120_000)
    run = drop_run(PRACTICE)
    piece = run.playfield.piece
    run.wait(3_600_000)
    assert ("No gravity" in PRACTICE.blurb, run.playfield.piece) == (True, piece)
