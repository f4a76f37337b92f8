"""The animations that games share. They only show what the rules have already done.

Each has a small canvas of its own, because a repaint costs by its area. Most are a still picture
with keyframes, which the browser plays without Python: that also saves drawing text at a new size
in every frame, which is slow.

Places are in cells, so an animation survives a change of layout. With reduced motion (`calm`),
nothing moves or scales: things only fade.
"""

import math
from collections.abc import Callable, Sequence
from functools import partial, reduce
from typing import NamedTuple

from game.kit.ui import blocks
from game.kit.ui.frame import Keyframe, Layers, Motion
from game.kit.ui.geometry import Box, Grid, clamp, span
from game.kit.ui.picture import Picture
from game.kit.ui.preferences import USUAL_HUES, Preferences

Point = tuple[float, float]  # column and row
Painter = Callable[[Grid, float, Picture], None]  # the float is the progress, from 0 to 1

_GLOW = (Keyframe(0), Keyframe(0.4, alpha=0.35), Keyframe(1, alpha=0))
_SETTLE = (Keyframe(0, scale=1.12), Keyframe(1, alpha=0))
_RISE = (Keyframe(0, down=1.1), Keyframe(0.3, down=0.35), Keyframe(0.75), Keyframe(1, alpha=0))
_POP = (Keyframe(0, scale=0.6), Keyframe(0.1), Keyframe(0.75), Keyframe(1, alpha=0))
_BURST = (
    Keyframe(0, scale=0.15),
    Keyframe(0.2, scale=0.7),
    Keyframe(0.55, down=0.15, scale=0.95),
    Keyframe(1, alpha=0, down=0.7),
)
# A move's own frame has the most to do, since it shows, sounds and saves the move. So the light,
# words and sparks start in the frame after.
_NEXT_FRAME_MS = 1
_GOLDEN_ANGLE = 2.39996  # scatters any number of sparks evenly
# A swept block's alpha and scale, in percent, from start to end.
_VANISH = tuple((100 - n * n // 100, (100 - n) * (100 + 2 * n) // 100) for n in range(0, 100, 2))


def progress(now: float, start: float, duration: float) -> float:
    return clamp((now - start) / duration, 0, 1)


def ease_out(part: float) -> float:
    return 1 - (1 - part) ** 3


class _Animation(NamedTuple):
    start: float
    ms: float
    area: Box
    paint: Painter
    keyframes: Sequence[Keyframe] = ()  # with none, it is painted anew each frame


class Animations:
    """A view's running animations. A new one replaces any that has the same name."""

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._running: dict[str, _Animation] = {}
        self._callout_words: Sequence[str] = ()

    def clear(self) -> None:
        self._running.clear()

    def update(self, now: float) -> None:
        for name, animation in list(self._running.items()):
            if now - animation.start >= animation.ms:
                del self._running[name]

    def draw(self, layers: Layers, grid: Grid) -> None:
        """Show each animation. The browser plays one with keyframes, and we repaint the others."""
        for name, (start, ms, area, paint, keyframes) in self._running.items():
            part = progress(layers.frame.now, start, ms)
            if layers.frame.now < start:
                layers.frame.animate()
            elif keyframes:
                motion = Motion(ms, part * ms, grid.cell, keyframes)
                still = partial(paint, grid, 0)
                layers.add(name, grid.box(*area), shows=paint, paint=still, motion=motion)
                layers.frame.wake_at(start + ms)
            else:
                layers.add(name, grid.box(*area), (paint, part), partial(paint, grid, part))
                layers.frame.animate()

    def _play(self, name: str, animation: _Animation) -> None:
        if self._preferences.calm:
            still = [Keyframe(keyframe.part, keyframe.alpha) for keyframe in animation.keyframes]
            animation = animation._replace(keyframes=still)
        self._running[name] = animation

    def glow(
        self, name: str, now: float, areas: Sequence[Box], colour: str, alpha: float, ms: float
    ) -> None:
        """Light up some areas, and let the light fade over `ms`."""

        def paint(grid: Grid, _: float, picture: Picture) -> None:
            for area in areas:
                picture.fill(grid.box(*area), blocks.RADIUS * grid.cell, colour, alpha)

        if areas:
            around = reduce(Box.joined, areas)
            self._play(name, _Animation(now + _NEXT_FRAME_MS, ms, around, paint, _GLOW))

    def settle(self, now: float, name: str, cells: Sequence[tuple[int, int]]) -> None:
        """Show blocks at (row, column) coming down onto the board, and shining as they land."""

        def paint(grid: Grid, _: float, picture: Picture) -> None:
            blocks.paint_cells(picture, grid, name, cells)
            picture.boxes(grid, cells, blocks.TILE, blocks.RADIUS, "shine", 0.45)

        if cells:
            self._play("settle", _Animation(now, 170, span(cells), paint, _SETTLE))

    def sweep(self, now: float, swept: Sequence[tuple[str, int, int, float]], ms: float) -> None:
        """Make blocks (sprite, column, row, distance) swell and vanish, the nearest first."""
        farthest = max(1.0, *(distance for *_, distance in swept))
        steps = len(_VANISH)
        waiting = [(name, x, y, int(0.8 * steps * far / farthest)) for name, x, y, far in swept]

        def paint(grid: Grid, part: float, picture: Picture) -> None:
            step = int(1.8 * steps * part)
            tiles = [
                (name, column, row, *_VANISH[step - wait if step > wait else 0])
                for name, column, row, wait in waiting
                if step - wait < steps
            ]
            picture.tiles(grid, tiles)

        area = span([(row, column) for _, column, row, _ in swept]).grown(0.07)
        keyframes = _GLOW if self._preferences.calm else ()  # calm fades a still picture instead
        self._play("sweep", _Animation(now, ms, area, paint, keyframes))

    def put_away(
        self, now: float, name: str, cells: Sequence[tuple[int, int]], start: Point, end: Point
    ) -> None:
        """Shrink a piece whose top left is at `start`, while its middle travels to `end`."""
        area = span(cells)._replace(x=start[0], y=start[1])
        right, down = end[0] - area.middle[0], end[1] - area.middle[1]
        keyframes = (
            Keyframe(0),
            Keyframe(0.8, 1, down, 0.6, right),
            Keyframe(1, 0, down, 0.6, right),
        )

        def paint(grid: Grid, _: float, picture: Picture) -> None:
            blocks.paint_cells(picture, Grid(*grid.at(*start), grid.cell), name, cells)

        self._play("put away", _Animation(now, 170, area, paint, keyframes))

    def burst(
        self, now: float, column: float, row: float, radius: float, name: str = "burst"
    ) -> None:
        """Throw sparks out to `radius` cells. They tell nothing, so reduced motion has none."""
        count = int(7 * radius)

        def paint(grid: Grid, _: float, picture: Picture) -> None:
            for number in range(count):
                far, angle = radius * math.sqrt((number + 3) / (count + 3)), number * _GOLDEN_ANGLE
                size = 0.2 + 0.09 * (number % 3)
                x, y = column + far * math.cos(angle), row + far * math.sin(angle)
                spark = Box._make(map(round, grid.box(x - size / 2, y - size / 2, size, size)))
                picture.fill(spark, round(spark.width / 4), USUAL_HUES[number % len(USUAL_HUES)])

        if not self._preferences.calm:
            area = Box(column, row, 0, 0).grown(radius + 0.25)
            ms = 450 + 90 * radius
            self._play(name, _Animation(now + _NEXT_FRAME_MS, ms, area, paint, _BURST))

    def rise(self, now: float, text: str, column: float, row: float) -> None:
        """Show points that float up from where they were earned."""
        self._show_points(now, text, (column, row - 1.1), 0.85, _RISE)

    def fly(self, now: float, text: str, start: Point, end: Point, size: float) -> None:
        """Show points at `start` for long enough to be read, and then fly them to `end`."""
        right, down = end[0] - start[0], end[1] - start[1]
        keyframes = (
            *(Keyframe(0, scale=0.5), Keyframe(0.1, scale=1.15), Keyframe(0.18), Keyframe(0.5)),
            Keyframe(0.65, 1, 0.2 * down, 0.9, 0.1 * right),
            Keyframe(0.9, 1, down, 0.5, right),
            Keyframe(1, 0, down, 0.4, right),
        )
        self._show_points(now, text, start, size, keyframes)

    def _show_points(
        self, now: float, text: str, at: Point, size: float, keyframes: Sequence[Keyframe]
    ) -> None:
        width, height = size * (0.66 * len(text) + 0.5), 1.4 * size
        area = Box(at[0] - width / 2, at[1] - height / 2, width, height)

        def paint(grid: Grid, _: float, picture: Picture) -> None:
            picture.text(text, *grid.at(*at), grid.cell * size, "ink", halo="board")

        self._play("points", _Animation(now + _NEXT_FRAME_MS, 900, area, paint, keyframes))

    def call_out(
        self, now: float, words: Sequence[str], column: float, row: float, ink: str = "accent"
    ) -> None:
        """Show a headline with smaller lines under it. A second call in a frame goes on top."""
        if not words:
            return
        start = now + _NEXT_FRAME_MS
        if "callout" in self._running and self._running["callout"].start == start:
            words = [*words, *self._callout_words]
        self._callout_words = words

        def paint(grid: Grid, _: float, picture: Picture) -> None:
            for line, text in enumerate(words):
                x, y = grid.at(column, row + line * 0.85 + 0.15 if line else row)
                size, colour = (0.65, "ink") if line else (1.05, ink)
                picture.text(text, x, y, grid.cell * size, colour, halo="board")

        width = min(2 * column, 0.7 * max(map(len, words)) + 0.6)
        area = Box(column - width / 2, row - 0.8, width, 0.85 * len(words) + 0.8)
        self._play("callout", _Animation(start, 1100, area, paint, _POP))
