"""What the coach says of a run that has a goal."""

import pytest

from game.drop.coach import solver
from game.drop.coach.coach import DropCoach
from game.drop.rules.pieces import Piece
from game.drop.ui.art import on_screen
from game.kit.coach import Debrief, Review
from game.kit.core.goal import Goal
from game.kit.core.replay import Replay
from game.kit.core.thinking import answer
from tests.drop.plain_search import run_from

DOUBLE = ["####......", "###...####", "####.#####"]
UNROOFED = DOUBLE[1:]
SPIN = Goal("spin", 2)


def hint(run):
    return answer(DropCoach().hint(run, None))


def looked_back_on(run):
    run.record_elapsed_time()
    replay, debrief, review = Replay(run.start, run.moves), Debrief(), Review()
    answer(DropCoach().debrief(replay, debrief))
    answer(DropCoach().review(replay, review))
    assert not debrief.findings and not debrief.tip
    return debrief.verdict, review.notes


def test_a_hint_shows_the_place_and_then_the_presses():
    where, how = hint(run_from(DOUBLE, "OT", SPIN))
    assert where.text == "Use Hold, then do a T-spin here. Press Hint again to see how."
    assert where.sketches[0].cells == on_screen(Piece.at("T", 2, 3, 0))
    route = "{cw}, {soft} until it lands, {cw}, {hard}"
    assert how.text == f"First press {{hold}}. Then, from the top, press {route}."
    assert how.then.text == f"From the top, press {route}."


def test_a_hint_goes_on_from_where_the_piece_is():
    run = run_from(DOUBLE, "T", SPIN)
    run.send("cw")
    assert hint(run)[1].text == "From here, press {soft} until it lands, {cw}, {hard}."


def test_a_hint_says_when_the_goal_is_out_of_reach():
    (advice,) = hint(run_from(UNROOFED, "T", SPIN))
    assert "cannot reach the goal" in advice.text
    assert "{undo}" in advice.text


def test_past_the_limit_nothing_is_claimed(monkeypatch):
    monkeypatch.setattr(solver.solve, "__defaults__", (3,))
    run = run_from(UNROOFED, "OT", SPIN)
    (advice,) = hint(run)
    assert "too many moves" in advice.text
    assert "{undo}" in advice.text
    run.send("hard")
    assert looked_back_on(run) == ("", {})


def test_an_overhang_that_the_goal_needs_is_no_blunder():
    run = run_from(UNROOFED, "OT", SPIN)
    for move in answer(DropCoach().solve(run)):
        run.apply(move)
    assert run.finished
    assert looked_back_on(run) == ("", {})


@pytest.mark.parametrize("played_on", [0, 1])
def test_the_piece_that_put_the_goal_out_of_reach_is_marked(played_on):
    run = run_from(DOUBLE, "OOT", SPIN)
    for action in ["right"] * 4 + ["hard"] * (2 + played_on):
        run.send(action)
    verdict, notes = looked_back_on(run)
    assert verdict == "Piece 2 made the goal impossible."
    assert {number: note.mark for number, note in notes.items()} == {1: "blunder"}
    assert notes[1].text.startswith("This piece made the goal impossible.")
