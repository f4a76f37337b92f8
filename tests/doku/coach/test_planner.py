import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.doku.coach.planner import plan, play
from game.doku.coach.styles import STYLES
from game.doku.modes import CLASSIC, DAILY
from game.doku.rules.board import from_text
from game.kit.core.thinking import answer
from tests.support.brute_force import boards, follow, hands, most_placed, whole_hands
from tests.support.runs import doku_run

PAR_OF_SEED_1 = 6650


def check_plan(board, hand, style, first=None):
    steps = answer(plan(board, hand, 0, style, first=first))
    follow(board, steps)
    kinds = [step.kind for step in steps]
    assert len(steps) == most_placed(board, hand, first)
    assert all(kinds.count(kind) <= hand.count(kind) for kind in kinds)
    assert not (first and steps) or kinds[0] == first


@given(boards(35, 58), hands | whole_hands, st.sampled_from(list(STYLES)), st.booleans())
def test_a_plan_is_legal_and_places_all_that_can_be_placed(board, hand, style, chosen):
    check_plan(board, hand, style, first=hand[-1] if chosen else None)


@settings(max_examples=100)
@given(boards(38, 55), whole_hands, st.booleans())
def test_the_solver_rescues_a_beam_that_is_too_narrow(board, hand, chosen):
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(STYLES, "narrow", STYLES["score"]._replace(looks=1, studies=1))
        check_plan(board, hand, "narrow", first=hand[-1] if chosen else None)


def test_the_last_hand_takes_every_point():
    board = from_text(["######...", *["." * 9] * 3, "######...", *["." * 9] * 3, "######..."])
    assert follow(board, answer(plan(board, "BBB", 0, "score", hands_left=1))) == set()


def test_par_is_pinned():
    """Players compare pars, so a change to the planner must be made on purpose."""
    run = doku_run(DAILY, 1)
    progress = [0, *play(run, "score"), 1]
    assert (run.score, run.finished) == (PAR_OF_SEED_1, True)
    assert progress == sorted(progress)


def test_play_stops_after_so_many_hands_and_keeps_a_choice():
    run = doku_run(CLASSIC, 2, queue="TXT")
    run.choose(3)
    answer(play(run, "safety", hands=4))
    assert (run.pieces, run.over) == (12, False)
    assert run.moves[0].code // 4 + 1 == 3


def test_play_stops_when_the_run_is_lost():
    run = doku_run(rows=["#.#.#.#.#", ".#.#.#.#."] * 4 + ["#.#.#.#.#"], queue="ONX")
    answer(play(run, "safety"))
    assert (run.pieces, run.over) == (1, True)
