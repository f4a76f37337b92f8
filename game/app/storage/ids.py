"""Random ids for devices, visits, runs and records, and the item that holds the device's id."""

import re
from typing import NamedTuple

from game.app.days import Clock
from game.app.storage.store import Store
from game.kit.core.chance import Chance
from game.kit.core.messages import lazy_gettext
from game.kit.core.validation import Fields, InputError, parse_json, wrong_value

DEVICE, SITTING = "device", "sitting"  # the items that are never exported

_ID = re.compile(r"[\w-]{1,40}", re.ASCII)
_UNREADABLE = lazy_gettext("The ID that Blockyard gave this device could not be read.")


class Ids:
    def __init__(self, entropy: int, clock: Clock) -> None:
        self._chance, self._clock = Chance(entropy), clock
        self._visit = ""

    def new(self) -> str:
        """Return a new id. The time is mixed in, since privacy settings can repeat entropy."""
        moment = self._clock.moment * 1000 + int(self._clock.now)
        return f"{(self._chance.below(2**44) ^ moment) % 2**44:011x}"

    @property
    def visit(self) -> str:
        """The id of this visit, which lasts until the tab closes or reloads."""
        self._visit = self._visit or self.new()
        return self._visit


class _Device(NamedTuple):
    id: str = ""
    stamp: str = ""
    offered: bool = False  # whether the player has been offered a backup
    rescued_by: str = ""  # the visit that last wrote everything back after storage was cleared


class DeviceId:
    def __init__(self, store: Store, ids: Ids) -> None:
        self._store, self._ids = store, ids
        self._text: str | None = None  # the text from which `_device` was parsed
        self._device = _Device()

    @property
    def stored(self) -> _Device:
        """The item's fields. Every save needs them, so they are parsed only on a change."""
        if self._text != self._store.items.get(DEVICE):
            self._device = self._store.read(DEVICE, _UNREADABLE, _device_in) or _Device()
            self._text = self._store.items.get(DEVICE)
        return self._device

    @property
    def id(self) -> str:
        """The device's id, which is empty until `make_id` is called."""
        return self.stored.id

    @property
    def stamp(self) -> str:
        """A token that each export changes. A run with another stamp may have a copy elsewhere."""
        return self.stored.stamp

    def restamp(self) -> None:
        """Change the stamp. The item keeps its size, so this works even when storage is full."""
        self._write(self.stored._replace(id=self.id or self._ids.new(), stamp=self._ids.new()))

    def make_id(self) -> None:
        """Give the device an id, unless it has one."""
        if not self.id:
            self.restamp()

    def note_backup_offer(self) -> None:
        self.make_id()
        self._write(self.stored._replace(offered=True))

    def note_rescue(self) -> None:
        self.make_id()
        self._write(self.stored._replace(rescued_by=self._ids.visit))

    def is_reset_in(self, text: str | None) -> bool:
        """Whether this new text of the item shows that the site's storage was cleared."""
        try:
            theirs, ours = _device_in(Fields(parse_json(text or ""))), self.stored
        except InputError:
            return True
        return (theirs.id, theirs.rescued_by) != (ours.id, ours.rescued_by)

    def _write(self, device: _Device) -> None:
        fields = {name: value for name, value in device._asdict().items() if value}
        self._store.write(DEVICE, fields)


def _device_in(saved: Fields) -> _Device:
    own_id, stamp = read_id(saved.raw("id")), read_id(saved.raw("stamp"))
    return _Device(own_id, stamp, saved.flag("offered"), saved.text("rescued_by", ""))


def read_id(value: object) -> str:
    """Check an id from outside. It becomes part of an item's name, so it must be plain."""
    if not isinstance(value, str) or not _ID.fullmatch(value):
        raise wrong_value(value, "id")
    return value
