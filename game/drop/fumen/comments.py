"""Reads and writes a page's comment.

The text is escaped as by JavaScript's `escape`. Its length takes two digits, and then every four
characters take five, as a number in base 96.
"""

import re

from game.drop.fumen.digits import BASE, DAMAGED, Digits, to_digits
from game.kit.core.messages import gettext
from game.kit.core.validation import InputError

_LONGEST = BASE**2 - 1
_GROUP, _GROUP_DIGITS = 4, 5
_CODES = 96
_FIRST = ord(" ")
_ESCAPED = re.compile(r"%u([0-9A-Fa-f]{4})|%([0-9A-Fa-f]{2})")
_TO_ESCAPE = re.compile(r"[^A-Za-z0-9@*_+./-]")


def read_comment(digits: Digits) -> str:
    length = digits.take(2)
    groups = [digits.take(_GROUP_DIGITS) for _ in range(0, length, _GROUP)]
    units = [_CODES**place for place in range(_GROUP)]
    text = bytes([_FIRST + group // unit % _CODES for group in groups for unit in units]).decode()
    if not text[:length].isprintable():
        raise InputError(str(DAMAGED))
    text = _ESCAPED.sub(lambda code: chr(int(code[1] or code[2], 16)), text[:length])
    # Escapes are UTF-16. This joins their pairs, and replaces a half that could not be printed.
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def write_comment(text: str) -> str:
    """Return the digits of a comment. The text must be ASCII."""
    escaped = _TO_ESCAPE.sub(lambda mark: f"%{ord(mark[0]):02X}", text).encode()
    if len(escaped) > _LONGEST:
        raise InputError(gettext("There are too many next pieces for a fumen."))
    digits = [to_digits(len(escaped), 2)]
    for at in range(0, len(escaped), _GROUP):
        group = enumerate(escaped[at : at + _GROUP])
        number = sum((code - _FIRST) * _CODES**place for place, code in group)
        digits.append(to_digits(number, _GROUP_DIGITS))
    return "".join(digits)
