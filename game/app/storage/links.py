"""Turns a replay into a link, and a link back into a replay.

A link holds a run's start and its moves, never a score. Its bytes are a header, the packed moves
and a CRC-32, as docs/formats.md lays out. Links are written in the newest format, and every older
format is still read. The link to a position or to custom rules is like a replay's, with another
prefix and no moves.
"""

import re
import zlib

from game.app.catalogue import GAMES, mode_at
from game.app.storage import packing, position_bytes
from game.app.storage.move_log import PART_MOVES, MoveLog
from game.app.storage.store import TOO_NEW, compact
from game.kit.core.duel import tidy_name
from game.kit.core.messages import gettext, lazy_gettext, sentences
from game.kit.core.replay import Replay
from game.kit.core.run import RULES_VERSION, Run
from game.kit.core.standing import Standing
from game.kit.core.start import NO_POSITION, POSITION, Mode, Start
from game.kit.core.thinking import Thinking, answer, within
from game.kit.core.validation import Fields, InputError, parse_json

PREFIX = "replay/"
POSITION_PREFIX = "position/"
RULES_PREFIX = "rules/"
VERSION = 4
LONGEST_URL = 8000  # many programs cut a longer one, so it is shared as a file
LONGEST_TEXT = 1_000_000
LONGEST_HOURS = 24
LONGEST_BURST = 5000  # moves of one piece in one millisecond

_LONGEST_MS = LONGEST_HOURS * 3_600_000
_ALTERED = lazy_gettext("Part of the link is missing or was changed. Please copy the whole link.")
# A link stores the index, so the order must never change.
_STANDINGS = tuple(
    map(Standing, ("ranked", "helped", "retry", "branch", "race", "custom", "program"))
)
_HAS_POSITION, _HAS_OPTIONS = 0x80, 0x40  # flags in the standing's byte
_TRY_BYTES = 3  # two for the try's number, then -1, 0 or 1 for before, on or after the Daily's day
# A run with more moves is too long for a URL anyway, and shortening it would delay the final card.
_MOST_MOVES_SHORTENED = 6000
_END = "z"  # chat programs leave a final `-` or `_` out of a link
_ESCAPES = re.compile(r"(?:%[0-9A-Fa-f]{2})+")
_ADDED_BY_MAIL = re.compile(r"[\s>=\u00ad\u200b\ufeff]+")
_PUNCTUATION = ".,;:!?)]}\"'`*…”’»"


def encode(replay: Replay[Mode]) -> str | None:
    """Return the replay's link, or None if the replay is too large for one."""
    moves = GAMES[replay.start.game].shorten(replay.moves)
    if len(moves) > packing.MOST_MOVES or answer(_broken_limit(replay)):
        return None
    return _write(replay, packing.pack(moves))


def encoding(replay: Replay[Mode]) -> Thinking[str | None]:
    """Like `encode`, but a slice at a time. The link of a long replay is not shortened."""
    moves = replay.moves
    if len(moves) <= _MOST_MOVES_SHORTENED:
        return encode(replay)
    if len(moves) > packing.MOST_MOVES or (yield from within(_broken_limit(replay), 0, 0.3)):
        return None
    parts = []
    for first in range(0, len(moves), PART_MOVES):
        parts.append(packing.pack(moves[first : first + PART_MOVES]))
        yield 0.3 + 0.7 * first / len(moves)
    return _write(replay, packing.join(parts))


def in_newest_format(link: str) -> str | None:
    """Return the link as this version writes it, without unpacking its moves."""
    return _write(*_read(link))


def of_run(
    run: Run, standing: Standing, log: MoveLog, attempt: int = 0, days_late: int = 0
) -> str | None:
    """Like `encode`, for a run that has just ended. Damaged moves raise InputError."""
    header = Replay(run.start, [], standing, attempt, days_late)
    if len(log) <= _MOST_MOVES_SHORTENED:
        return encode(header._replace(moves=log.since()))
    if len(log) > packing.MOST_MOVES or run.time > _LONGEST_MS:
        return None
    return _write(header, log.packed())


def of_position(start: Start[Mode]) -> str | None:
    """Return the link that opens the position in the editor, or None if it is too large."""
    return _write(Replay(start, [], Standing.CUSTOM), b"", POSITION_PREFIX)


