"""Putting the player's data back when the site's storage is cleared under an open tab.

To the tab that looks like another tab removing items, so it must tell the two apart. Play never
removes or changes the device's id. If the id has gone, or everything has, storage was cleared.

The tab that notices first may have been asleep, and hold old data. So it leaves a mark beside the
id, by which the other tabs know to merge what they hold with what it wrote.
"""

from typing import NamedTuple

from game.app.storage.ids import DEVICE, DeviceId
from game.app.storage.store import Store, owner_of
from game.kit.ui.events import Stored

MESSAGE = (
    "This site’s data was cleared. The game was still open, so it is saving your records again."
)


class Rescue(NamedTuple):
    missing: list[str]  # the names of the items to write again
    overwritten: dict[str, str]  # our items whose place another tab has taken since the clearing

    def carry_out(self, store: Store, device: DeviceId) -> None:
        """The overwritten items are set aside, from where they can be merged."""
        store.write_again(self.missing)
        store.keep_aside(self.overwritten)
        if DEVICE in self.missing:
            device.note_rescue()


def rescue_from(event: Stored, store: Store, device: DeviceId) -> Rescue | None:
    """None if storage was not cleared. Call it before the store hears the event."""
    if not event.items:
        return None
    stored = store.names_in_storage(event)
    missing = [name for name in stored if name in event.items and event.items[name] is None]
    if DEVICE in event.items and (DEVICE in stored or device.was_rescued):
        was_cleared = device.is_reset_in(event.items[DEVICE])
    else:
        was_cleared = 0 < len(missing) == len(stored) and not any(event.items.values())
    if not was_cleared:
        return None
    taken = {
        name for name, text in event.items.items() if text and store.items.get(name, text) != text
    }
    return Rescue(
        [name for name in missing if owner_of(name) not in taken],
        {
            name: text
            for name, text in store.items.items()
            if owner_of(name) in taken and name != DEVICE
        },
    )
