"""Everything stored, as one file."""

import json
import re

from game.app.records.records import Records
from game.app.storage.ids import DEVICE
from game.app.storage.store import ASIDE, PART, VERSION, compact, versioned
from game.app.transfer import waiting_runs
from game.kit.core.validation import Fields, InputError, parse_json
from game.kit.ui.effects import Effects
from game.kit.ui.events import File

FILE_NAME = "blockyard.json"
FORMAT = "blockyard-export"
MOST_BYTES = 10_000_000

# Chat and notes programs put words or a code fence around it.
_BEGINNING = re.compile(r'\{\s*"(?:format|version|items)"')


def download(records: Records, effects: Effects) -> None:
    effects.download(FILE_NAME, write(records))


def write(records: Records) -> str:
    # Reading sets aside whatever is damaged, which would otherwise spoil the whole file.
    store = records.store
    records.read_all()
    if waiting_runs.load_all(records):
        records.journals.device.restamp()

    def exported(name: str, text: str) -> object:
        """An item as JSON, so that the file can be read; anything else as the text it is."""
        if PART in name or name.startswith(ASIDE):
            return text
        try:
            return Fields(parse_json(text), name).data
        except InputError:
            return text

    items = {name: exported(name, text) for name, text in store.items.items() if name != DEVICE}
    lines = (f" {json.dumps(name)}: {compact(items[name])}" for name in sorted(items))
    body = ",\n".join(lines)
    return f'{{"format": "{FORMAT}", "version": {VERSION}, "items": {{\n{body}\n}}}}\n'


def looks_like_one(file: File) -> bool:
    """An export is full of links, so it must not be taken for a replay's file."""
    return FORMAT in file.text or _is_bare_json(file.text)


def _is_bare_json(text: str) -> bool:
    return text.lstrip("\ufeff \t\r\n").startswith("{")


def read(file: File) -> dict[str, str]:
    """Its items, as storage would hold them."""
    if file.size > MOST_BYTES:
        raise InputError(f"it is larger than {MOST_BYTES // 1_000_000} MB")
    if not file.text.strip():
        raise InputError("it is empty, or could not be read")
    if FORMAT not in file.text:
        raise InputError("it is not a Blockyard export")
    beginning = _BEGINNING.search(file.text)
    start = file.text.index("{") if _is_bare_json(file.text) else beginning and beginning.start()
    data = parse_json(file.text, start)
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise InputError("it is not a Blockyard export")
    items = Fields(versioned(data).raw("items"), "items").data
    return {name: it if isinstance(it, str) else compact(it) for name, it in items.items()}
