"""Renders index.html from the templates in web/page."""

from collections.abc import Mapping

import jinja2

import game
from game.app.catalogue import DESCRIPTION
from game.cli.listing import fingerprint
from tools.page import page_data
from tools.page.bindings import check_bindings
from tools.paths import WEB
from tools.site import link_preview
from tools.site.manifest import THEME_COLOURS

FOLDERS = [WEB / "page"]


def render_page(
    links: Mapping[str, str], runtime: Mapping[str, object], *, guard: str = "", look: str = ""
) -> str:
    """Return the page, after checking its bindings.

    `links` has the URLs for the page's head, and `runtime` what the loader needs to know. `guard`
    and `look` are the two inline scripts.
    """
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(FOLDERS),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        extensions=["jinja2.ext.i18n"],
    )
    templates.policies["ext.i18n.trimmed"] = True  # a message may be wrapped over several lines
    templates.install_null_translations(newstyle=True)  # type: ignore[attr-defined]
    build = {
        "version": game.__version__,
        "description": DESCRIPTION,
        "theme_colours": THEME_COLOURS,
        "links": links,
        "preview_size": (link_preview.WIDTH, link_preview.HEIGHT),
        "runtime": runtime,
        "guard": guard,
        "guard_hash": fingerprint(guard.encode()),
        "look": look,
        "look_hash": fingerprint(look.encode()),
    }
    # These are globals so that imported macros see them too.
    templates.globals.update(page_data.context())
    html = templates.get_template("index.html").render(build=build)
    check_bindings(html)
    return html
