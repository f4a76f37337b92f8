"""Arithmetic on `Sums`, a list of all the numbers that a journal adds up about its runs.

The numbers are those of `Totals`, followed by those of `Matches`. Zeros at the end are left out,
because a journal stores one such list for every visit. The count of runs comes first, so of two
lists the one with more runs compares as greater.
"""

from collections.abc import Collection, Iterable, Mapping
from itertools import chain, zip_longest
from typing import cast

from game.app.records.record import Matches, Record, Totals
from game.kit.core.validation import Fields, wrong_value

Sums = list[int]

_TOTALS = len(Totals._fields)
_LENGTH = _TOTALS + len(Matches._fields)
_LARGEST = 2**52  # a journal with a larger sum would not open again


def of(records: Collection[Record]) -> Sums:
    return add([[*Totals.of(records), *Matches.of(records)]])


def add(parts: Iterable[Sums]) -> Sums:
    numbers = [sum(column) for column in zip_longest(*parts, fillvalue=0)]
    while numbers and not numbers[-1]:
        numbers.pop()
    return numbers


def subtract(whole: Sums, part: Sums) -> Sums:
    return add([whole, [-number for number in part]])


def split(sums: Sums) -> tuple[Totals, Matches]:
    numbers = [min(max(0, number), _LARGEST) for number in sums]
    return Totals(*numbers[:_TOTALS]), Matches(*numbers[_TOTALS:])


def read_by_visit(saved: Fields) -> Mapping[str, Sums]:
    """Check the stored sums of each visit. There can be thousands, so no Python loop is used."""
    visits = cast("dict[str, Sums]", saved.data)
    lists = visits.values()
    if set(map(type, lists)) <= {list} and set(map(len, lists)) <= set(range(1, _LENGTH + 1)):
        numbers = [0, *chain.from_iterable(lists)]
        if set(map(type, numbers)) == {int} and min(numbers) >= 0 and max(numbers) <= _LARGEST:
            return visits
    raise wrong_value(visits, "visits")
