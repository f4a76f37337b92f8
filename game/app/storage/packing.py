"""Moves as few bytes, and bytes as text that survives a URL.

Each move gives one byte, holding its code and the size class of its amount; these repeat a lot and
are deflated. The amounts within their classes are close to noise, and follow as plain bits.
"""

import binascii
import zlib
from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from game.kit.core.run import Move
from game.kit.core.validation import InputError

MOST_MOVES = 200_000

_CLASS_BITS = (0, 5, 6, 7, 8, 9, 12, 41)
_CLASS_STARTS = tuple(accumulate((2**bits for bits in _CLASS_BITS[:-1]), initial=0))
_RAW_DEFLATE = -15
_TO_URL = bytes.maketrans(b"+/", b"-_")
_FROM_URL = str.maketrans("-_", "+/")


def pack(moves: Sequence[Move]) -> bytes:
    heads, bits = bytearray(), []
    for code, amount in moves:
        size = bisect_right(_CLASS_STARTS, amount) - 1
        heads.append(code << 3 | size)
        if size:
            bits.append(f"{amount - _CLASS_STARTS[size]:0{_CLASS_BITS[size]}b}")
    tail = "".join(bits)
    tail += "0" * (-len(tail) % 8)
    # Human input has few long repeats, and looking for them costs more than it saves.
    deflater = zlib.compressobj(9, wbits=_RAW_DEFLATE, strategy=zlib.Z_FILTERED)
    return (
        deflater.compress(heads) + deflater.flush() + int(tail or "0", 2).to_bytes(len(tail) // 8)
    )


def unpack(data: bytes) -> list[Move]:
    inflater = zlib.decompressobj(_RAW_DEFLATE)
    try:
        heads = inflater.decompress(data, MOST_MOVES + 1)
    except zlib.error:
        raise InputError("its moves are damaged") from None
    if len(heads) > MOST_MOVES:
        raise InputError(f"it has more than {MOST_MOVES:,} moves")
    tail = inflater.unused_data
    if not inflater.eof or len(tail) != (sum(_CLASS_BITS[head & 7] for head in heads) + 7) // 8:
        raise InputError("its moves are damaged")
    bits, at, moves = f"{int.from_bytes(tail):0{8 * len(tail)}b}", 0, []
    for head in heads:
        start, at = at, at + _CLASS_BITS[head & 7]
        moves.append(Move(head >> 3, _CLASS_STARTS[head & 7] + int(bits[start:at] or "0", 2)))
    return moves


def to_text(data: bytes) -> str:
    """URL-safe base64 without padding."""
    return binascii.b2a_base64(data, newline=False).translate(_TO_URL).decode().rstrip("=")


def from_text(text: str) -> bytes:
    try:
        padded = text.translate(_FROM_URL) + "=" * (-len(text) % 4)
        return binascii.a2b_base64(padded, strict_mode=True)
    except ValueError:
        raise InputError("it is cut short or altered") from None
