"""Writes everything stored as one JSON file, and reads such a file back."""

import json
import re

from game.app.jobs import Jobs
from game.app.records.records import Records
from game.app.storage.ids import DEVICE, SITTING
from game.app.storage.slots import SAVES
from game.app.storage.store import ASIDE, PART, VERSION, compact, versioned
from game.app.transfer import waiting_runs
from game.kit.core.messages import gettext, lazy_gettext
from game.kit.core.thinking import Thinking, within
from game.kit.core.validation import Fields, InputError, Json, parse_json
from game.kit.ui.effects import Effects
from game.kit.ui.events import File

FILE_NAME = "blockyard.json"
FORMAT = "blockyard-export"
MOST_BYTES = 10_000_000

_FIRST_LINE = f'{{"format": "{FORMAT}", "version": {VERSION}, "items": {{'
_LAST_LINE = "}}"
_LEFT_OUT = DEVICE, SITTING
_ITEMS_A_SLICE = 5
_SLICES_IN_A_CLICK = 12

# This finds the JSON when a chat or notes program has put words or a code fence around it.
_BEGINNING = re.compile(r'\{\s*"(?:format|version|items)"')
_NOT_AN_EXPORT = lazy_gettext(
    "This is not a Blockyard backup. Look for a file called {name}.", name=FILE_NAME
)


def download(records: Records, effects: Effects, jobs: Jobs) -> None:
    """Have the browser save the export. A small one is saved during the click itself."""

    def save() -> Thinking[None]:
        effects.download(FILE_NAME, (yield from write(records)))

    label = gettext("Making the backup")
    jobs.run_or_start("export", label, save(), _SLICES_IN_A_CLICK, lasting=True)


def write(records: Records) -> Thinking[str]:
    # Reading sets aside whatever is damaged, which would otherwise spoil the whole file.
    yield from within(records.read_all(), 0, 0.5)
    yield from within(waiting_runs.load_all(records), 0.5, 0.6)
    # Play may go on between slices, so the file is of this one moment.
    items = {name: text for name, text in records.store.items.items() if name not in _LEFT_OUT}
    if any(name.startswith(SAVES) for name in items):
        records.journals.device.restamp()  # the waiting runs now have copies elsewhere
    lines = []
    for name in sorted(items):
        lines.append(f" {json.dumps(name)}: {compact(_exported(name, items[name]))}")
        if not len(lines) % _ITEMS_A_SLICE:
            yield 0.6 + 0.4 * len(lines) / len(items)
    return "\n".join([_FIRST_LINE, ",\n".join(lines), _LAST_LINE, ""])


def _exported(name: str, text: str) -> object:
    """Return an item as a JSON object, which people can read. Anything else stays text."""
    if PART in name or name.startswith(ASIDE):
        return text
    try:
        return Fields(parse_json(text)).data
    except InputError:
        return text


def looks_like_one(file: File) -> bool:
    """Whether the file seems to be an export, even though it is full of replay links."""
    return FORMAT in file.text or _is_bare_json(file.text)


def _is_bare_json(text: str) -> bool:
    return text.lstrip("\ufeff \t\r\n").startswith("{")


def read(file: File) -> Thinking[dict[str, str]]:
    """Return the file's items as storage would hold them. A bad file raises InputError."""
    if file.size > MOST_BYTES:
        raise InputError(
            gettext("The file is larger than {size} MB.", size=MOST_BYTES // 1_000_000)
        )
    if not file.text.strip():
        raise InputError(gettext("The file is empty, or could not be read."))
    if FORMAT not in file.text:
        raise InputError(_NOT_AN_EXPORT)
    items = (yield from _items_by_line(file.text)) or _items_in(file.text)
    texts: dict[str, str] = {}
    for name, item in items.items():
        texts[name] = item if isinstance(item, str) else compact(item)
        if not len(texts) % _ITEMS_A_SLICE:
            yield 0
    return texts


def _items_in(text: str) -> Json:
    """Return the items of an export, however another program has laid it out."""
    beginning = _BEGINNING.search(text)
    start = text.index("{") if _is_bare_json(text) else beginning and beginning.start()
    data = parse_json(text, start)
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise InputError(_NOT_AN_EXPORT)
    return Fields(versioned(data).raw("items"), "items").data


def _items_by_line(text: str) -> Thinking[Json | None]:
    """Return the items if the text is laid out as `write` does it, with one on each line.

    Parsing a large export all at once would hold up a frame, so this is tried first.
    """
    first, *lines = text.strip("\ufeff \r\n").splitlines()
    if first != _FIRST_LINE or lines[-1:] != [_LAST_LINE]:
        return None
    items: Json = {}
    for number, line in enumerate(lines[:-1], 1):
        try:
            items |= Fields(parse_json(f"{{{line.removesuffix(',')}}}")).data
        except InputError:
            return None
        if not number % _ITEMS_A_SLICE:
            yield 0
    return items
