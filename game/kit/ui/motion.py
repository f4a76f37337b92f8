"""Animations that both games use. They only show what the rules have already done.

Most are a still picture with keyframes, which the browser plays with no more calls into Python.
Places are in cells, so an animation survives a change of layout. With reduced motion (`calm`),
nothing moves or scales: things only fade.
"""

from collections.abc import Callable, Sequence
from functools import partial, reduce
from typing import NamedTuple

from game.kit.ui import blocks
from game.kit.ui.frame import Keyframe, Layers, Motion
from game.kit.ui.geometry import Box, Grid, clamp, span
from game.kit.ui.picture import Picture
from game.kit.ui.preferences import Preferences

Painter = Callable[[Grid, float, Picture], None]  # the float runs from 0 to 1

_GLOW = (Keyframe(0), Keyframe(0.4, alpha=0.35), Keyframe(1, alpha=0))
_SETTLE = (Keyframe(0, scale=1.12), Keyframe(1, alpha=0))
_RISE = (Keyframe(0, down=1.1), Keyframe(0.3, down=0.35), Keyframe(0.75), Keyframe(1, alpha=0))
_POP = (Keyframe(0, scale=0.6), Keyframe(0.1), Keyframe(0.75), Keyframe(1, alpha=0))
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
    """One of each name at a time: a new one takes the place of the old."""

    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._running: dict[str, _Animation] = {}
        self._called: Sequence[str] = ()

    def clear(self) -> None:
        self._running.clear()

    def update(self, now: float) -> None:
        for name in [name for name, it in self._running.items() if now - it.start >= it.ms]:
            del self._running[name]

    def draw(self, layers: Layers, grid: Grid) -> None:
        for name, (start, ms, area, paint, keyframes) in self._running.items():
            part = progress(layers.frame.now, start, ms)
            if keyframes:
                motion = Motion(ms, part * ms, grid.cell, keyframes)
                layers.add(name, grid.box(*area), paint, partial(paint, grid, 0), motion)
                layers.frame.wake_at(start + ms)
            else:
                layers.add(name, grid.box(*area), (paint, part), partial(paint, grid, part))
                layers.frame.animate()

    def _play(self, name: str, animation: _Animation) -> None:
        if self._preferences.calm:
            still = [Keyframe(it.part, it.alpha) for it in animation.keyframes]
            animation = animation._replace(keyframes=still)
        self._running[name] = animation

    def glow(
        self, name: str, now: float, areas: Sequence[Box], colour: str, alpha: float, ms: float
    ) -> None:
        """Light that fades from some areas."""

        def paint(grid: Grid, _: float, picture: Picture) -> None:
            for area in areas:
                picture.fill(grid.box(*area), blocks.RADIUS * grid.cell, colour, alpha)

        if areas:
            self._play(name, _Animation(now, ms, reduce(Box.joined, areas), paint, _GLOW))

    def settle(self, now: float, name: str, cells: Sequence[tuple[int, int]]) -> None:
        """Blocks at (row, column) that come down onto the board, and shine as they land."""

        def paint(grid: Grid, _: float, picture: Picture) -> None:
            blocks.paint_cells(picture, grid, name, cells)
            for row, column in cells:
                tile = grid.box(column, row).grown(-0.04 * grid.cell)
                picture.fill(tile, blocks.RADIUS * grid.cell, "shine", 0.45)

        if cells:
            self._play("settle", _Animation(now, 170, span(cells), paint, _SETTLE))

    def sweep(self, now: float, swept: Sequence[tuple[str, int, int, float]], ms: float) -> None:
        """Blocks (name, column, row, distance) swell and vanish, the nearest first."""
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
        self._play("sweep", _Animation(now, ms, area, paint, _GLOW * self._preferences.calm))

    def rise(self, now: float, text: str, column: float, row: float) -> None:
        """Points that float up from where they were earned."""
        area = Box(column - 0.28 * len(text) - 0.2, row - 1.7, 0.56 * len(text) + 0.4, 1.2)

        def paint(grid: Grid, _: float, picture: Picture) -> None:
            picture.text(text, *grid.at(*area.middle), grid.cell * 0.85, "ink", halo="board")

        self._play("points", _Animation(now, 900, area, paint, _RISE))

    def call_out(self, now: float, words: Sequence[str], column: float, row: float) -> None:
        """A headline with smaller lines under it. Words called in the same frame share it."""
        if not words:
            return
        if "callout" in self._running and self._running["callout"].start == now:
            words = [*self._called, *words]
        self._called = words

        def paint(grid: Grid, _: float, picture: Picture) -> None:
            for line, text in enumerate(words):
                x, y = grid.at(column, row + line * 0.85 + 0.15 * bool(line))
                size, colour = (0.65, "ink") if line else (1.05, "accent")
                picture.text(text, x, y, grid.cell * size, colour, halo="board")

        width = min(2 * column, 0.7 * max(map(len, words)) + 0.6)
        area = Box(column - width / 2, row - 0.8, width, 0.85 * len(words) + 0.8)
        self._play("callout", _Animation(now, 1100, area, paint, _POP))
