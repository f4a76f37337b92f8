"""Putting the player's data back when the site's storage is cleared under an open tab.

To the tab that looks like another tab removing items, so it must tell the two apart. No tab ever
removes or changes the device's id. If the id has gone, or everything has, storage was cleared.
"""

from typing import NamedTuple

from game.app.storage.ids import DEVICE, DeviceId
from game.app.storage.store import Store, owner_of
from game.kit.ui.events import Stored

MESSAGE = (
    "This site’s data was cleared, so this tab saved your runs and records again. "
    "To erase them, close the game before you clear its data."
)


class Rescue(NamedTuple):
    missing: list[str]  # the names of the items to write again
    overwritten: dict[str, str]  # our items whose place a newer tab has taken since the clearing


def rescue_from(event: Stored, store: Store, device: DeviceId) -> Rescue | None:
    """None if storage was not cleared. Call it before the store hears the event."""
    if not event.items:
        return None
    stored = store.names_in_storage(event)
    missing = [name for name in stored if name in event.items and event.items[name] is None]
    if DEVICE in stored and DEVICE in event.items:
        was_cleared = device.id not in (event.items[DEVICE] or "")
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
