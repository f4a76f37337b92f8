"""Writes the player's data back when the site's storage is cleared while a tab is open.

To the tab, a clearing looks like another tab removing items. It tells the two apart by the device's
id, which play never removes or changes: if the id has gone, or everything has, storage was cleared.

The tab that notices first may have been asleep, and hold old data. So it leaves a mark beside the
id, which tells the other tabs to merge what they hold with what it wrote.
"""

from typing import NamedTuple

from game.app.storage.ids import DEVICE, DeviceId
from game.app.storage.store import Store, owner_of
from game.kit.core.messages import lazy_gettext
from game.kit.ui.events import Stored

MESSAGE = lazy_gettext(
    "The browser erased this site’s data. Blockyard was still open, "
    "so it is saving your games and records again."
)


class Rescue(NamedTuple):
    missing: list[str]  # the names of the items to write again
    overwritten: dict[str, str]  # this tab's copies of items that another tab has written since

    def carry_out(self, store: Store, device: DeviceId) -> None:
        """Write the missing items again, and set the overwritten ones aside to be merged."""
        store.write_again(self.missing)
        store.keep_aside(self.overwritten)
        if DEVICE in self.missing:
            device.note_rescue()


def rescue_from(event: Stored, store: Store, device: DeviceId) -> Rescue | None:
    """Return what to put back if storage was cleared. Call this before `Store.hear`."""
    if not event.items:
        return None
    stored = store.names_in_storage(event)
    missing = [name for name in stored if name in event.items and event.items[name] is None]
    if DEVICE in event.items and (DEVICE in stored or device.stored.rescued_by):
        was_cleared = device.is_reset_in(event.items[DEVICE])
    else:
        was_cleared = 0 < len(missing) == len(stored) and not any(event.items.values())
    if not was_cleared:
        return None
    rewritten = {
        name for name, text in event.items.items() if text and store.items.get(name, text) != text
    }
    return Rescue(
        [name for name in missing if owner_of(name) not in rewritten],
        {
            name: text
            for name, text in store.items.items()
            if owner_of(name) in rewritten and name != DEVICE
        },
    )
