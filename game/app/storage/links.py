"""A replay as the text after `#replay/`, and back. It holds moves, never a score.

The bytes are: format version, rules version, standing, the length and text of `game/mode`, the
length and bytes of the seed, in format 3 a position or in format 4 which try at a Daily it was,
the packed moves, and a CRC-32 of all that.

A link has the lowest versions that can say what it holds, so that a site which has not updated
opens all that it can. A position's link is the same after `#position/`, without the moves.
"""

import re
import zlib

from game.app.catalogue import GAMES, mode_at
from game.app.storage import packing, position_bytes
from game.app.storage.move_log import MoveLog
from game.kit.core.replay import Replay
from game.kit.core.run import RULES_VERSION, Run
from game.kit.core.standing import Standing
from game.kit.core.start import NO_POSITION, POSITION, Mode, Start
from game.kit.core.thinking import Thinking, answer
from game.kit.core.validation import InputError

PREFIX = "replay/"
POSITION_PREFIX = "position/"
VERSION = 4
LONGEST_URL = 8000  # a longer one is cut by too many programs, and travels as a file
LONGEST_TEXT = 1_000_000
LONGEST_HOURS = 24
LONGEST_BURST = 5000  # moves of one piece in one millisecond

_LONGEST_MS = LONGEST_HOURS * 3_600_000
_NEWER = "it was made by a newer version of Blockyard; update and try again"
# By their byte. The first format has only the first two.
_STANDINGS = tuple(
    map(Standing, ("ranked", "helped", "retry", "branch", "race", "custom", "program"))
)
_FIRST_STANDINGS = 2
_WITH_POSITION, _WITH_TRY = 3, 4  # the formats
_TRY_BYTES = 3  # two for its number, and one that is -1, 0 or 1 for before, on or after its day
_MOST_TRIES = 2**16 - 1
# A run of more is too long for a URL anyway, and shortening it would hold up the final card.
_MOST_MOVES_SHORTENED = 6000
_SEED_MASK = 2**64 - 1  # all of a seed that the generator uses
_END = "z"  # chat programs leave a final `-` or `_` out of a link
_ESCAPE = re.compile(r"(?:%[0-9A-Fa-f]{2})+")
_ADDED_BY_MAIL = re.compile(r"[\s>=\u00ad\u200b\ufeff]+")
_AROUND = ".,;:!?)]}\"'`*…”’»"


def encode(replay: Replay[Mode]) -> str | None:
    """The address of a replay. None if it is past the limits of a link."""
    moves = GAMES[replay.start.game].shorten(replay.moves)
    if len(moves) > packing.MOST_MOVES or _excess(replay):
        return None
    return _address(replay, packing.pack(moves))


def of_run(run: Run, standing: Standing, log: MoveLog) -> str | None:
    """As `encode`, for a run that was just played. Damaged moves raise InputError."""
    if len(log) <= _MOST_MOVES_SHORTENED:
        return encode(Replay(run.start, log.since(), standing))
    if len(log) > packing.MOST_MOVES or run.time > _LONGEST_MS:
        return None
    return _address(Replay(run.start, [], standing), log.packed())


def of_position(start: Start[Mode]) -> str | None:
    """The address that opens it in the editor. None if it is past the limits of a link."""
    link = _address(Replay(start, [], Standing.CUSTOM), b"")
    return link and POSITION_PREFIX + link.removeprefix(PREFIX)


def position_in(text: str) -> Start[Mode]:
    start = _open(_tidy(text).rpartition(POSITION_PREFIX)[2])[0].start
    if start.mode.name != POSITION:
        raise InputError("it is a replay’s link, not a position’s")
    # A run checks the board. A goal may still be waiting for its pieces.
    GAMES[start.game].new_run(start._replace(position=start.position._replace(goal=None)))
    return start


def with_standing(link: str, standing: Standing) -> str | None:
    """The same link, unless it claims a higher standing than this."""
    header, packed = _open(link)
    lowest = header.standing.lowered_to(standing)
    return link if lowest is header.standing else _address(header._replace(standing=lowest), packed)


def with_try(link: str, attempt: int, days_late: int) -> str | None:
    """The same link to a Daily, saying which try it was."""
    header, packed = _open(link)
    wanted = header._replace(attempt=attempt, days_late=days_late)
    return link if _try_bytes(wanted) == _try_bytes(header) else _address(wanted, packed)


