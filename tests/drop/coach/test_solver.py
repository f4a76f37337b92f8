"""The solver against an exhaustive search, and its solutions in the real rules."""

import subprocess
import sys

import pytest

from game.app.headless import play, play_line
from game.drop.coach import solver
from game.drop.coach.coach import DropCoach
from game.drop.coach.tree import Problem
from game.drop.modes import GOALS
from game.drop.rules.handling import Handling
from game.drop.rules.moves import ACTIONS
from game.drop.rules.well import Well
from game.kit.core.chance import Chance
from game.kit.core.goal import Goal
from game.kit.core.thinking import UndecidedError, answer
from tests.drop.goal_cases import goal_case, quick_places
from tests.drop.plain_search import can_meet, run_from
from tools.paths import ROOT

DOUBLE = ["####......", "###...####", "####.#####"]
NICHE = ["##........", *["....######"] * 2, *["##..#####."] * 2]


def solution(**scenario):
    """It is checked to finish the scenario."""
    scenario = {"game": "drop", "inputs": []} | scenario
    found = play(scenario | {"solve": True})["solution"]
    if found is not None:
        assert play(scenario | {"inputs": scenario["inputs"] + found})["finished"]
    return found


@pytest.mark.parametrize("kind", GOALS)
def test_it_agrees_with_an_exhaustive_search(kind):
    chance, verdicts = Chance(5), set()
    for pieces in [1] * 8 + [2] * 14:
        board, queue, hold, goal = case = goal_case(chance, kind, pieces)
        expected = can_meet(goal, Well.from_text(board), queue, hold, quick_places)
        found = solution(board=board, queue=queue, hold=hold, goal=goal.as_scenario())
        assert (found is not None) == expected, case
        verdicts.add(expected)
    assert verdicts == {True, False}


@pytest.mark.parametrize(
    ("board", "queue"),
    [
        pytest.param(["###....###"], "IOOOOO", id="with pieces to spare"),
        pytest.param([], "OOOOO", id="from an empty well"),
        pytest.param(["##..######", "#....#####", "##..######"], "IO", id="joined by a clear"),
        pytest.param(["###....###", "#" * 10], "I", id="with a full row"),
        pytest.param(["########..", "." * 10, "########.."], "O", id="floating, in vain"),
    ],
)
def test_emptying_the_well(board, queue):
    expected = len(queue) > 2 or can_meet(Goal("empty"), Well.from_text(board), queue, "")
    assert (solution(board=board, queue=queue, goal={"empty": True}) is not None) == expected


def test_a_piece_that_cannot_appear_ends_the_run_though_the_held_one_could():
    scenario = {"board": ["...#......", "." * 10, *["#########."] * 20], "goal": {"lines": 4}}
    assert solution(**scenario, queue="IJ") is not None
    assert solution(**scenario, queue="JI") is None


@pytest.mark.parametrize("goal", [{"lines": 8}, {"spin": 2}])
def test_a_goal_that_takes_many_pieces(goal):
    assert solution(queue="LJOSZIT" * 4, goal=goal) is not None


def test_hold_is_once_a_piece():
    scenario = {"board": ["###....###"], "queue": "IO", "goal": {"empty": True}}
    assert solution(**scenario) == [[0, "hard"]]
    assert solution(**scenario, inputs=[[0, "hold"]]) is None


def test_hold_can_replace_a_piece_that_is_stuck_with_its_like():
    scenario = {
        "board": ["###....###", *["#.######.#"] * 6],
        "piece": {"kind": "I", "turn": 1, "x": 1, "y": 0},
        "goal": {"lines": 1},
    }
    assert solution(**scenario) is None
    assert solution(**scenario, hold="I")[0] == [0, "hold"]


def test_a_spin_that_has_been_made_needs_only_its_drop():
    inputs = [[0, "cw"], *[[0, "soft"]] * 20, [7, "cw"]]
    assert solution(board=DOUBLE, queue="T", goal={"spin": 2}, inputs=inputs) == [[7, "hard"]]


