"""The storage of a player who has played for years, made without playing it all."""

import random
from datetime import timedelta

from game.app import days
from game.app.catalogue import GAMES
from game.app.records import past_days
from game.app.records.journal import Journal
from game.app.records.record import Fate, Record
from game.app.records.shelf import StoredReplay
from game.app.storage.slots import SaveSlot
from game.app.wiring import Wiring
from game.kit.core.duel import Duel
from game.kit.core.standing import Standing
from tests.support.tab import TODAY, noon_of

RUNS_A_DAY = 25
LINK_CHARACTERS = {"doku": 300, "drop": 2000}


def storage_after(runs):
    """Both Dailies every day up to yesterday, and the other runs spread over every mode."""
    chance, wiring = random.Random(runs), Wiring({}, entropy=1)
    wiring.clock.set(0, noon_of(TODAY))
    slots = [SaveSlot(game, mode) for game in GAMES.values() for mode in game.modes.values()]
    dailies = [it for it in slots if it.mode.daily]
    others = [it for it in slots if not it.mode.daily]
    wiring.records.journals.device.restamp()
    writer = wiring.records.journals.device.id
    journals = dict.fromkeys(slots, Journal(writer))
    for number in range(runs):
        day, turn = (
            TODAY - timedelta(runs // RUNS_A_DAY - number // RUNS_A_DAY),
            number % RUNS_A_DAY,
        )
        slot = dailies[turn] if turn < len(dailies) else chance.choice(others)
        key, run, visit = (f"{chance.getrandbits(44):011x}" for _ in range(3))
        when, result = noon_of(day) // 1000 + 60 * turn, chance.randint(1000, 99_999)
        seed = days.seed_of(day) if slot.mode.daily else chance.getrandbits(40)
        key = f"{seed}-{key}" if slot.mode.daily else key
        record = Record(
            *(key, run, Standing.RANKED, Fate.OVER, when, when, seed, int(slot.mode.daily)),
            *(40, 102, 95_000, result, result, {visit: 102}),
            **({"presses": 1234, "faults": 123} if slot.game.finesse else {}),
            duel=Duel(2, 1, 123, 88_400) if slot.mode.duel else None,
        )
        visit_of_the_day = f"{days.seed_of(day):011x}"
        journals[slot] = journals[slot].appended(record, visit_of_the_day).fold(slot.mode)
    for slot, journal in journals.items():
        wiring.records.journals.put(slot, journal)
        replay = StoredReplay("x" * LINK_CHARACTERS[slot.game.name], [50_000] * 40 * slot.mode.race)
        past = (day.best.key for day in past_days.every(journal.months))
        for key in (*wiring.records.journals.history(slot).listable(), *past):
            wiring.records.shelf.put(slot, key, replay)
    wiring.records.tidy(slots[0])
    return wiring.store.items
