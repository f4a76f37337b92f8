import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.app.storage import packing
from game.kit.core.run import Move
from game.kit.core.validation import InputError

amounts = st.integers(0, 6000) | st.integers(0, 2**40)


@given(st.lists(st.builds(Move, st.integers(0, 31), amounts)))
def test_moves_come_back_through_text(moves):
    assert packing.unpack(packing.from_text(packing.to_text(packing.pack(moves)))) == moves


@given(st.binary())
def test_any_bytes_give_moves_or_a_reason(data):
    try:
        moves = packing.unpack(data)
    except InputError as error:
        assert "damaged" in str(error)
    else:
        assert packing.unpack(packing.pack(moves)) == moves


def test_a_few_bytes_cannot_unpack_without_end():
    with pytest.raises(InputError, match="more than 200,000 moves"):
        packing.unpack(zlib.compress(bytes(5_000_000), wbits=-15))
