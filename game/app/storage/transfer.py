"""Everything stored, as one file: export it, and merge one back in."""

import json

from game.app.catalogue import mode_at
from game.app.storage import bests, history, saves, settings
from game.app.storage.store import ASIDE, PART, VERSION, Store, compact, versioned
from game.kit.core.validation import Fields, InputError, parse_json
from game.kit.ui.events import File
from game.kit.ui.words import counted

FILE_NAME = "blockyard.json"
FORMAT = "blockyard-export"
MOST_BYTES = 10_000_000


def export(store: Store) -> str:
    # Reading sets aside whatever is damaged, which would otherwise spoil the whole file.
    saves.load_all(store)
    history.load_all(store)

    def exported(name: str, text: str) -> object:
        """An item as JSON, so that the file can be read; anything else as the text it is."""
        if PART in name or name.startswith(ASIDE):
            return text
        try:
            return Fields(parse_json(text), name).data
        except InputError:
            return text

    items = {name: exported(name, text) for name, text in sorted(store.items.items())}
    return json.dumps({"format": FORMAT, "version": VERSION, "items": items}, indent=1) + "\n"


class _FileStore(Store):
    """A file's items. One that cannot be read refuses the whole file."""

    def reject(self, name: str, reason: str) -> None:
        raise InputError(reason[0].lower() + reason[1:])


def merge(file: File, store: Store, our_bests: bests.Bests, our_settings: settings.Settings) -> str:
    """Merge an export in, and say what happened. Nothing changes until all of it has been read."""
    theirs = _open(file)
    their_bests = theirs.read(bests.ITEM, "The best scores", bests.read) or {}
    their_settings = theirs.read(settings.ITEM, "The settings", settings.read)
    their_histories = history.load_all(theirs)
    their_runs = saves.load_all(theirs)
    for save in their_runs:
        save.all_moves()  # raises if a part passes its checksum but does not unpack

    our_bests.merge({**their_bests})
    if their_settings:
        our_settings.merge(their_settings)
    for address, past in their_histories.items():
        history.History.load(store, *mode_at(address)).merge(past)
    history.trim(store)
    left_out = sum(
        not saves.adopt(store, save) for save in their_runs if not _has_ended(store, save)
    )
    for name, text in theirs.items.items():
        if name.startswith(ASIDE):
            store.keep_aside({name.split("/", 2)[-1]: text})
    if left_out:
        runs = counted(left_out, "run")
        return f"Imported, but for {runs} in a mode where this device has another under way."
    return "Imported. Where both had a record, the better one was kept."


def _has_ended(store: Store, save: saves.Save) -> bool:
    """Whether the run was finished here after the file was made, going by its seed.

    Every try at a Daily has the same seed, so there the seed does not identify the run.
    """
    game, mode, day, ranked = save.slot
    entries = history.History.load(store, game, mode).entries.values()
    return ranked and not day and any(entry.seed == save.run.start.seed for entry in entries)


def _open(file: File) -> Store:
    if file.size > MOST_BYTES:
        raise InputError(f"it is larger than {MOST_BYTES // 1_000_000} MB")
    if not file.text.strip():
        raise InputError("it is empty, or could not be read")
    if FORMAT not in file.text:
        raise InputError("it is not a Blockyard export")
    data = parse_json(file.text)
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise InputError("it is not a Blockyard export")
    items = Fields(versioned(data).raw("items"), "items").data
    texts = {name: it if isinstance(it, str) else compact(it) for name, it in items.items()}
    return _FileStore(texts, warn=lambda _: None)
