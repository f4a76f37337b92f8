"""The web app manifest, which lets a browser install the site as an app."""

import json
from collections.abc import Mapping

from game.app.catalogue import DESCRIPTION
from tools.site.icons import LARGE, MASKABLE, SMALL, Icon

THEME_COLOURS = {"light": "#efe5d2", "dark": "#11141e"}
PURPOSES = {SMALL: "any", LARGE: "any", MASKABLE: "maskable"}


def manifest(icon_urls: Mapping[Icon, str]) -> str:
    # No "id": it is resolved against the origin, so two copies there would count as one app.
    fields = {
        "name": "Blockyard",
        "short_name": "Blockyard",
        "description": str(DESCRIPTION),
        "lang": "en",
        "categories": ["games"],
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "theme_color": THEME_COLOURS["light"],
        "background_color": THEME_COLOURS["light"],
        "icons": [
            {
                "src": icon_urls[icon],
                "sizes": f"{icon.size}x{icon.size}",
                "type": "image/png",
                "purpose": purpose,
            }
            for icon, purpose in PURPOSES.items()
        ],
    }
    return json.dumps(fields, indent=2)