def test_a_run_that_is_over():
    scenario = {"board": ["###....###"], "goal": {"lines": 1}, "inputs": [[0, "hard"]]}
    assert solution(**scenario, queue="I") == []
    assert solution(**scenario, queue="O") is None


def test_lines_that_were_cleared_before_count():
    assert solution(board=["###....###"], queue="I", lines=4, goal={"lines": 5}) is not None
    assert solution(queue="O", lines=5, goal={"lines": 5}) is not None


@pytest.mark.parametrize("mode", ["marathon-19", "position"])
@pytest.mark.parametrize(
    "handling", [{}, {"soft": "instant", "repeat": "instant", "delay": 0, "slide_first": 1}]
)
def test_any_mode_handling_and_held_keys(mode, handling):
    inputs = [[0, "+left"], [0, "+right"]] + [[0, "+soft"]] * (not handling)
    found = solution(
        board=DOUBLE, queue="OT", goal={"spin": 2}, mode=mode, handling=handling, inputs=inputs
    )
    assert {action.lstrip("-") for _, action in found} <= set(ACTIONS)


def test_a_soft_drop_that_must_stop_short_goes_by_rows_if_it_is_instant():
    scenario = {"board": NICHE, "queue": "OII", "goal": {"lines": 2}}
    assert "down" not in {action for _, action in solution(**scenario)}
    assert "down" in {action for _, action in solution(**scenario, handling={"soft": "instant"})}


@pytest.mark.parametrize("guard", [300, 5000])
def test_a_hard_drop_waits_for_its_guard(guard):
    inputs = [*[[0, "right"]] * 4, *[[0, "soft"]] * 20, [500, "-soft"]]
    handling = {"guard": guard}
    found = solution(board=DOUBLE, queue="OT", goal={"spin": 2}, inputs=inputs, handling=handling)
    assert found[-1][0] == 500 + min(guard, 500)


def test_a_piece_whose_lock_timer_has_run_out_locks_where_it_touches_down():
    # It spends its restarts, and two turns lift it into the air, where the timer runs on.
    actions = ["right", *["soft"] * 20, "cw", "ccw", *["right", "left"] * 8]
    scenario = {"board": ["####......", "........##"], "queue": "II", "goal": {"lines": 1}}
    scenario["inputs"] = [[0, action] for action in actions]
    assert [499, "hold"] not in solution(**scenario, until=499)
    assert solution(**scenario, until=500)[0] == [500, "hold"]


def test_past_its_limit_it_says_that_it_does_not_know(monkeypatch):
    problem = Problem.of(run_from([], "SZSZSZSZSZ", Goal("empty")))
    with pytest.raises(UndecidedError, match=r"does not know.* 1,000 positions"):
        answer(solver.solve(problem, 1000))
    monkeypatch.setattr(solver.solve, "__defaults__", (10,))
    line = '{"game": "drop", "queue": "OOOOO", "goal": {"empty": true}, "solve": true}'
    assert "does not know" in play_line(line)["error"]


@pytest.mark.parametrize("handling", [Handling(), Handling(0, 0, 0, 50, 50, 1)])
def test_the_coach_gives_moves_to_watch_and_leaves_the_run_alone(handling):
    run = run_from(DOUBLE, "OT", Goal("spin", 2))
    run.set_handling(handling)
    run.send("+left")
    run.wait(900)
    before = run.snapshot(), list(run.moves)
    moves = answer(DropCoach().solve(run))
    assert (run.snapshot(), run.moves) == before
    run.record_elapsed_time()
    for move in moves:
        run.apply(move)
    assert run.finished
    assert all(30 <= move.amount <= 1000 for move in moves[1:])


def test_a_scenario_is_solved_without_the_interface():
    script = """
import sys
from game.app.headless import play
play({"game": "drop", "queue": "OOOOO", "goal": {"empty": True}, "solve": True})
print(*sys.modules)
"""
    modules = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert "game.drop.coach.solver" in modules
    assert "game.drop.ui" not in modules
