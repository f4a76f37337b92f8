"""Touch buttons that the player can move and resize.

A game gives their usual places and the zones that they must stay in. What the player made is
stored as distances from the nearer bottom corner, where the thumb is, and is fitted again to each
screen: shrunk until it fits, else pushed apart, else replaced by the usual places.
"""

import math
from collections.abc import Collection, Iterable, Mapping
from itertools import combinations
from typing import NamedTuple

from game.kit.ui.geometry import Box, clamp
from game.kit.ui.preferences import PadSettings, Preferences

Pads = dict[str, Box]  # by action

SMALLEST = 44  # px
GAP = 6  # px left beside a button that is put down
_CLOSEST = 2  # px; less than `GAP`, since rounding and shrinking take some


class _Place(NamedTuple):
    """In px. Stored as one number: the side, then three digits for each of the rest."""

    side: int  # 1 for the left, 2 for the right
    inset: float
    rise: float
    width: float
    height: float

    @classmethod
    def read(cls, number: int) -> "_Place":
        return cls(*(number // 1000**power % 1000 for power in range(4, -1, -1)))

    @property
    def number(self) -> int:
        return int("".join(f"{round(clamp(it, 0, 999)):03}" for it in self))

    def scaled(self, across: float, up: float) -> "_Place":
        side, inset, rise, width, height = self
        return _Place(side, inset * across, rise * up, width * across, height * up)


def in_words(numbers: Collection[int]) -> str:
    """A summary of stored places, by which a player can tell two arrangements apart."""
    if not all(numbers):
        return "the usual places"
    places = list(map(_Place.read, numbers))
    left = sum(place.side == 1 for place in places)
    width = max(place.width for place in places)
    top = max(place.rise + place.height for place in places)
    return f"{left} left and {len(places) - left} right, up to {width} px wide and {top} px up"


def _touch(one: Box, other: Box) -> bool:
    across = min(one.right, other.right) - max(one.x, other.x)
    return min(across, min(one.bottom, other.bottom) - max(one.y, other.y)) > -_CLOSEST


def _are_apart(pads: Pads) -> bool:
    return not any(_touch(*pair) for pair in combinations(pads.values(), 2))


def _around(box: Box, x: float, y: float) -> Box:
    return box._replace(x=x - box.width / 2, y=y - box.height / 2)


def _nearest(boxes: Iterable[Box], wanted: Box) -> list[Box]:
    return sorted(boxes, key=lambda it: math.dist(it.middle, wanted.middle))


def _within(box: Box, zone: Box) -> Box:
    width, height = clamp(box.width, SMALLEST, zone.width), clamp(box.height, SMALLEST, zone.height)
    x, y = clamp(box.x, zone.x, zone.right - width), clamp(box.y, zone.y, zone.bottom - height)
    return Box(x, y, width, height)


class PadPlan(NamedTuple):
    """A game's buttons on one screen."""

    settings: PadSettings
    area: Box
    zones: tuple[Box, ...]
    free: Box  # where no button can go
    usual: Pads
    # For a left-handed player, what is stored is mirrored, and these actions then change places
    # so that Left stays on the left of Right.
    mirror: Mapping[str, str] | None

    def read(self, preferences: Preferences) -> Pads:
        """The buttons that show."""
        if preferences[self.settings.hidden]:
            return {}
        numbers = {name: preferences[it] for name, it in self.settings.places.items()}
        if not all(numbers.values()):
            return self.usual
        places = self._handed({name: _Place.read(it) for name, it in numbers.items()})
        for tenths in range(10, 4, -1):
            if _are_apart(pads := self._boxes(places, tenths / 10, tenths / 10)):
                return pads
        return self._pushed_apart(pads, pads) or self.usual

    def written(self, pads: Pads) -> dict[str, int]:
        """By setting."""
        places = self._handed(self._places(pads))
        return {it.name: places[name].number for name, it in self.settings.places.items()}

    def moved(self, pads: Pads, name: str, x: float, y: float) -> Pads:
        """With its middle as near there as is free. Put on another, the two change places."""
        others = {other: box for other, box in pads.items() if other != name}
        if under := next((other for other, box in others.items() if box.holds(x, y)), None):
            return self._swapped(pads, name, under)
        box = self._free_place(_around(pads[name], x, y), others.values())
        return pads | {name: box or pads[name]}

    def stepped(self, pads: Pads, name: str, right: float, down: float) -> Pads:
        """For a key, which must get past a neighbour or across to another zone by small steps."""
        box = pads[name]
        wanted = self._kept_in(box._replace(x=box.x + right, y=box.y + down))
        if math.dist(wanted.middle, box.middle) < 1:
            ahead = (_within(box, zone) for zone in self.zones)
            wanted = next((it for it in ahead if (it.x - box.x) * right > abs(right)), wanted)
        met = next((it for it in pads if it != name and _touch(wanted, pads[it])), None)
        return self._swapped(pads, name, met) if met else pads | {name: wanted}

    def resized(self, pads: Pads, name: str | None, factor: float) -> Pads:
        """One button, which pushes its neighbours away, or all of them, as far as there is room."""
        if name:
            box = pads[name]
            size = Box(0, 0, max(SMALLEST, box.width * factor), max(SMALLEST, box.height * factor))
            return self._pushed_by(name, pads | {name: _around(size, *box.middle)}) or pads
        for across, up in (factor, factor), (1, factor), (factor, 1):
            if _are_apart(scaled := self._boxes(self._places(pads), across, up)):
                return scaled
        return pads

    def _handed(self, places: dict[str, _Place]) -> dict[str, _Place]:
        if self.mirror is None:
            return places
        twins = {name: places[self.mirror.get(name, name)] for name in places}
        return {name: it._replace(side=1 if it.side == 2 else 2) for name, it in twins.items()}

    def _places(self, pads: Pads) -> dict[str, _Place]:
        area, places = self.area, {}
        for name, box in pads.items():
            inset, side = min((box.x - area.x, 1), (area.right - box.right, 2))
            places[name] = _Place(side, inset, area.bottom - box.bottom, box.width, box.height)
        return places

    def _boxes(self, places: Mapping[str, _Place], across: float, up: float) -> Pads:
        area, pads = self.area, {}
        for name, place in places.items():
            side, inset, rise, width, height = place.scaled(across, up)
            width, height = max(SMALLEST, width), max(SMALLEST, height)
            x = area.right - inset - width if side == 2 else area.x + inset
            pads[name] = self._kept_in(Box(x, area.bottom - rise - height, width, height))
        return pads

    def _kept_in(self, box: Box) -> Box:
        return _nearest((_within(box, zone) for zone in self.zones), box)[0]

    def _free_place(self, wanted: Box, taken: Collection[Box]) -> Box | None:
        """The nearest is where it is wanted, or else beside another button or a zone's edge."""
        options: list[Box] = []
        for zone in self.zones:
            x, y, width, height = _within(wanted, zone)
            xs = {x, *(edge for it in taken for edge in (it.x - GAP - width, it.right + GAP))}
            ys = {y, *(edge for it in taken for edge in (it.y - GAP - height, it.bottom + GAP))}
            xs = {clamp(it, zone.x, zone.right - width) for it in xs}
            ys = {clamp(it, zone.y, zone.bottom - height) for it in ys}
            options += (Box(x, y, width, height) for x in sorted(xs) for y in sorted(ys))
        ordered = _nearest(options, wanted)
        return next((it for it in ordered if not any(_touch(it, other) for other in taken)), None)

    def _swapped(self, pads: Pads, name: str, other: str) -> Pads:
        """Each keeps its size, if there is room for that."""
        one, two = pads[name], pads[other]
        wanted = pads | {name: _around(one, *two.middle), other: _around(two, *one.middle)}
        return self._pushed_by(name, wanted) or pads | {name: two, other: one}

    def _pushed_by(self, name: str, pads: Pads) -> Pads | None:
        order = sorted(pads, key=lambda it: math.dist(pads[it].middle, pads[name].middle))
        return self._pushed_apart(pads, order)

    def _pushed_apart(self, pads: Pads, order: Iterable[str]) -> Pads | None:
        placed: Pads = {}
        for name in order:
            if not (box := self._free_place(pads[name], placed.values())):
                return None
            placed[name] = box
        return pads | placed
