"""A Daily earns up to three stars, which are worked out from the day's best result.

The first is for playing it to its end, won or lost. The mode's `star_results` give the others.
"""

from game.app.records.record import Record
from game.kit.core.messages import ngettext
from game.kit.core.start import Mode

MOST = 3


def earned(mode: Mode, best: Record | None) -> int:
    """Return the stars for a day's best try. Only what counts for Best earns more than one."""
    return for_result(mode, best.result) if best else 0


def for_result(mode: Mode, result: int | None) -> int:
    """Return the stars of a try that was played to its end. `result` is None if none counts."""
    if result is None:
        return 1
    return 1 + sum(result < mark if mode.timed else result >= mark for mark in mode.star_results)


def drawn(stars: int) -> str:
    """Return the stars as text, such as "★★☆"."""
    return "★" * stars + "☆" * (MOST - stars)


def spoken(stars: int) -> str:
    return ngettext("{count} star out of {most}", "{count} stars out of {most}", stars, most=MOST)
