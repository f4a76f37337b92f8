"""Taking a link apart into bytes, and making a link of any bytes."""

import zlib

from game.app.storage import packing


def body_of(link):
    """Return the link's bytes without their checksum."""
    return packing.from_text(link.partition("/")[2][:-1])[:-4]


def signed(body):
    return "#replay/" + packing.to_text(body + zlib.crc32(body).to_bytes(4)) + "z"


def in_format_1(link):
    """Return the address that format 1 had for the same run. It had no bytes for a Daily's try."""
    body = body_of(link)
    seed_at = 4 + body[3]
    try_at = seed_at + 1 + body[seed_at]
    return signed(b"\1\1" + body[2:try_at] + body[try_at + 3 :])[1:]
