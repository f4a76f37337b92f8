from hypothesis import given, settings

from game.doku.rules.board import WHOLE, from_text
from game.doku.rules.placements import STEPS
from game.doku.rules.solver import placeable, solve
from game.kit.core.thinking import answer
from tests.support.brute_force import boards, follow, hands, most_placed, whole_hands

# The cross has no room until the 3-bar fills the top left box.
REVIVAL = from_text(
    [
        *("...#.##.#", "###.##.##", "####.##.#"),
        *("#.##.#.##", ".#.##.##.", "#.#.##.##"),
        *("##.#.##.#", ".##.#.##.", "#.##.#.##"),
    ]
)


def test_every_placement_is_numbered_once():
    assert len(set(STEPS.values())) == len(STEPS) == 2061


@settings(max_examples=200)
@given(boards(30, 58), hands | whole_hands)
def test_it_agrees_with_brute_force_and_its_steps_are_legal(board, hand):
    steps = answer(solve(board, hand))
    assert placeable(board, hand) == (steps is not None) == (most_placed(board, hand) == len(hand))
    if steps:
        follow(board, steps)
        assert sorted(step.kind for step in steps) == sorted(hand)


@given(boards(35, 55), whole_hands)
def test_a_chosen_piece_goes_first(board, hand):
    steps = answer(solve(board, hand, first=hand[0]))
    assert (steps is not None) == (most_placed(board, hand, first=hand[0]) == 3)
    assert not steps or steps[0].kind == hand[0]


def test_a_clear_revives_a_dead_piece():
    assert not placeable(REVIVAL, "X")
    assert [step.kind for step in answer(solve(REVIVAL, "XB"))] == ["B", "X"]
    assert answer(solve(REVIVAL, "XB", first="X")) is None


def test_an_empty_hand_is_already_placed():
    assert answer(solve(WHOLE, [])) == []
    assert placeable(WHOLE, [])
