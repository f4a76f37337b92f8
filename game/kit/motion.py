"""Animations that both games use. They only show what the rules have already done.

Places are in cells, so an animation survives a change of layout. When the player asks for calm,
nothing moves or scales: things only fade.
"""

from collections.abc import Callable, Sequence

from game.kit.blocks import RADIUS
from game.kit.geometry import Box, Grid, clamp
from game.kit.picture import Picture
from game.kit.preferences import Preferences

Painter = Callable[[Picture, Grid, float], None]


def progress(now: float, start: float, duration: float) -> float:
    return clamp((now - start) / duration, 0, 1)


def ease_out(part: float) -> float:
    return 1 - (1 - part) ** 3


def _fade_late(part: float) -> float:
    return min(1, (1 - part) * 4)


class Animations:
    def __init__(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self._running: list[tuple[float, float, Painter]] = []
        self._callout: Painter | None = None
        self._called: tuple[float, Sequence[str]] = (-1, ())

    def __bool__(self) -> bool:
        return bool(self._running)

    def clear(self) -> None:
        self._running = []

    def prune(self, now: float) -> None:
        self._running = [each for each in self._running if now < each[0] + each[1]]

    def paint(self, picture: Picture, grid: Grid, now: float) -> None:
        for start, duration, painter in self._running:
            painter(picture, grid, progress(now, start, duration))

    def glow(self, now: float, areas: Sequence[Box], colour: str, alpha: float, ms: float) -> None:
        """Light that fades from some areas."""

        def paint(picture: Picture, grid: Grid, part: float) -> None:
            for area in areas:
                picture.fill(grid.box(*area), RADIUS * grid.cell, colour, alpha * (1 - part) ** 2)

        self._running.append((now, ms, paint))

    def settle(self, now: float, name: str, cells: Sequence[tuple[int, int]]) -> None:
        """Blocks at (row, column) that come down onto the board."""

        def paint(picture: Picture, grid: Grid, part: float) -> None:
            for row, column in cells:
                picture.sprite(name, *grid.at(column, row), grid.cell, 1 - part, 1.14 - 0.14 * part)

        if not self._preferences.calm:
            self._running.append((now, 140, paint))

    def sweep(self, now: float, blocks: Sequence[tuple[str, int, int, float]], ms: float) -> None:
        """Blocks (name, column, row, distance) swell and vanish, the nearest first."""
        farthest = max(1.0, *(distance for *_, distance in blocks))
        calm = self._preferences.calm

        def paint(picture: Picture, grid: Grid, part: float) -> None:
            x, y, cell = grid
            for name, column, row, distance in blocks:
                gone = part if calm else max(0, (part - 0.45 * distance / farthest) / 0.55)
                if gone < 1:
                    scale = 1 if calm else (1 - gone) * (1 + 1.8 * gone)
                    picture.sprite(
                        name, x + column * cell, y + row * cell, cell, 1 - gone**2, scale
                    )

        self._running.append((now, ms, paint))

    def rise(self, now: float, text: str, column: float, row: float) -> None:
        """Points that float up from where they were earned."""
        height = 0 if self._preferences.calm else 1.1

        def paint(picture: Picture, grid: Grid, part: float) -> None:
            x, y = grid.at(column, row - height * ease_out(part))
            picture.text(text, x, y, grid.cell * 0.85, "ink", _fade_late(part), "board")

        self._running.append((now, 900, paint))

    def call_out(self, now: float, words: Sequence[str], column: float, row: float) -> None:
        """A headline with smaller lines under it. It replaces any from an earlier frame."""
        calm = self._preferences.calm
        if self._called[0] == now:
            words = [*self._called[1], *words]

        def paint(picture: Picture, grid: Grid, part: float) -> None:
            pop = 1 if calm else 0.6 + 0.4 * ease_out(min(1, part * 7))
            for line, text in enumerate(words):
                x, y = grid.at(column, row + line * 0.85 + 0.15 * bool(line))
                size, colour = (0.65, "ink") if line else (1.05, "accent")
                picture.text(text, x, y, grid.cell * size * pop, colour, _fade_late(part), "board")

        if words:
            self._running = [each for each in self._running if each[2] is not self._callout]
            self._running.append((now, 1100, paint))
            self._callout, self._called = paint, (now, words)
