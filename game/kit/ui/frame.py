"""A frame is Python's answer to the page: only what differs from the frame before.

Screens describe all that they show, every frame, and whatever they leave out disappears. So no
screen has to remember what to undo, and a layer (one canvas) that stands still costs nothing.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from game.kit.ui.geometry import Box
from game.kit.ui.page import Values
from game.kit.ui.picture import Picture


class Keyframe(NamedTuple):
    part: float  # how far into the motion this is, from 0 to 1
    alpha: float = 1
    down: float = 0  # in cells
    scale: float = 1
    right: float = 0  # in cells


class Motion(NamedTuple):
    """Keyframes by which the browser fades and moves a layer, with no more help from Python."""

    ms: float
    elapsed: float
    cell: float
    keyframes: Sequence[Keyframe]


class Frame:
    def __init__(self) -> None:
        self.now = 0.0
        self._page: dict[str, object] = {}
        self.captured: tuple[str, ...] = ()  # keys that the browser must leave to us
        self._changes: dict[str, object] = {}
        self._layers: dict[str, object] = {}  # by name, the `shows` of each layer
        self.repainted: dict[str, object] = {}
        self._wake: float | None = None
        self._sent_page: dict[str, object] = {}
        self._sent_layers: dict[str, object] = {}
        self._sent_captured: tuple[str, ...] = ()
        self._sent_sprites: object = None

    def show(self, values: Values) -> None:
        self._page.update(values)

    def keep_layer(self, layer: str, shows: object) -> bool:
        """Keep a canvas on the screen. Returns whether it must be painted again."""
        self._layers[layer] = shows
        return self._sent_layers.get(layer) != shows

    def repaint_all(self) -> None:
        """Have every layer painted again, even if its `shows` stays the same."""
        self._sent_layers = dict.fromkeys(self._sent_layers)

    def sprites(self, style: object, make: Callable[[], Mapping[str, Picture]]) -> None:
        """Send the sprites that `make` draws, each in a unit square, if `style` has changed."""
        if style != self._sent_sprites:
            self._sent_sprites = style
            self._changes["sprites"] = {name: art.operations for name, art in make().items()}

    def wake_at(self, time: float) -> None:
        """Ask for a frame even if no event comes. Without this the page sleeps."""
        self._wake = time if self._wake is None else min(self._wake, time)

    def animate(self) -> None:
        self.wake_at(self.now)

    def think(self) -> None:
        """Ask the page to spend the rest of this frame on long thinking."""
        self._changes["think"] = True
        self.animate()

    def step_again(self) -> None:
        """Keep the last frame's values, and ask for another step as soon as this one is painted."""
        self._page = self._sent_page | self._page
        self._changes["again"] = True

    def finish(self) -> dict[str, object]:
        """Return what changed since the last frame, with None for what went, and start the next."""
        changes, sent = self._changes, self._sent_page
        if (order := list(self._layers)) != list(self._sent_layers):
            changes["order"] = order
            self.repainted |= dict.fromkeys(self._sent_layers.keys() - order)
        if self.repainted:
            changes["layers"] = self.repainted
        if self._page != sent:
            page = {name: value for name, value in self._page.items() if sent.get(name) != value}
            changes["page"] = page | dict.fromkeys(sent.keys() - self._page.keys())
        if self.captured != self._sent_captured:
            changes["captured"] = self.captured
        if self._wake is not None:
            changes["wake"] = max(0, self._wake - self.now)
        self._sent_page, self._page = self._page, {}
        self._sent_layers, self._layers = self._layers, {}
        self._sent_captured, self.captured = self.captured, ()
        self._changes, self.repainted, self._wake = {}, {}, None
        return changes


class Layers:
    """One view's canvases in a frame.

    Each name gets the view's scope as a prefix, as in "main/board", so that two views can share a
    screen. Sprites have no scope and go by piece letter, so the views must be of one game.
    """

    def __init__(self, frame: Frame, scope: str) -> None:
        self.frame = frame
        self._prefix = f"{scope}/"

    def within(self, scope: str) -> "Layers":
        """Return the layers for a view inside this one."""
        return Layers(self.frame, self._prefix + scope)

    def add(
        self,
        name: str,
        box: Box,
        shows: object,
        paint: Callable[[Picture], None],
        motion: Motion | None = None,
    ) -> None:
        """Show a canvas, above those that were added before it.

        `shows` is any value that decides the picture: `paint` is called only when it or the box
        changes. A repaint costs by its area, so what changes often should have a small box.
        """
        name = self._prefix + name
        if self.frame.keep_layer(name, (box, shows)):
            picture = Picture()
            paint(picture)
            layer = {"box": box, "draw": picture.operations}
            self.frame.repainted[name] = {**layer, "motion": motion} if motion else layer