def standing_shown(replay: Replay[Mode], final: Run) -> Standing:
    """Anyone can write a link, so one that is too fast for hands is not taken at its word."""
    fastest = GAMES[replay.start.game].fastest_pace
    is_too_fast = fastest is not None and 1000 * final.pieces > fastest * final.time
    return Standing.PROGRAM if is_too_fast else replay.standing


def _try_bytes(header: Replay[Mode]) -> bytes:
    """A first try on its day has none."""
    if header.attempt <= 1 and not header.days_late:
        return b""
    lateness = max(-1, min(header.days_late, 1))
    return min(header.attempt, _MOST_TRIES).to_bytes(2) + lateness.to_bytes(1, signed=True)


def _address(header: Replay[Mode], packed: bytes) -> str | None:
    """The header is the replay, but its moves are not read."""
    game, mode, seed, position = header.start
    set_up = b"" if position == NO_POSITION else position_bytes.pack(position)
    if set_up is None:
        return None
    byte = _STANDINGS.index(header.standing.of(header.start))
    if set_up:
        version, extra = _WITH_POSITION, set_up
    elif extra := _try_bytes(header):
        version = _WITH_TRY
    else:
        version = 1 if byte < _FIRST_STANDINGS else 2
    name, seed = f"{game}/{mode.name}".encode(), seed & _SEED_MASK
    seed_bytes = seed.to_bytes((seed.bit_length() + 7) // 8)
    body = bytes([version, RULES_VERSION, byte, len(name), *name, len(seed_bytes)])
    body += seed_bytes + extra + packed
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
    return answer(decoding(text))


def decoding(text: str) -> Thinking[Replay[Mode]]:
    header, packed = _open(text)
    replay = header._replace(moves=(yield from packing.unpacking(packed)))
    if excess := _excess(replay):
        raise InputError(excess)
    return replay


def _open(text: str) -> tuple[Replay[Mode], bytes]:
    """The replay without its moves, and those still packed."""
    if len(text) > LONGEST_TEXT:
        raise InputError(f"it is longer than {LONGEST_TEXT:,} characters")
    code = address_in(text).removeprefix(PREFIX)
    data = packing.from_text(code[:-1])
    body, check = data[:-4], int.from_bytes(data[-4:])
    if len(body) < 5 or zlib.crc32(body) != check or packing.to_text(data) + _END != code:
        raise InputError("it is cut short or altered")

    version, rules, standing, name_length = body[:4]
    known = _FIRST_STANDINGS if version == 1 else len(_STANDINGS)
    if version > VERSION or rules > RULES_VERSION or standing >= known:
        raise InputError(_NEWER)
    name, rest = body[4 : 4 + name_length], body[4 + name_length :]
    if not (version and rules and rest and rest[0] <= 8):
        raise InputError("it is cut short or altered")
    try:
        game, mode = mode_at(name.decode(errors="replace"))
    except InputError as error:
        raise InputError(f"{error}, so {_NEWER}") from None
    start, rest = Start(game.name, mode, int.from_bytes(rest[1 : 1 + rest[0]])), rest[1 + rest[0] :]
    if version == _WITH_POSITION:
        position, rest = position_bytes.unpack(rest, game, mode)
        start = start._replace(position=position)
    header = Replay(start, [], _STANDINGS[standing].of(start))
    if version == _WITH_TRY:
        if len(rest) < _TRY_BYTES:
            raise InputError("it is cut short or altered")
        attempt, days_late = int.from_bytes(rest[:2]), int.from_bytes(rest[2:3], signed=True)
        header, rest = header._replace(attempt=attempt, days_late=days_late), rest[_TRY_BYTES:]
    return header, rest


def _tidy(text: str) -> str:
    return _ADDED_BY_MAIL.sub("", _unescape(text))


def _excess(replay: Replay[Mode]) -> str | None:
    """Which limit the replay is past, if any."""
    game = GAMES[replay.start.game]
    if game.longest_burst(replay.moves) > LONGEST_BURST:
        return f"it makes more than {LONGEST_BURST:,} moves with one piece in no time at all"
    if game.duration(replay.moves) > _LONGEST_MS:
        return f"it lasts longer than {LONGEST_HOURS} hours"
    return None