def position_in(text: str) -> Start[Mode]:
    """Return the start that a position's link holds. A bad link raises InputError."""
    start = _read(text, POSITION_PREFIX)[0].start
    if start.mode.name != POSITION and not start.mode.custom_rules:
        raise InputError(gettext("The link holds a replay, not a position."))
    _check_board(start)
    return start


def of_rules(setup: Start[Mode], name: str = "") -> str | None:
    """Return the link that opens the start card of custom rules, or None if it is too large."""
    return _write(Replay(setup, [], Standing.CUSTOM), name.encode(), RULES_PREFIX)


def rules_in(text: str) -> tuple[Start[Mode], str]:
    """Return the start and the name in a link to custom rules. A bad link raises InputError."""
    header, name = _read(text, RULES_PREFIX)
    if not header.start.mode.custom_rules:
        raise InputError(gettext("The link holds no custom rules."))
    return _check_board(header.start), tidy_name(name.decode(errors="replace"))


def _check_board(start: Start[Mode]) -> Start[Mode]:
    """Start a run, and return its start. It has no goal, whose pieces may not be chosen yet."""
    start = start._replace(position=start.position._replace(goal=None))
    GAMES[start.game].new_run(start)
    return start


def relabelled(link: str, standing: Standing, attempt: int = 0, days_late: int = 0) -> str | None:
    """Return the link with its standing lowered to `standing`, and with a Daily's try if given.

    A link that already says so comes back as it is.
    """
    header, packed = _read(link)
    wanted = header._replace(standing=header.standing.lowered_to(standing))
    if attempt:
        wanted = wanted._replace(attempt=attempt, days_late=days_late)
    if wanted.standing is header.standing and _try_bytes(wanted) == _try_bytes(header):
        return link
    return _write(wanted, packed)


def header_of(link: str) -> Replay[Mode]:
    """Return a link's replay without its moves, which is quick. A bad link raises InputError."""
    return _read(link)[0]


def have_same_moves(link: str, other: str) -> bool:
    """Whether two links hold the same start and moves, whatever their formats and labels."""
    try:
        (header, packed), (other_header, other_packed) = _read(link), _read(other)
    except InputError:
        return False
    return header.start == other_header.start and packed == other_packed


def standing_shown(replay: Replay[Mode], final: Run) -> Standing:
    """Return the link's standing, or `program` if the run is too fast for human hands."""
    fastest = GAMES[replay.start.game].fastest_pace
    is_too_fast = fastest is not None and 1000 * final.pieces > fastest * final.time
    return Standing.PROGRAM if is_too_fast else replay.standing


def is_link(text: str) -> bool:
    return PREFIX in _clean(text[:LONGEST_URL])


def address_in(text: str) -> str:
    """Return the `replay/…` part of a text, without what mail or chat has added to it."""
    return PREFIX + _code_in(text, PREFIX)


def _code_in(text: str, prefix: str) -> str:
    return _clean(text).rpartition(prefix)[2].rstrip(_PUNCTUATION)


def decode(text: str) -> Replay[Mode]:
    """Return the replay in a URL, an address or a bare code. A bad link raises InputError."""
    return answer(decoding(text))


def decoding(text: str) -> Thinking[Replay[Mode]]:
    """Like `decode`, but a slice at a time, so that a long link does not hold up a frame."""
    header, packed = _read(text)
    replay = header._replace(moves=(yield from within(packing.unpacking(packed), 0, 0.7)))
    if reason := (yield from within(_broken_limit(replay), 0.7, 1)):
        raise InputError(reason)
    return replay


def _try_bytes(header: Replay[Mode]) -> bytes:
    """Return which try at a Daily the run was. A first try on its day is zeros, like any run."""
    if header.attempt <= 1 and not header.days_late:
        return bytes(_TRY_BYTES)
    lateness = max(-1, min(header.days_late, 1))
    return min(header.attempt, 2**16 - 1).to_bytes(2) + lateness.to_bytes(1, signed=True)


