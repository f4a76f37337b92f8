from itertools import product

from hypothesis import given, settings

from game.app.headless import play_line
from game.doku.coach.risk import HANDS, risk
from game.doku.rules.board import WHOLE
from game.doku.rules.pieces import KINDS
from game.doku.rules.solver import placeable
from game.kit.core.thinking import answer
from tests.support.brute_force import boards, placeable_hands

ORDERED_HANDS = ["".join(sorted(hand)) for hand in product(KINDS, repeat=3)]


def count_all_but(good_hands):
    return sum(hand not in good_hands for hand in ORDERED_HANDS)


@settings(max_examples=5)
@given(boards(55, 58))
def test_it_agrees_with_brute_force(board):
    assert answer(risk(board)) == count_all_but(placeable_hands(board))


@settings(max_examples=15)
@given(boards(22, 50))
def test_it_agrees_with_the_solver_on_boards_too_open_for_brute_force(board):
    good_hands = {hand for hand in set(ORDERED_HANDS) if placeable(board, hand)}
    assert answer(risk(board)) == count_all_but(good_hands)


def test_an_empty_board_is_settled_in_one_slice():
    assert answer(risk(0)) == 0
    assert list(risk(0)) == []


def test_no_hand_fits_a_full_board():
    assert answer(risk(WHOLE)) == HANDS == 2744


@settings(max_examples=10)
@given(boards(25, 55))
def test_progress_never_goes_back(board):
    progress = [0, *risk(board), 1]
    assert progress == sorted(progress)


def test_a_scenario_is_analysed_only_on_request():
    assert "risk" not in play_line('{"game": "doku"}')
    assert play_line('{"game": "doku", "analyse": true}')["risk"] == 0
    assert "true or false" in play_line('{"game": "doku", "analyse": 1}')["error"]
