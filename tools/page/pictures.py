"""Turns the games' own draw lists into SVG, for pictures that show before Python has loaded."""

from collections.abc import Iterable, Mapping
from typing import cast

from markupsafe import Markup

from game.kit.artwork import Illustration
from game.kit.core.cells import EMPTY
from game.kit.ui import blocks
from game.kit.ui.geometry import Box, Grid
from game.kit.ui.picture import Operation, Picture, Tile
from game.kit.ui.preferences import USUAL_HUES


def _element(operation: Operation, colours: Mapping[str, str]) -> str:
    match operation:
        case "rows", [*rows], float(x) | int(x), float(y) | int(y), _:
            return "".join(
                _element(("sprite", mark, 1, x + column, y + row), colours)
                for row, marks in enumerate(rows)
                for column, mark in enumerate(str(marks))
                if mark != EMPTY
            )
        case "tiles", [*tiles], float(x) | int(x), float(y) | int(y), _:
            return "".join(
                _element(("sprite", mark, alpha / 100, x + column, y + row), colours)
                for mark, column, row, alpha, _ in cast("list[Tile]", tiles)
            )
        case "boxes", colour, opacity, line, [*cells], Box() as box, radius, *grid:
            places = Grid(*cast("list[float]", grid))
            boxes = (
                places.box(box.x + column, box.y + row, box.width, box.height)
                for row, column in cast("list[tuple[int, int]]", cells)
            )
            # One path for them all, since each element of the page adds to its first paint.
            outline = "".join(_outline(place, cast("float", radius)) for place in boxes)
            return _element(("path", colour, opacity, line, outline), colours)
    rounded = (round(part, 3) if isinstance(part, float) else part for part in operation)
    kind, name, alpha, *rest = rounded
    faded = "" if alpha == 1 else f' opacity="{alpha}"'
    if kind == "sprite":
        return f'<use href="#block-{colours[str(name)]}" x="{rest[0]}" y="{rest[1]}"{faded}/>'
    line, *shape = rest
    stroke = f'fill="none" stroke="var(--{name})" stroke-width="{line}" stroke-linecap="round"'
    ink = (stroke if line else f'fill="var(--{name})"') + faded
    if kind == "path":
        return f'<path d="{shape[0]}" {ink}/>'
    left, top, width, height, radius = shape
    return f'<rect x="{left}" y="{top}" width="{width}" height="{height}" rx="{radius}" {ink}/>'


def _outline(box: Box, radius: float) -> str:
    """Return the SVG path of a box with round corners."""
    across, down = box.width - 2 * radius, box.height - 2 * radius
    r = f"{radius:.3g}"
    return (
        f"M{box.x + radius:.4g} {box.y:.4g}h{across:.4g}q{r} 0 {r} {r}v{down:.4g}q0 {r}-{r} {r}"
        f"h{-across:.4g}q-{r} 0-{r}-{r}v{-down:.4g}q0-{r} {r}-{r}z"
    )


def elements(picture: Picture, colours: Mapping[str, str]) -> str:
    """Return the SVG elements of a picture that was drawn with cells one unit wide."""
    return "".join(_element(operation, colours) for operation in picture.operations)


def svg(illustration: Illustration, colours: Mapping[str, str]) -> Markup:
    view = " ".join(f"{number:g}" for number in illustration.box)
    drawn = elements(illustration.picture, colours)
    return Markup(f'<svg viewBox="{view}" aria-hidden="true">{drawn}</svg>')


def block_definitions(names: Iterable[str] = USUAL_HUES) -> Markup:
    return Markup(
        "".join(f'<g id="block-{name}">{elements(blocks.block(name), {})}</g>' for name in names)
    )
