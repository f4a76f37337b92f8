"""A replay as the text after `#replay/`, and back. It holds moves, never a score.

The bytes are: format version, rules version, flags, the length and text of `game/mode`, the length
and bytes of the seed, the packed moves, and a CRC-32 of all that.
"""

import re
import zlib

from game.app.catalogue import GAMES, mode_at
from game.app.storage import packing
from game.kit.core.replay import Replay
from game.kit.core.run import RULES_VERSION
from game.kit.core.start import NO_POSITION, Mode, Start
from game.kit.core.validation import InputError

PREFIX = "replay/"
VERSION = 1
LONGEST_URL = 8000  # a longer one is cut by too many programs, and travels as a file
LONGEST_TEXT = 1_000_000
LONGEST_HOURS = 24

_NEWER = "it was made by a newer version of Blockyard; update and try again"
_HELPED = 1
_SEED_MASK = 2**64 - 1  # all of a seed that the generator uses
_END = "z"  # chat programs leave a final `-` or `_` out of a link
_ESCAPE = re.compile(r"(?:%[0-9A-Fa-f]{2})+")
_ADDED_BY_MAIL = re.compile(r"[\s>=\u00ad\u200b\ufeff]+")
_AROUND = ".,;:!?)]}\"'`*…”’»"


def encode(replay: Replay[Mode]) -> str | None:
    """The address of a replay. None if it has a position, or is past the limits of a link."""
    (game, mode, seed, position), moves, helped = replay
    moves = GAMES[game].shorten(moves)
    if position != NO_POSITION or len(moves) > packing.MOST_MOVES or _is_too_long(replay):
        return None
    name, seed = f"{game}/{mode.name}".encode(), seed & _SEED_MASK
    seed_bytes = seed.to_bytes((seed.bit_length() + 7) // 8)
    head = bytes([VERSION, RULES_VERSION, _HELPED * helped, len(name), *name, len(seed_bytes)])
    body = head + seed_bytes + packing.pack(moves)
    address = PREFIX + packing.to_text(body + zlib.crc32(body).to_bytes(4)) + _END
    return address if len(address) < LONGEST_TEXT // 2 else None


def _unescape(text: str) -> str:
    """Undo percent-encoding, even if it was done twice."""
    for _ in range(2):
        text = _ESCAPE.sub(
            lambda run: bytes.fromhex(run[0].replace("%", "")).decode(errors="replace"), text
        )
    return text


def is_link(text: str) -> bool:
    return PREFIX in _tidy(text[:LONGEST_URL])


def address_in(text: str) -> str:
    return PREFIX + _tidy(text).rpartition(PREFIX)[2].rstrip(_AROUND)


def decode(text: str) -> Replay[Mode]:
    """From a whole URL, an address or the bare code, as tidy or not as mail has left it."""
    if len(text) > LONGEST_TEXT:
        raise InputError(f"it is longer than {LONGEST_TEXT:,} characters")
    code = address_in(text).removeprefix(PREFIX)
    data = packing.from_text(code[:-1])
    body, check = data[:-4], int.from_bytes(data[-4:])
    if len(body) < 5 or zlib.crc32(body) != check or packing.to_text(data) + _END != code:
        raise InputError("it is cut short or altered")

    version, rules, flags, name_length = body[:4]
    if version > VERSION or rules > RULES_VERSION or flags > _HELPED:
        raise InputError(_NEWER)
    name, rest = body[4 : 4 + name_length], body[4 + name_length :]
    if not (version and rules and rest and rest[0] <= 8):
        raise InputError("it is cut short or altered")
    try:
        game, mode = mode_at(name.decode(errors="replace"))
    except InputError as error:
        raise InputError(f"{error}, so {_NEWER}") from None
    seed, moves = int.from_bytes(rest[1 : 1 + rest[0]]), packing.unpack(rest[1 + rest[0] :])
    replay = Replay(Start(game.name, mode, seed), moves, bool(flags & _HELPED))
    if _is_too_long(replay):
        raise InputError(f"it lasts longer than {LONGEST_HOURS} hours")
    return replay


def _tidy(text: str) -> str:
    return _ADDED_BY_MAIL.sub("", _unescape(text))


def _is_too_long(replay: Replay[Mode]) -> bool:
    return GAMES[replay.start.game].duration(replay.moves) > LONGEST_HOURS * 3_600_000
