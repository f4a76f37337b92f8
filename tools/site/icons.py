"""Draws the installed app's icons, as PNGs, from web/icon.svg."""

from dataclasses import dataclass
from pathlib import Path

from tools.cache import cached, digest
from tools.paths import WEB
from tools.process import run

DRAWING = WEB / "icon.svg"
RENDERER = WEB / "tools" / "render-icons.js"
TILE_COLOUR = "#171b28"  # the colour of the rounded tile in the drawing


@dataclass(frozen=True)
class Icon:
    name: str
    size: int
    # Whether colour reaches the corners, for systems that cut out a shape of their own.
    filled: bool = False
    scale: float = 1


SMALL = Icon("icon-192.png", 192)
LARGE = Icon("icon-512.png", 512)
# A mask may take everything outside a circle four fifths as wide as the icon.
MASKABLE = Icon("icon-maskable.png", 512, filled=True, scale=0.74)
APPLE = Icon("icon-apple.png", 180, filled=True)
ICONS = (SMALL, LARGE, MASKABLE, APPLE)


def render_icons() -> dict[Icon, bytes]:
    def render(folder: Path) -> None:
        for icon in ICONS:
            (folder / icon.name).with_suffix(".svg").write_text(_framed(icon), encoding="utf-8")
        draw_pngs(folder)

    recipe = digest(Path(__file__), DRAWING, RENDERER, WEB / "package-lock.json")
    folder = cached("icons", recipe, render)
    return {icon: (folder / icon.name).read_bytes() for icon in ICONS}


def draw_pngs(folder: Path) -> None:
    """Draw a PNG beside each SVG in the folder."""
    run("draw the pictures", "node", RENDERER, folder)


def _framed(icon: Icon) -> str:
    margin = icon.size * (1 - icon.scale) / 2
    fill = TILE_COLOUR if icon.filled else "none"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{icon.size}" height="{icon.size}">'
        f'<rect width="100%" height="100%" fill="{fill}"/>'
        f'<g transform="translate({margin} {margin}) scale({icon.scale})">'
        f"{DRAWING.read_text(encoding='utf-8')}</g></svg>"
    )
