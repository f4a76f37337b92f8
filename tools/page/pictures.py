"""The games' own draw lists as SVG, for pictures that show before Python has loaded."""

from collections.abc import Iterable

from markupsafe import Markup

from game.doku.rules.pieces import TURNINGS
from game.doku.ui import art as doku_art
from game.drop.rules.pieces import SHAPES
from game.drop.ui import art as drop_art
from game.drop.ui.layout import ROWS
from game.kit.core.cells import EMPTY
from game.kit.ui import blocks
from game.kit.ui.geometry import Box, Grid
from game.kit.ui.picture import Operation, Picture

UNIT = Grid(0, 0, 1)
COLOURS = {"doku": doku_art.COLOURS, "drop": drop_art.COLOURS}

DOKU_COVER = (
    *("OO....X..", "OO...XXX.", "..T...X..", "BTTTIIII.", "B....SS..", "B...SS..."),
    *("...N..FFF", "CC..N.F..", "C....NF.."),
)
DROP_COVER = (
    *("..........", "..TTT.....", "...T......", "..........", "..........", ".........I"),
    *("J....SS..I", "JJ.LSSOO.I", "ZZLLLTOOJ.", "OZZSSTTJJ."),
)


def _element(operation: Operation, colours: dict[str, str]) -> str:
    if operation[0] == "rows":
        _, rows, x, y, _ = operation
        return "".join(
            _element(("sprite", name, 1, x + column, y + row), colours)
            for row, names in enumerate(rows)
            for column, name in enumerate(names)
            if name != EMPTY
        )
    kind, name, alpha, *rest = (round(it, 3) if isinstance(it, float) else it for it in operation)
    faded = "" if alpha == 1 else f' opacity="{alpha}"'
    if kind == "sprite":
        return f'<use href="#block-{colours[str(name)]}" x="{rest[0]}" y="{rest[1]}"{faded}/>'
    line, *shape = rest
    stroke = f'fill="none" stroke="var(--{name})" stroke-width="{line}" stroke-linecap="round"'
    ink = (stroke if line else f'fill="var(--{name})"') + faded
    if kind == "path":
        return f'<path d="{shape[0]}" {ink}/>'
    x, y, width, height, radius = shape
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {ink}/>'


def elements(picture: Picture, colours: dict[str, str]) -> str:
    """A picture that was drawn on the unit grid."""
    return "".join(_element(operation, colours) for operation in picture.operations)


def _svg(picture: Picture, game: str, box: Box) -> Markup:
    view = " ".join(f"{number:g}" for number in box)
    return Markup(
        f'<svg viewBox="{view}" aria-hidden="true">{elements(picture, COLOURS[game])}</svg>'
    )


def block_definitions() -> Markup:
    return Markup(
        "".join(
            f'<g id="block-{name}">{elements(blocks.block(name), {})}</g>' for name in blocks.HUES
        )
    )


def cover(game: str) -> Markup:
    picture = Picture()
    if game == "doku":
        doku_art.paint_board(picture, UNIT, DOKU_COVER)
        return _svg(picture, game, Box(0, 0, 9, 9).grown(0.2))
    drop_art.paint_well(picture, UNIT, len(DROP_COVER))
    drop_art.paint_stack(picture, UNIT, DROP_COVER[::-1])
    return _svg(picture, game, Box(0, ROWS - 10, 10, 10).grown(0.2))


def piece(game: str, kind: str) -> Markup:
    """A piece as it is dealt, at the same scale as every other."""
    cells: Iterable[tuple[int, int]] = (
        TURNINGS[kind][0].cells if game == "doku" else [(-y, x) for x, y in SHAPES[kind][0].cells]
    )
    picture = Picture()
    blocks.paint_cells(picture, UNIT, kind, cells)
    rows, columns = zip(*cells, strict=True)
    x, y = (min(columns) + max(columns) + 1) / 2, (min(rows) + max(rows) + 1) / 2
    height = 4 if game == "doku" else 2
    return _svg(picture, game, Box(x - 2, y - height / 2, 4, height))
