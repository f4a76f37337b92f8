"""A hand is three pieces. They are dealt at random, or in Relaxed so that all can be placed."""

from itertools import combinations_with_replacement

from game.doku.rules.pieces import KINDS
from game.kit.core.chance import Chance

HAND = 3
_RANDOM_TRIES = 12


def draw(chance: Chance, count: int = HAND) -> str:
    return "".join(KINDS[chance.below(len(KINDS))] for _ in range(count))


def draw_placeable(chance: Chance, board: int) -> str:
    """Return a random hand that can be placed in full, or "" if there is none."""
    from game.doku.rules.solver import placeable

    for _ in range(_RANDOM_TRIES):
        if placeable(board, hand := draw(chance)):
            return hand
    every_hand = chance.shuffled(combinations_with_replacement(KINDS, HAND))
    return next(("".join(hand) for hand in every_hand if placeable(board, hand)), "")
