"""Writes everything stored as one JSON file, and reads such a file back."""

import json
import re

from game.app.records.records import Records
from game.app.storage.ids import DEVICE, SITTING
from game.app.storage.store import ASIDE, PART, VERSION, compact, versioned
from game.app.transfer import waiting_runs
from game.kit.core.messages import gettext, lazy_gettext
from game.kit.core.validation import Fields, InputError, parse_json
from game.kit.ui.effects import Effects
from game.kit.ui.events import File

FILE_NAME = "blockyard.json"
FORMAT = "blockyard-export"
MOST_BYTES = 10_000_000

# This finds the JSON when a chat or notes program has put words or a code fence around it.
_BEGINNING = re.compile(r'\{\s*"(?:format|version|items)"')
_NOT_AN_EXPORT = lazy_gettext(
    "This is not a Blockyard backup. Look for a file called {name}.", name=FILE_NAME
)


def download(records: Records, effects: Effects) -> None:
    effects.download(FILE_NAME, write(records))


def write(records: Records) -> str:
    # Reading sets aside whatever is damaged, which would otherwise spoil the whole file.
    store = records.store
    records.read_all()
    if waiting_runs.load_all(records):
        records.journals.device.restamp()  # the waiting runs now have copies elsewhere

    def exported(name: str, text: str) -> object:
        """Return an item as a JSON object, which people can read. Anything else stays text."""
        if PART in name or name.startswith(ASIDE):
            return text
        try:
            return Fields(parse_json(text)).data
        except InputError:
            return text

    names = store.items.keys() - {DEVICE, SITTING}
    items = {name: exported(name, store.items[name]) for name in names}
    lines = (f" {json.dumps(name)}: {compact(items[name])}" for name in sorted(items))
    body = ",\n".join(lines)
    return f'{{"format": "{FORMAT}", "version": {VERSION}, "items": {{\n{body}\n}}}}\n'


def looks_like_one(file: File) -> bool:
    """Whether the file seems to be an export, even though it is full of replay links."""
    return FORMAT in file.text or _is_bare_json(file.text)


def _is_bare_json(text: str) -> bool:
    return text.lstrip("\ufeff \t\r\n").startswith("{")


def read(file: File) -> dict[str, str]:
    """Return the file's items as storage would hold them. A bad file raises InputError."""
    if file.size > MOST_BYTES:
        raise InputError(
            gettext("The file is larger than {size} MB.", size=MOST_BYTES // 1_000_000)
        )
    if not file.text.strip():
        raise InputError(gettext("The file is empty, or could not be read."))
    if FORMAT not in file.text:
        raise InputError(_NOT_AN_EXPORT)
    beginning = _BEGINNING.search(file.text)
    start = file.text.index("{") if _is_bare_json(file.text) else beginning and beginning.start()
    data = parse_json(file.text, start)
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise InputError(_NOT_AN_EXPORT)
    items = Fields(versioned(data).raw("items"), "items").data
    return {name: item if isinstance(item, str) else compact(item) for name, item in items.items()}
