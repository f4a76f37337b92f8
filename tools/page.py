"""index.html, rendered from the templates in web/page."""

import base64
import hashlib
from collections.abc import Mapping

import jinja2

import game
from tools import page_data
from tools.paths import WEB


def render_page(links: Mapping[str, str], runtime: Mapping[str, object]) -> str:
    """The page, given the URLs its head links to and what its loader needs to know."""
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(WEB / "page"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    guard = (WEB / "src" / "runtime" / "guard.js").read_text(encoding="utf-8")
    guard_hash = base64.b64encode(hashlib.sha256(guard.encode()).digest()).decode()
    build = {
        "version": game.__version__,
        "links": links,
        "runtime": runtime,
        "guard": guard,
        "guard_hash": guard_hash,
    }
    # As globals, so that imported macros see them too.
    templates.globals.update(page_data.context())
    return templates.get_template("index.html").render(build=build)
