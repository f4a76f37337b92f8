"""A seed must deal the same pieces for ever: saves, replays and links depend on it."""

from collections import Counter
from itertools import permutations

from hypothesis import given
from hypothesis import strategies as st

from game.kit.core.chance import Chance


def test_the_numbers_are_splitmix64s():
    chance = Chance(1234567)
    assert [chance.below(2**64) for _ in range(5)] == [
        6457827717110365317,
        3203168211198807973,
        9817491932198370423,
        4593380528125082431,
        16408922859458223821,
    ]


def test_small_numbers_and_shuffles_never_change():
    chance = Chance(1234567)
    assert [chance.below(100) for _ in range(5)] == [35, 17, 53, 24, 88]
    assert "".join(Chance(1234567).shuffled("abcd")) == "cdab"


@given(st.integers(), st.integers(1, 2**40))
def test_a_number_is_below_its_bound(seed, bound):
    assert 0 <= Chance(seed).below(bound) < bound


@given(st.integers(), st.integers(0, 20))
def test_the_seed_and_the_count_are_the_whole_state(seed, count):
    chance = Chance(seed)
    for _ in range(count):
        chance.below(7)
    assert Chance(seed, chance.drawn).below(2**64) == chance.below(2**64)


def test_every_order_of_a_shuffle_is_as_likely():
    chance = Chance(1)
    counts = Counter(tuple(chance.shuffled("abcd")) for _ in range(12_000))
    chi_squared = sum((counts[order] - 500) ** 2 / 500 for order in permutations("abcd"))
    assert chi_squared < 49.7  # 23 degrees of freedom, p = 0.001
