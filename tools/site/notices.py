"""Writes notices.txt, which has the licences of everything that the site contains."""

import json

from tools.paths import NODE_MODULES, PYODIDE, ROOT, WEB

RULE = "=" * 32  # short enough for a phone
LICENCES = {
    "Blockyard": ROOT / "LICENSE",
    "Pyodide and hiwire": WEB / "notices" / "pyodide.txt",
    "CPython": WEB / "notices" / "cpython.txt",
    "Libraries linked into the runtime": WEB / "notices" / "linked-libraries.txt",
    "The Outfit typeface": NODE_MODULES / "@fontsource-variable" / "outfit" / "LICENSE",
}


def notices() -> str:
    version = json.loads((PYODIDE / "package.json").read_bytes())["version"]
    sections = [f"This site is Blockyard, running on Pyodide {version}. Their licences follow.\n"]
    for title, path in LICENCES.items():
        sections.append(f"{RULE}\n{title}\n{RULE}\n\n{path.read_text(encoding='utf-8')}")
    return "\n".join(sections)
