"""The card that someone else's Daily opens on, while its moves are hidden.

It may be the first thing that a visitor sees, so it says what the game is as well as the result.
"""

from game.app import days
from game.app.records import stars
from game.app.storage import results
from game.app.storage.slots import SaveSlot
from game.kit.core.messages import side_by_side
from game.kit.core.run import Run
from game.kit.core.standing import Standing
from game.kit.ui.page import Values


class SharedDailyValues(Values):
    shared_day: str
    result_notes: str | None
    veil_note: str


class StarValues(Values):
    replay_stars: str
    replay_stars_label: str


def card(slot: SaveSlot, notes: list[str], warning: str) -> SharedDailyValues:
    return SharedDailyValues(
        shared_day=side_by_side(slot.mode.title, days.written(slot.day) if slot.day else None),
        result_notes=side_by_side(*notes) or None,
        veil_note=warning,
    )


def stars_of(final: Run, standing: Standing) -> StarValues | None:
    """Return the stars of a ranked replay. A link does not say what came before any help."""
    if standing is not Standing.RANKED:
        return None
    count = stars.for_result(final.mode, results.result_of(final)) if final.over else 0
    return StarValues(replay_stars=stars.drawn(count), replay_stars_label=stars.spoken(count))
