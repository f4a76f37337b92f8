"""Checks for JSON that came from outside. Each raises an InputError that names the cause.

The `name` that a check takes is the field's name in the data, such as "seed". It is shown in quotes
and never translated. The items of a list go by the name of the list.
"""

import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TypeAlias, TypeVar

from game.kit.core.messages import gettext, listed, sentences

JsonValue: TypeAlias = "bool | float | str | Sequence[JsonValue] | Mapping[str, JsonValue] | None"
Json = dict[str, JsonValue]
Choice = TypeVar("Choice", bound=str)

# Whole numbers up to here survive any program that reads JSON as floating point.
LARGEST = 2**53 - 1
DEEPEST = 12  # levels of nesting that are allowed

_AS_SQUARE = bytes.maketrans(b"{}", b"[]")
_NOT_BRACKETS = bytes(range(256)).translate(None, b"[]{}")


class InputError(ValueError):
    """A scenario, move, link or file that cannot be used.

    Its text is one or more whole sentences that name the cause. They are gettext messages wherever
    a player can meet them. A caller that shows it first says what failed, in its own sentence:

        sentences(gettext("This link cannot be opened."), str(error))
    """


def quote(value: object) -> str:
    """Return a value as JSON, cut short enough for a message."""
    text = json.dumps(value, ensure_ascii=False).encode(errors="replace").decode()
    if len(text) > 40:
        return text[:39] + "…"
    # Translators: use your language's quotation marks
    return gettext('"{text}"', text=text[1:-1]) if isinstance(value, str) else text


def wrong_value(value: object, name: str, rule: str = "") -> InputError:
    """Return the error for a field's value. `rule` is a sentence that says what is allowed."""
    # Translators: In the sentences that follow this one, such as "It must be a list.", "it" is
    # the value.
    fault = gettext(
        "The field {name} has a wrong value: {value}.", name=quote(name), value=quote(value)
    )
    return InputError(sentences(fault, rule))


def parse_json(text: str, within_from: int | None = None) -> JsonValue:
    """Parse JSON, refusing deep nesting before it can exhaust the browser's small stack.

    With `within_from`, the JSON begins at that index and other text may follow it.
    """
    if _nests_too_deep(text[within_from:]):
        raise InputError(gettext("The data is nested more than {levels} deep.", levels=DEEPEST))
    try:
        if within_from is None:
            parsed: JsonValue = json.loads(text.removeprefix("\ufeff"))
        else:
            parsed, _ = json.JSONDecoder().raw_decode(text, within_from)
    except json.JSONDecodeError as error:
        cause = gettext(
            "The data is damaged or incomplete. "
            "It is not valid JSON at line {line}, column {column}.",
            line=error.lineno,
            column=error.colno,
        )
        raise InputError(cause) from None
    except ValueError:
        raise InputError(gettext("The data has a number with too many digits.")) from None
    return parsed


def _nests_too_deep(text: str) -> bool:
    """Whether the brackets outside strings nest more than DEEPEST levels deep."""
    between_strings = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    brackets = between_strings.encode(errors="ignore").translate(_AS_SQUARE, _NOT_BRACKETS)
    for _ in range(DEEPEST):  # each round takes away the innermost level
        brackets = brackets.replace(b"[]", b"")
    return b"[]" in brackets or brackets.count(b"[") > DEEPEST


def whole(value: object, name: str, low: int = 0, high: int = LARGEST) -> int:
    """Return the value if it is a whole number in that range."""
    if type(value) is not int or not low <= value <= high:
        rule = (
            gettext("It must be a whole number, {low} or more.", low=low)
            if high == LARGEST
            else gettext("It must be a whole number from {low} to {high}.", low=low, high=high)
        )
        raise wrong_value(value, name, rule)
    return value


def flag(value: object, name: str) -> bool:
    if not isinstance(value, bool):
        raise wrong_value(value, name, gettext("It must be true or false."))
    return value


def one_of(value: object, name: str, choices: Collection[Choice]) -> Choice:
    """Return the choice that equals the value. It has the choices' type: a literal or an enum."""
    for choice in choices:
        if choice == value:
            return choice
    raise wrong_value(value, name, gettext("It must be one of {choices}.", choices=listed(choices)))


def sequence(value: object, name: str, length: int | None = None) -> list[JsonValue]:
    if not isinstance(value, list) or length not in (None, len(value)):
        rule = (
            gettext("It must be a list.")
            if length is None
            else gettext("It must be a list of {length}.", length=length)
        )
        raise wrong_value(value, name, rule)
    return value


@contextmanager
def inside(name: str) -> Iterator[None]:
    """Say which field holds the object, in any InputError about one of that object's fields."""
    try:
        yield
    except InputError as error:
        fault = gettext("There is a problem in the field {name}.", name=quote(name))
        raise InputError(sentences(fault, str(error))) from None


class Fields:
    """A JSON object whose fields are checked as they are read. Null counts as absent."""

    def __init__(self, data: object, name: str = "") -> None:
        """`name` is that of the field which holds the object, if it is inside another."""
        if not isinstance(data, dict):
            if name:
                raise wrong_value(data, name, gettext("It must be a JSON object."))
            raise InputError(gettext("The data is not a JSON object: {value}.", value=quote(data)))
        self.data: Json = data

    def __contains__(self, name: str) -> bool:
        return self.data.get(name) is not None

    def refuse_others(self, known: Collection[str]) -> None:
        """Raise an InputError for any other field, where a misspelt name would go unnoticed."""
        if others := [name for name in self.data if name not in known]:
            raise InputError(
                gettext(
                    "There is no field {name}. The fields are {known}.",
                    name=quote(others[0]),
                    known=listed(known),
                )
            )

    def raw(self, name: str, default: JsonValue = None) -> JsonValue:
        if name in self:
            return self.data[name]
        if default is None:
            raise InputError(gettext("The field {name} is missing.", name=quote(name)))
        return default

    def whole(
        self, name: str, low: int = 0, high: int = LARGEST, default: int | None = None
    ) -> int:
        return whole(self.raw(name, default), name, low, high)

    def whole_or_none(self, name: str) -> int | None:
        return self.whole(name) if name in self else None

    def one_of(self, name: str, choices: Collection[Choice], default: str | None = None) -> Choice:
        return one_of(self.raw(name, default), name, choices)

    def flag(self, name: str) -> bool:
        return flag(self.raw(name, False), name)

    def text(self, name: str, default: str | None = None) -> str:
        value = self.raw(name, default)
        if not isinstance(value, str):
            raise wrong_value(value, name, gettext("It must be text."))
        return value

    def letters(self, name: str, alphabet: Collection[str]) -> str:
        """Read a string or a list of single letters, as a string. An absent field gives none."""
        value = self.raw(name, "")
        letters = value if isinstance(value, str) else sequence(value, name)
        return "".join(one_of(letter, name, alphabet) for letter in letters)

    def items(self, name: str, length: int | None = None) -> list[JsonValue]:
        return sequence(self.raw(name, []), name, length)

    def wholes(self, name: str, length: int | None = None) -> list[int]:
        return [whole(item, name) for item in self.items(name, length)]

    def rows(self, name: str, width: int) -> list[str]:
        rows = []
        for number, row in enumerate(self.items(name), 1):
            if not isinstance(row, str) or len(row) != width:
                rule = gettext("Row {row} must be {width} cells wide.", row=number, width=width)
                raise wrong_value(row, name, rule)
            rows.append(row)
        return rows

    def child(self, name: str) -> "Fields":
        return Fields(self.raw(name, {}), name)
