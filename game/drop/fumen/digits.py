"""Finds a fumen's digits in pasted text, and converts between digits and numbers.

After a prefix such as `v115@` come numbers in base 64, lowest digit first. A `?` means nothing.
"""

import re

from game.kit.core.messages import gettext, lazy_gettext, ngettext
from game.kit.core.validation import InputError

MOST_CHARACTERS = 200_000
BASE = 64
DAMAGED = lazy_gettext("A part of the fumen is changed or missing.")

_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
_VALUES = {digit: value for value, digit in enumerate(_ALPHABET)}
_PREFIX = "v115@"
_LINE = 47  # characters between two `?`
_LONGEST_WORD = 24  # a longer stretch after a space is surely more of the fumen

_PERCENT = re.compile(r"%(?:25)*([0-7][0-9A-Fa-f])")  # a URL's escape, maybe escaped again
_INVISIBLE = re.compile(r"[\u00ad\u200b-\u200d\u2060\ufeff]|(?<=\n)[> ]+")  # and mail's quoting
_FUMEN = re.compile(r"[vmdVMD]\s*(1\s*1\s*[05])\s*@([A-Za-z0-9+/?\s]*)")
_ANY_VERSION = re.compile(r"\b[vmdVMD]([0-9]{3})@")


class Digits:
    """The digits of the first fumen in a text, to be read from left to right."""

    def __init__(self, text: str) -> None:
        _check_length(text)
        text = _INVISIBLE.sub("", _PERCENT.sub(lambda code: chr(int(code[1], 16)), text))
        found = _FUMEN.search(text)
        if not found:
            if other := _ANY_VERSION.search(text):
                raise InputError(
                    gettext(
                        "The fumen has version {version}. Only 115 and 110 can be read.",
                        version=other[1],
                    )
                )
            raise InputError(gettext("A fumen must begin with {prefix}.", prefix=_PREFIX))
        self.version = "".join(found[1].split())
        self._at = 0
        self._word_starts = set()
        length, parts = 0, found[2].replace("?", "").split()
        for part in parts:
            if length and len(part) <= _LONGEST_WORD:
                self._word_starts.add(length)
            length += len(part)
        self._digits = "".join(parts)

    @property
    def progress(self) -> float:
        return self._at / len(self._digits)

    @property
    def ended(self) -> bool:
        return self._at == len(self._digits)

    @property
    def at_word(self) -> bool:
        """Whether what comes next could be a word after the fumen, and not more of it."""
        return self._at in self._word_starts

    def take(self, count: int) -> int:
        """Read the next `count` digits, and return the number that they spell."""
        start, self._at = self._at, self._at + count
        if self._at > len(self._digits):
            raise InputError(gettext("The end of the fumen is missing."))
        number = 0
        for digit in reversed(self._digits[start : self._at]):
            number = number * BASE + _VALUES[digit]
        return number


def to_digits(number: int, count: int) -> str:
    return "".join([_ALPHABET[number // BASE**place % BASE] for place in range(count)])


def as_fumen(digits: str) -> str:
    """Return the digits with the prefix, and with the `?` breaks that other programs write."""
    text = _PREFIX + digits
    text = "?".join([text[at : at + _LINE] for at in range(0, len(text), _LINE)])
    _check_length(text)
    return text


def _check_length(text: str) -> None:
    if len(text) > MOST_CHARACTERS:
        raise InputError(
            ngettext(
                "A fumen cannot be longer than {count} character.",
                "A fumen cannot be longer than {count} characters.",
                MOST_CHARACTERS,
            )
        )
