"""Draws the picture that chat apps show with a link to the site: each game's cover and title."""

import re
from html import escape
from pathlib import Path

from game.app.catalogue import GAMES
from game.kit.game import SomeGame
from tools.cache import cached, digest
from tools.page import pictures
from tools.paths import WEB
from tools.site.icons import DRAWING, RENDERER, draw_pngs

WIDTH, HEIGHT = 1200, 630  # the size that Open Graph's readers ask for
_COVERS_TOP, _COVER_SIDE, _GAP = 160, 370, 70


def render_picture() -> bytes:
    drawing = _in_light_theme(_drawing())

    def render(folder: Path) -> None:
        (folder / "preview.svg").write_text(drawing, encoding="utf-8")
        draw_pngs(folder)

    recipe = digest(drawing.encode(), RENDERER, WEB / "package-lock.json")
    return (cached("preview", recipe, render) / "preview.png").read_bytes()


def _drawing() -> str:
    step = min(_COVER_SIDE + _GAP, (WIDTH - _GAP) / len(GAMES))
    left = (WIDTH - step * len(GAMES) + _GAP) / 2
    covers = (_cover(game, left + n * step, step - _GAP) for n, game in enumerate(GAMES.values()))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{WIDTH}" height="{HEIGHT}">'
        f"<defs>{pictures.block_definitions()}</defs>"
        '<rect width="100%" height="100%" fill="var(--paper)"/>'
        f'<svg x="372" y="38" width="88" height="88">{DRAWING.read_text(encoding="utf-8")}</svg>'
        f"{_words('Blockyard', 655, 108, 76)}{''.join(covers)}</svg>"
    )


def _cover(game: SomeGame, left: float, side: float) -> str:
    art = game.artwork()
    return (
        f'<svg x="{left}" y="{_COVERS_TOP}" width="{side}" height="{side}">'
        f"{pictures.svg(art.cover, art.colours)}</svg>"
        f"{_words(game.title, left + side / 2, _COVERS_TOP + side + 58, 40)}"
    )


def _words(text: str, middle: float, baseline: float, size: int) -> str:
    # The renderer knows only the thinnest weight of a variable font, so a stroke makes it bold.
    return (
        f'<text x="{middle}" y="{baseline}" font-family="Outfit" font-size="{size}"'
        f' text-anchor="middle" letter-spacing="{size * 0.05:g}" fill="var(--ink)"'
        f' stroke="var(--ink)" stroke-width="{size * 0.1:g}" stroke-linejoin="round">'
        f"{escape(text)}</text>"
    )


def _in_light_theme(drawing: str) -> str:
    """Replace CSS variables, which the renderer does not know, with the light theme's colours."""
    theme = (WEB / "styles" / "theme.css").read_text(encoding="utf-8")
    # The light theme comes first in the stylesheet, so in reverse order it wins.
    colours: dict[str, str] = dict(reversed(re.findall(r"--([\w-]+):[^;#]*(#\w+)", theme)))
    return re.sub(r"var\(--([\w-]+)\)", lambda variable: colours[variable[1]], drawing)
