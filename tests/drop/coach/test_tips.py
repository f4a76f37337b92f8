"""Each tip after a run, checked against what the player did in it."""

import pytest

from game.drop.coach.coach import DropCoach
from game.drop.modes import MARATHON, MODES, PRACTICE, TRAINER, VERSUS
from game.drop.rules.well import RIM, Well
from game.kit.coach import Debrief
from game.kit.core.replay import Replay
from game.kit.core.thinking import answer
from tests.drop.plain_rules import holes
from tests.support.drop_player import play_like_a_person, play_well
from tests.support.matches import lose_round, win_round
from tests.support.runs import drop_run
from tests.support.tab import playing

FILL = "Fill a whole row, with no gaps, to clear it."
FEWER_GAPS = "Good try! Next time, leave fewer gaps under your pieces."
STAY_LOW = "Good try! Next time, keep your blocks low and flat."
ATTACK = "Good try! Clear two or more rows at once to attack."
CLOSE = "That was close! You won a round."


def said_after(run):
    """Return the verdict, which always shows, and the tip, which gives way to praise."""
    run.record_elapsed_time()
    answer(DropCoach().debrief(Replay(run.start, run.moves), debrief := Debrief()))
    return debrief.verdict, debrief.tip


def top_out(run):
    while not run.over:
        run.send("hard")
    assert not run.finished
    return run


@pytest.mark.parametrize("mode", ["marathon", "sprint", "blitz", "practice", "versus"])
def test_with_no_row_cleared_the_verdict_is_to_fill_one(mode):
    run = top_out(drop_run(MODES[mode]))
    assert "".join(run.playfield.well.text()).count("#") == 4 * run.pieces
    assert said_after(run) == (FILL, "")


def test_only_a_stack_with_many_gaps_low_down_is_told_to_leave_fewer():
    seen = set()
    for seed in range(8):
        run = top_out(play_like_a_person(drop_run(MARATHON, seed), pieces=20))
        _, tip = said_after(run)
        assert tip == STAY_LOW or holes(Well.from_text(run.playfield.well.text()[-10:])) >= 4
        seen.add(tip)
    assert seen == {FEWER_GAPS, STAY_LOW}


def test_a_tower_with_no_gaps_is_told_to_stay_low():
    run = top_out(drop_run(well=Well.from_text(["IIII..IIII"]), queue="O" * 20))
    assert (run.lines, holes(run.playfield.well)) == (1, 0)
    assert run.playfield.well.height >= RIM
    assert said_after(run) == ("", STAY_LOW)


def test_the_gaps_in_garbage_are_not_blamed_on_the_player():
    garbage = Well.from_text(["####..####", *[".#########", "#########."] * 3])
    run = top_out(drop_run(well=garbage, queue="O" * 20))
    assert holes(run.playfield.well) >= 4
    assert said_after(run) == ("", STAY_LOW)


def test_a_run_that_was_not_lost_gets_no_tip():
    finished = play_like_a_person(drop_run(MODES["sprint-20"]))
    stopped = play_like_a_person(drop_run(PRACTICE), pieces=20)
    assert finished.finished and not stopped.over
    assert said_after(finished) == said_after(stopped) == ("", "")


def test_the_trainer_has_no_rows_to_fill():
    run = drop_run(TRAINER)
    run.send("hard")
    assert said_after(run) == ("", "")


@pytest.mark.parametrize(
    ("rounds", "tip"),
    [
        ((lose_round, lose_round), FEWER_GAPS),
        ((lose_round, win_round, lose_round), CLOSE),
        ((lose_round, win_round, win_round), ""),
    ],
)
def test_the_tip_after_a_match_follows_its_rounds(rounds, tip):
    """The only rows are cleared in the first round, and still count after the last."""
    tab = playing("drop/versus")
    tab.thinks = False
    play_well(tab, pieces=20)
    for end_round in rounds:
        end_round(tab)
    assert (tab.screen_name, tab.run.duel.won) == ("over", rounds.count(win_round))
    verdict, said = said_after(tab.run)
    assert said == tip
    assert verdict == ("In round 1, you covered a gap." if tip else "")


@pytest.mark.parametrize("rows", [1, 2, 3, 4])
def test_it_takes_two_rows_at_once_to_attack(rows):
    well = Well.from_text([*["#####.####"] * rows, "#########."])
    run = drop_run(VERSUS, well=well, queue="I")
    run.send("cw")
    run.send("hard")
    assert (run.lines, run.duel.attack > 0) == (rows, rows >= 2)


def test_only_a_player_who_never_attacked_is_told_how_to():
    tab = playing("drop/versus")
    tab.thinks = False
    while not tab.run.lines:
        play_well(tab, pieces=tab.run.pieces + 1)
    for _ in range(2):
        lose_round(tab)
    assert (tab.run.duel.attack, said_after(tab.run)) == (0, ("", ATTACK))
