"""A pad is a touch button that the player can move and resize.

A game gives the usual places of its pads and the zones that they must stay in. The player's
arrangement is stored as distances from the nearer bottom corner, where the thumb is. On a screen
where the pads would overlap, they are shrunk. If that fails they are pushed apart, and if that
fails too the usual places are used.
"""

import math
from collections.abc import Collection, Iterable, Mapping
from functools import partial
from itertools import combinations
from typing import NamedTuple

from game.kit.core.messages import gettext
from game.kit.ui.geometry import Box, clamp
from game.kit.ui.preferences import PadSettings, Preferences

Pads = dict[str, Box]  # each button's box, by its action

SMALLEST = 44  # px: the least width and height of a button
GAP = 6  # px left beside a button that is put down
_CLOSEST = 2  # px that may be left of that gap after rounding and shrinking
_LEFT, _RIGHT = 1, 2


class _Place(NamedTuple):
    """A button's place in px, stored as one number: the side, then three digits for each length."""

    side: int  # _LEFT or _RIGHT
    from_side: float
    from_bottom: float
    width: float
    height: float

    @classmethod
    def read(cls, number: int) -> "_Place":
        return cls(*(number // 1000**power % 1000 for power in range(4, -1, -1)))

    @property
    def number(self) -> int:
        return int("".join(f"{round(clamp(part, 0, 999)):03}" for part in self))


def in_words(numbers: Collection[int]) -> str:
    """Describe stored places, well enough for a player to tell two arrangements apart."""
    if not all(numbers):
        return gettext("the usual places")
    places = list(map(_Place.read, numbers))
    left = sum(place.side == _LEFT for place in places)
    width = max(place.width for place in places)
    top = max(place.from_bottom + place.height for place in places)
    return gettext(
        "{left} on the left and {right} on the right, up to {width} px wide and {top} px high",
        left=left,
        right=len(places) - left,
        width=width,
        top=top,
    )


def _too_close(one: Box, other: Box) -> bool:
    return one.grown(_CLOSEST).meets(other)


def _are_apart(pads: Pads) -> bool:
    return not any(_too_close(*pair) for pair in combinations(pads.values(), 2))


def _centred_at(box: Box, x: float, y: float) -> Box:
    return box._replace(x=x - box.width / 2, y=y - box.height / 2)


def _distance(one: Box, other: Box) -> float:
    return math.dist(one.middle, other.middle)


def _fitted_into(box: Box, zone: Box) -> Box:
    width, height = clamp(box.width, SMALLEST, zone.width), clamp(box.height, SMALLEST, zone.height)
    x, y = clamp(box.x, zone.x, zone.right - width), clamp(box.y, zone.y, zone.bottom - height)
    return Box(x, y, width, height)


class PadPlan(NamedTuple):
    """Where a game's buttons may go on one screen. Each way to edit them returns new `Pads`."""

    settings: PadSettings
    area: Box
    zones: tuple[Box, ...]
    free: Box  # room that no button can take
    usual: Pads
    # None for a right-handed player. For a left-handed one the stored places are mirrored, and
    # each action here takes the place of its value, so that Left stays on the left of Right.
    mirror: Mapping[str, str] | None

    def read(self, preferences: Preferences) -> Pads:
        """Return the buttons to show: the player's arrangement, fitted to this screen."""
        if preferences[self.settings.hidden]:
            return {}
        numbers = {name: preferences[setting] for name, setting in self.settings.places.items()}
        if not all(numbers.values()):
            return self.usual
        places = self._mirrored({name: _Place.read(number) for name, number in numbers.items()})
        for tenths in range(10, 4, -1):
            if _are_apart(pads := self._to_pads(places, tenths / 10, tenths / 10)):
                return pads
        return self._pushed_apart(pads, pads) or self.usual

    def written(self, pads: Pads) -> dict[str, int]:
        """Return the values that store this arrangement, by the name of each setting."""
        places, settings = self._mirrored(self._to_places(pads)), self.settings.places
        return {setting.name: places[name].number for name, setting in settings.items()}

    def moved(self, pads: Pads, name: str, x: float, y: float) -> Pads:
        """Drop a button at the free place nearest to a point. Dropped on another, they swap."""
        others = {other: box for other, box in pads.items() if other != name}
        if under := next((other for other, box in others.items() if box.holds(x, y)), None):
            return self._swapped(pads, name, under)
        box = self._free_place(_centred_at(pads[name], x, y), others.values())
        return pads | {name: box or pads[name]}

    def stepped(self, pads: Pads, name: str, right: float, down: float) -> Pads:
        """Move a button by key. It swaps with a neighbour, and jumps from one zone to the next."""
        box = pads[name]
        wanted = self._in_nearest_zone(box._replace(x=box.x + right, y=box.y + down))
        if _distance(wanted, box) < 1:
            jumps = (_fitted_into(box, zone) for zone in self.zones)
            wanted = next((jump for jump in jumps if (jump.x - box.x) * right > abs(right)), wanted)
        met = next((pad for pad in pads if pad != name and _too_close(wanted, pads[pad])), None)
        return self._swapped(pads, name, met) if met else pads | {name: wanted}

    def resized(self, pads: Pads, name: str | None, factor: float) -> Pads:
        """Scale one button and push its neighbours away. With no name, scale all if they fit."""
        if name:
            box = pads[name]
            size = Box(0, 0, max(SMALLEST, box.width * factor), max(SMALLEST, box.height * factor))
            return self._pushed_by(name, pads | {name: _centred_at(size, *box.middle)}) or pads
        for across, up in (factor, factor), (1, factor), (factor, 1):
            if _are_apart(scaled := self._to_pads(self._to_places(pads), across, up)):
                return scaled
        return pads

    def _mirrored(self, places: dict[str, _Place]) -> dict[str, _Place]:
        if self.mirror is None:
            return places
        mirrored = {}
        for name in places:
            twin = places[self.mirror.get(name, name)]
            mirrored[name] = twin._replace(side=_LEFT if twin.side == _RIGHT else _RIGHT)
        return mirrored

    def _to_places(self, pads: Pads) -> dict[str, _Place]:
        area, places = self.area, {}
        for name, box in pads.items():
            from_side, side = min((box.x - area.x, _LEFT), (area.right - box.right, _RIGHT))
            places[name] = _Place(side, from_side, area.bottom - box.bottom, box.width, box.height)
        return places

    def _to_pads(self, places: Mapping[str, _Place], across: float, up: float) -> Pads:
        """Return the boxes of stored places, scaled by `across` in width and `up` in height."""
        area, pads = self.area, {}
        for name, place in places.items():
            width, height = max(SMALLEST, place.width * across), max(SMALLEST, place.height * up)
            inset, y = place.from_side * across, area.bottom - place.from_bottom * up - height
            x = area.right - inset - width if place.side == _RIGHT else area.x + inset
            pads[name] = self._in_nearest_zone(Box(x, y, width, height))
        return pads

    def _in_nearest_zone(self, box: Box) -> Box:
        return min((_fitted_into(box, zone) for zone in self.zones), key=partial(_distance, box))

    def _free_place(self, wanted: Box, taken: Collection[Box]) -> Box | None:
        """Return the nearest free box, trying where it is wanted and beside each taken box."""
        options: list[Box] = []
        for zone in self.zones:
            x, y, width, height = _fitted_into(wanted, zone)
            xs = {x, *(edge for box in taken for edge in (box.x - GAP - width, box.right + GAP))}
            ys = {y, *(edge for box in taken for edge in (box.y - GAP - height, box.bottom + GAP))}
            xs = {clamp(left, zone.x, zone.right - width) for left in xs}
            ys = {clamp(top, zone.y, zone.bottom - height) for top in ys}
            options += (Box(x, y, width, height) for x in sorted(xs) for y in sorted(ys))
        for option in sorted(options, key=partial(_distance, wanted)):
            if not any(_too_close(option, other) for other in taken):
                return option
        return None

    def _swapped(self, pads: Pads, name: str, other: str) -> Pads:
        """Swap two buttons. Each keeps its own size if there is room for that."""
        one, two = pads[name], pads[other]
        wanted = pads | {name: _centred_at(one, *two.middle), other: _centred_at(two, *one.middle)}
        return self._pushed_by(name, wanted) or pads | {name: two, other: one}

    def _pushed_by(self, name: str, pads: Pads) -> Pads | None:
        order = sorted(pads, key=lambda other: _distance(pads[other], pads[name]))
        return self._pushed_apart(pads, order)

    def _pushed_apart(self, pads: Pads, order: Iterable[str]) -> Pads | None:
        """Give each button in turn its nearest free place. Return None if one finds none."""
        placed: Pads = {}
        for name in order:
            if not (box := self._free_place(pads[name], placed.values())):
                return None
            placed[name] = box
        return pads | placed
