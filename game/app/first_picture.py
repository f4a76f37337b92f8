"""The frame that the next visit to a waiting run will begin with, worked out beforehand.

The page shows it while Python starts. It is the first frame of another shell on a copy of the
store, so it is drawn just as the real one will be. It comes with all that the page must compare to
know that it still holds.
"""

import json
from collections.abc import Callable, Mapping

from game.app import titles
from game.app.days import DAY_SECONDS
from game.app.records import library
from game.app.records.journals import JOURNALS
from game.app.records.progress import PROGRESS
from game.app.records.records import latest_of
from game.app.records.spoilers import SPOILED
from game.app.storage import settings
from game.app.storage.slots import SAVES, SaveSlot, slot_at
from game.app.storage.store import compact
from game.app.wiring import Wiring
from game.kit.core.validation import Json

Step = Callable[[str, float, float], str]

_STILL = ("sprites", "layers", "order", "page", "captured")  # no effect, and no waking
_RUNS_DRAWN = 4  # each costs a whole shell's first frame, whenever its picture is out of date
# These fields of a save do not show, and may be written again as the page closes.
_UNSEEN_FIELDS = ("when", "turn", "edits", "moves")


class FirstPictures:
    """Only of runs that this visit has shown, so that no other game is loaded for them."""

    def __init__(self, wiring: Wiring, new_shell: Callable[[Mapping[str, str]], Step]) -> None:
        self._wiring, self._new_shell = wiring, new_shell
        self._drawn_for: dict[str, object] = {}  # by the run's address
        self._as_of: object = None

    def note(self, run_address: str | None) -> None:
        if run_address and run_address not in self._drawn_for:
            latest = list(self._drawn_for.items())[1 - _RUNS_DRAWN :]
            self._drawn_for, self._as_of = dict([*latest, (run_address, None)]), None

    def take_new(self, viewport: Json) -> list[Json] | None:
        """None if nothing has changed. `viewport` is the `resize` event of a new page."""
        wiring, pictures = self._wiring, []
        as_of = wiring.store.revision, wiring.clock.today, viewport
        if as_of == self._as_of:
            return None
        self._as_of = as_of
        for slot in filter(wiring.records.waits_in, map(slot_at, self._drawn_for)):
            conditions = self._conditions(slot)
            sources = (slot.item, settings.ITEM, *_records_shown(slot))
            items = [text for name, text in wiring.store.items.items() if name.startswith(sources)]
            if self._drawn_for[slot.address] != (drawn_for := (conditions, items, viewport)):
                self._drawn_for[slot.address] = drawn_for
                pictures.append(conditions | {"frame": self._first_frame(slot, viewport)})
        return pictures

    def _conditions(self, slot: SaveSlot) -> Json:
        clock = self._wiring.clock
        shorter = [it for it in (slot.mode_address, slot.game.name) if it != slot.address]
        addresses = [slot.address, *(it for it in shorter if slot_at(it, clock.today) == slot)]
        if (waiting := self._wiring.records.waiting_in(slot)) and waiting.facts.puzzle:
            addresses.append(library.address_of(waiting.facts.puzzle))
        if latest_of(slot.game, self._wiring.records.waiting()) == slot:
            addresses.append(f"{titles.CONTINUE}/{slot.game.name}")
        midnight = 1000 * DAY_SECONDS * (clock.moment // DAY_SECONDS + 1)
        return {
            "addresses": addresses,
            "items": {
                slot.item: self._texts_of(slot.item, but_for=_UNSEEN_FIELDS),
                settings.ITEM: self._texts_of(settings.ITEM, but_for=("taught",)),
            },
            "watched": _records_shown(slot),
            "until": midnight if slot.day else None,
        }

    def _texts_of(self, item: str, but_for: tuple[str, ...]) -> list[str] | None:
        """Each field of the item, as it is written in storage."""
        if not (text := self._wiring.store.items.get(item)):
            return None
        fields = json.loads(text).items()
        return [compact({name: value})[1:-1] for name, value in fields if name not in but_for]

    def _first_frame(self, slot: SaveSlot, viewport: Json) -> Json:
        step = self._new_shell(self._wiring.store.items)
        arrival = {"type": "address", "fragment": slot.address, "returning": False, "site": ""}
        events = [{"time": 0} | event for event in (viewport | {"type": "resize"}, arrival)]
        frame = json.loads(step(json.dumps(events), 0, 1000 * self._wiring.clock.moment))
        return {part: frame[part] for part in _STILL if part in frame}


def _records_shown(slot: SaveSlot) -> list[str]:
    """How the names begin of the other items that decide the run's Best, standing and notes."""
    if slot.mode.set_up:
        return [PROGRESS + slot.game.name]
    return [f"{JOURNALS}{slot.mode_address}/", SAVES + slot.mode_address, SPOILED]
