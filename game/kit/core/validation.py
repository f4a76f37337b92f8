"""Checks for JSON that came from outside. Each raises an InputError that names the cause."""

import json
from collections.abc import Collection, Mapping, Sequence
from typing import TypeAlias, TypeVar

JsonValue: TypeAlias = "bool | float | str | Sequence[JsonValue] | Mapping[str, JsonValue] | None"
Json = dict[str, JsonValue]
Choice = TypeVar("Choice", bound=str)

# Whole numbers up to here survive any program that reads JSON as floating point.
LARGEST = 2**53 - 1
DEEPEST = 12  # levels of nesting that are allowed

_AS_SQUARE = bytes.maketrans(b"{}", b"[]")
_NOT_BRACKETS = bytes(range(256)).translate(None, b"[]{}")


class InputError(ValueError):
    """A scenario, move, link or file that cannot be used. The message is meant for people."""


def quote(value: object) -> str:
    """Return a value as JSON, cut short enough for a message."""
    text = json.dumps(value, ensure_ascii=False).encode(errors="replace").decode()
    return text if len(text) <= 40 else text[:39] + "…"


def parse_json(text: str, within_from: int | None = None) -> JsonValue:
    """Parse JSON, refusing deep nesting before it can exhaust the browser's small stack.

    With `within_from`, the JSON begins at that index and other text may follow it.
    """
    if _nests_too_deep(text[within_from:]):
        raise InputError(f"it is nested more than {DEEPEST} levels deep")
    try:
        if within_from is None:
            parsed: JsonValue = json.loads(text.removeprefix("\ufeff"))
        else:
            parsed, _ = json.JSONDecoder().raw_decode(text, within_from)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise InputError(f"it is not valid JSON ({where})") from None
    except ValueError:
        raise InputError("it holds a number with too many digits") from None
    return parsed


def _nests_too_deep(text: str) -> bool:
    """Whether the brackets outside strings nest more than DEEPEST levels deep."""
    between_strings = "".join(text.replace("\\\\", "").replace('\\"', "").split('"')[::2])
    brackets = between_strings.encode(errors="ignore").translate(_AS_SQUARE, _NOT_BRACKETS)
    for _ in range(DEEPEST):  # each round takes away the innermost level
        brackets = brackets.replace(b"[]", b"")
    return b"[]" in brackets or brackets.count(b"[") > DEEPEST


def whole(value: object, what: str, low: int = 0, high: int = LARGEST) -> int:
    """Return the value if it is a whole number in that range. `what` names it in the error."""
    if type(value) is not int or not low <= value <= high:
        span = f"from {low}" + ("" if high == LARGEST else f" to {high}")
        raise InputError(f"{what} must be a whole number {span}, not {quote(value)}")
    return value


def one_of(value: object, what: str, choices: Collection[Choice]) -> Choice:
    """Return the choice that equals the value. It has the choices' type: a literal or an enum."""
    for choice in choices:
        if choice == value:
            return choice
    raise InputError(f"{what} must be one of {', '.join(choices)}, not {quote(value)}")


def sequence(value: object, what: str, length: int | None = None) -> list[JsonValue]:
    if not isinstance(value, list) or length not in (None, len(value)):
        size = "" if length is None else f" of {length}"
        raise InputError(f"{what} must be a list{size}, not {quote(value)}")
    return value


class Fields:
    """A JSON object whose fields are checked as they are read. Null counts as absent."""

    def __init__(self, data: object, what: str) -> None:
        if not isinstance(data, dict):
            raise InputError(f"{what} must be an object, not {quote(data)}")
        self.data: Json = data

    def __contains__(self, name: str) -> bool:
        return self.data.get(name) is not None

    def raw(self, name: str, default: JsonValue = None) -> JsonValue:
        if name in self:
            return self.data[name]
        if default is None:
            raise InputError(f"{name} is missing")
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
        value = self.raw(name, False)
        if not isinstance(value, bool):
            raise InputError(f"{name} must be true or false, not {quote(value)}")
        return value

    def text(self, name: str, default: str | None = None) -> str:
        value = self.raw(name, default)
        if not isinstance(value, str):
            raise InputError(f"{name} must be text, not {quote(value)}")
        return value

    def letters(self, name: str, alphabet: Collection[str]) -> str:
        """Read a string or a list of single letters, as a string. An absent field gives none."""
        value = self.raw(name, "")
        letters = value if isinstance(value, str) else sequence(value, name)
        return "".join(one_of(letter, f"each piece of {name}", alphabet) for letter in letters)

    def items(self, name: str, length: int | None = None) -> list[JsonValue]:
        return sequence(self.raw(name, []), name, length)

    def wholes(self, name: str, length: int | None = None) -> list[int]:
        return [whole(item, f"each of {name}") for item in self.items(name, length)]

    def rows(self, name: str, width: int) -> list[str]:
        rows = []
        for number, row in enumerate(self.items(name), 1):
            if not isinstance(row, str) or len(row) != width:
                raise InputError(f"row {number} of {name} must be {width} cells, not {quote(row)}")
            rows.append(row)
        return rows

    def child(self, name: str) -> "Fields":
        return Fields(self.raw(name, {}), name)
