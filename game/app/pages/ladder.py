"""The ladder is the records page's table of wins, losses and APM against each bot level."""

from game.app.navigation import Route
from game.app.records import variants
from game.app.records.records import Records
from game.app.storage.slots import SaveSlot
from game.kit.core.duel import attack_a_minute
from game.kit.core.messages import number
from game.kit.ui.page import Values


class LadderRow(Values):
    face: str | None
    name: str
    title: str
    address: str
    current: str | None
    wins: str
    losses: str
    attack: str


class LadderValues(Values):
    ladder: list[LadderRow]


def values(slot: SaveSlot, records: Records) -> LadderValues:
    rows = []
    for mode in variants.levels(slot.game, slot.mode):
        level = slot._replace(mode=mode)
        wins, losses, attack, time = records.journals.history(level).matches()
        rows.append(
            LadderRow(
                face=variants.face(slot.game, mode),
                name=str(mode.character.name) if mode.character else "",
                title=str(mode.variant_label),
                address=f"#{Route.RECORDS}/{level.mode_address}",
                current="page" if mode is slot.mode else None,
                wins=number(wins),
                losses=number(losses),
                attack=attack_a_minute(attack, time) if time else "–",
            )
        )
    return LadderValues(ladder=rows)
