"""All that a player sees or hears is a gettext message, so that it can be translated.

A message is a whole sentence or label, written out at the call. Its blanks have names:

    gettext("Next star at {score}", score=4000)
    ngettext("{count} day in a row", "{count} days in a row", days)

Code never builds a sentence from parts, adds an "s" or changes a message's case, because other
languages do those things differently. Words that are defined at import, such as a mode's title,
use the lazy calls, which look their message up each time that it is shown.
"""

from collections.abc import Callable, Iterable
from functools import partial
from gettext import NullTranslations

catalogue = NullTranslations()  # the messages are written in English, which needs no lookup


class LazyText:
    """A message that `str()` looks up."""

    def __init__(self, look_up: Callable[[], str]) -> None:
        self._look_up = look_up

    def __str__(self) -> str:
        return self._look_up()


Text = str | LazyText


class _Blanks(dict[str, object]):
    def __missing__(self, name: str) -> str:
        """Keep a blank such as `{undo}`, which `Device.fill_in_keys` later turns into a key."""
        return f"{{{name}}}"


def _fill(message: str, blanks: dict[str, object]) -> str:
    written = {name: number(part) if type(part) is int else part for name, part in blanks.items()}
    return message.format_map(_Blanks(written))


def gettext(message: str, /, **blanks: object) -> str:
    """Return the message with its blanks filled. Whole numbers are written as by `number`."""
    translated = catalogue.gettext(message)
    return _fill(translated, blanks) if blanks else translated


def ngettext(singular: str, plural: str, count: int, /, **blanks: object) -> str:
    """Return the form that suits `count`, which also fills the blank `{count}`."""
    return _fill(catalogue.ngettext(singular, plural, count), {"count": count, **blanks})


def lazy_gettext(message: str, /, **blanks: object) -> LazyText:
    return LazyText(partial(gettext, message, **blanks))


def lazy_ngettext(singular: str, plural: str, count: int, /, **blanks: object) -> LazyText:
    return LazyText(partial(ngettext, singular, plural, count, **blanks))


def number(value: float, decimals: int = 0) -> str:
    """Return a number as players read it, such as "2,750" or "1.25"."""
    return f"{value:,.{decimals}f}" if decimals else f"{round(value):,}"


def sentences(*parts: Text | None) -> str:
    """Join whole sentences, leaving out the empty ones."""
    return " ".join(map(str, filter(None, parts)))


def listed(items: Iterable[Text]) -> str:
    """Join names or labels with commas."""
    return ", ".join(map(str, items))


def side_by_side(*labels: Text | None) -> str:
    """Join labels that each stand alone with dots, leaving out the empty ones."""
    return " · ".join(map(str, filter(None, labels)))