def _write(header: Replay[Mode], packed: bytes, prefix: str = PREFIX) -> str | None:
    """Return the link with that header and those packed moves, or None if it is too large."""
    game, mode, seed, position, options = header.start
    standing = _STANDINGS.index(header.standing.of(header.start))
    if position != NO_POSITION:
        if not (packed_position := position_bytes.pack(position)):
            return None
        standing |= _HAS_POSITION
        packed = packed_position + packed
    if options:
        text = compact(dict(options)).encode()
        standing |= _HAS_OPTIONS
        packed = len(text).to_bytes(2) + text + packed
    name, seed = f"{game}/{mode.name}".encode(), seed % 2**64  # the generator uses only 64 bits
    seed_bytes = seed.to_bytes((seed.bit_length() + 7) // 8)
    body = bytes([VERSION, RULES_VERSION, standing, len(name), *name, len(seed_bytes)])
    body += seed_bytes + _try_bytes(header) + packed
    link = prefix + packing.to_text(body + zlib.crc32(body).to_bytes(4)) + _END
    return link if len(link) < LONGEST_TEXT // 2 else None


def _read(text: str, prefix: str = PREFIX) -> tuple[Replay[Mode], bytes]:
    """Return a link's header, which is its replay without the moves, and the packed moves."""
    if len(text) > LONGEST_TEXT:
        raise InputError(gettext("The link is longer than {most} characters.", most=LONGEST_TEXT))
    code = _code_in(text, prefix)
    try:
        data = packing.from_text(code[:-1])
    except InputError:
        raise InputError(_ALTERED) from None
    body, check = data[:-4], int.from_bytes(data[-4:])
    if len(body) < 5 or zlib.crc32(body) != check or packing.to_text(data) + _END != code:
        raise InputError(_ALTERED)

    version, rules, standing, name_length = body[:4]
    has_position = version == 3 or standing & _HAS_POSITION  # format 3 has one, but no flag
    has_options = standing & _HAS_OPTIONS
    standing &= ~(_HAS_POSITION | _HAS_OPTIONS)
    if version > VERSION or rules > RULES_VERSION or standing >= len(_STANDINGS):
        raise InputError(TOO_NEW)
    name, rest = body[4 : 4 + name_length], body[4 + name_length :]
    if not (version and rules and rest and rest[0] <= 8):
        raise InputError(_ALTERED)
    try:
        game, mode = mode_at(name.decode(errors="replace"))
    except InputError as error:
        raise InputError(sentences(TOO_NEW, str(error))) from None
    start, rest = Start(game.name, mode, int.from_bytes(rest[1 : 1 + rest[0]])), rest[1 + rest[0] :]
    attempt = days_late = 0
    if version >= 4:  # earlier formats do not say which try a run was
        if len(rest) < _TRY_BYTES:
            raise InputError(_ALTERED)
        attempt, days_late = int.from_bytes(rest[:2]), int.from_bytes(rest[2:3], signed=True)
        rest = rest[_TRY_BYTES:]
    if has_options:
        end = 2 + int.from_bytes(rest[:2])
        options = Fields(parse_json(rest[2:end].decode(errors="replace")), "options")
        start, rest = start._replace(options=mode.read_options(options)), rest[end:]
    elif mode.custom_rules or mode.openers:
        start = start._replace(options=mode.read_options(Fields({})))
    if has_position:
        position, rest = position_bytes.unpack(rest, game, mode)
        start = start._replace(position=position)
    return Replay(start, [], _STANDINGS[standing].of(start), attempt, days_late), rest


def _clean(text: str) -> str:
    """Undo percent-encoding, even if it was done twice, and remove what mail adds."""
    for _ in range(2):
        # `urllib.parse.unquote` does the same, but importing it adds 31 kB to the download.
        text = _ESCAPES.sub(
            lambda found: bytes.fromhex(found[0].replace("%", "")).decode(errors="replace"), text
        )
    return _ADDED_BY_MAIL.sub("", text)


def _broken_limit(replay: Replay[Mode]) -> Thinking[str | None]:
    """Return the reason why a link may not hold this replay, if there is one."""
    game = GAMES[replay.start.game]
    if (yield from game.longest_burst(replay.moves)) > LONGEST_BURST:
        return gettext("One piece makes more than {most} moves in no time.", most=LONGEST_BURST)
    if game.duration(replay.moves) > _LONGEST_MS:
        return gettext("The game lasts longer than {hours} hours.", hours=LONGEST_HOURS)
    return None
