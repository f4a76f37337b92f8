"""Packs moves into few bytes, and turns bytes into text that is safe in a URL.

A move is a code and an amount. Its *head* is one byte, which holds the code and the size class of
the amount. Heads repeat a lot, so they are deflated. The amounts within their classes are close to
noise, so they follow as plain bits.
"""

import binascii
import zlib
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate

from game.kit.core.messages import gettext, lazy_gettext
from game.kit.core.run import Move
from game.kit.core.thinking import Thinking, answer
from game.kit.core.validation import InputError

MOST_MOVES = 200_000
DAMAGED = lazy_gettext("The moves of the game are damaged.")

_CLASS_BITS = (0, 5, 6, 7, 8, 9, 12, 41)  # how many bits an amount of each size class takes
_CLASS_STARTS = tuple(accumulate((2**bits for bits in _CLASS_BITS[:-1]), initial=0))
_BITS_OF_HEAD = bytes(_CLASS_BITS[head & 7] for head in range(256))
_MOVES_A_SLICE = 500
_RAW_DEFLATE = -15
# `binascii` is built in. The `base64` module wraps the same calls, but adds 8 kB to the download.
_TO_URL = bytes.maketrans(b"+/", b"-_")
_FROM_URL = str.maketrans("-_", "+/")


def pack(moves: Sequence[Move]) -> bytes:
    packed = list(map(_head_and_bits, moves))
    return _compress(bytes([head for head, _ in packed]), "".join([bits for _, bits in packed]))


@lru_cache(maxsize=4096)  # a long run has the same few thousand moves again and again
def _head_and_bits(move: Move) -> tuple[int, str]:
    code, amount = move
    size = bisect_right(_CLASS_STARTS, amount) - 1
    bits = f"{amount - _CLASS_STARTS[size]:0{_CLASS_BITS[size]}b}" if size else ""
    return code << 3 | size, bits


def join(packs: Iterable[bytes]) -> bytes:
    """Join packed lists of moves into one. This is much faster than unpacking and packing."""
    halves = [_decompress(data) for data in packs]
    return _compress(b"".join(heads for heads, _ in halves), "".join(bits for _, bits in halves))


def unpack(data: bytes) -> list[Move]:
    return answer(unpacking(data))


def unpacking(data: bytes) -> Thinking[list[Move]]:
    (heads, bits), at, moves = _decompress(data), 0, []
    known: dict[tuple[int, str], Move] = {}  # a short link can repeat one move 200,000 times
    for first in range(0, len(heads), _MOVES_A_SLICE):
        for head in heads[first : first + _MOVES_A_SLICE]:
            start, at = at, at + _BITS_OF_HEAD[head]
            if (key := (head, bits[start:at])) not in known:
                known[key] = Move(head >> 3, _CLASS_STARTS[head & 7] + int(key[1] or "0", 2))
            moves.append(known[key])
        yield len(moves) / len(heads)
    return moves


def _compress(heads: bytes, bits: str) -> bytes:
    bits += "0" * (-len(bits) % 8)
    # Human input has few long repeats, and looking for them costs more than it saves.
    deflater = zlib.compressobj(9, wbits=_RAW_DEFLATE, strategy=zlib.Z_FILTERED)
    tail = int(bits or "0", 2).to_bytes(len(bits) // 8)
    return deflater.compress(heads) + deflater.flush() + tail


def _decompress(data: bytes) -> tuple[bytes, str]:
    inflater = zlib.decompressobj(_RAW_DEFLATE)
    try:
        heads = inflater.decompress(data, MOST_MOVES + 1)
    except zlib.error:
        raise InputError(DAMAGED) from None
    if len(heads) > MOST_MOVES:
        raise InputError(gettext("The game has more than {most} moves.", most=MOST_MOVES))
    tail, length = inflater.unused_data, sum(heads.translate(_BITS_OF_HEAD))
    if not inflater.eof or len(tail) != (length + 7) // 8:
        raise InputError(DAMAGED)
    return heads, f"{int.from_bytes(tail):0{8 * len(tail)}b}"[:length]


def to_text(data: bytes) -> str:
    """Return the bytes as URL-safe base64 without padding."""
    return binascii.b2a_base64(data, newline=False).translate(_TO_URL).decode().rstrip("=")


def from_text(text: str) -> bytes:
    try:
        padded = text.translate(_FROM_URL) + "=" * (-len(text) % 4)
        return binascii.a2b_base64(padded, strict_mode=True)
    except ValueError:
        raise InputError(DAMAGED) from None
