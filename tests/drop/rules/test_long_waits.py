"""A wait of any length has an end, even where pieces settle for ever."""

from random import Random

import pytest

from game.app import headless
from game.drop.modes import MODES, TRAINER
from game.drop.rules.handling import LIMIT, Handling
from game.drop.rules.pieces import Piece
from game.drop.scenario import LATEST
from tests.support.runs import drop_run

HELD = (["+soft"], ["+soft", "+left"], ["+left", "+right", "+soft"])


def skipped_and_stepped(seed, handling, held, until, drills=None):
    runs = skipped, stepped = drop_run(TRAINER, seed), drop_run(TRAINER, seed)
    for run in runs:
        if drills:
            run.drills = list(drills)
            run.send("hard")  # a miss, which brings in the first of them
        run.set_handling(handling)
        for action in held:
            run.send(action)
    skipped.wait(until)
    while stepped.advance(until):
        pass
    assert (skipped.snapshot(), skipped.playfield.pieces_spawned) == (
        stepped.snapshot(),
        stepped.playfield.pieces_spawned,
    )
    return skipped


@pytest.mark.parametrize("seed", range(30))
def test_skipping_cycles_gives_what_stepping_does(seed):
    chance = Random(seed)
    values = (chance.choice((0, 1, 33, 700, chance.randint(0, LIMIT))) for _ in Handling._fields)
    until = chance.randint(100_000, 200_000)
    assert skipped_and_stepped(seed, Handling(*values), HELD[seed % 3], until).pieces > 3


def test_a_cycle_may_have_hits_among_its_misses():
    # The slide is so slow that only some pieces get it, and each miss brings the target back.
    handling, drills = Handling(repeat=3500), [Piece.at("O", 0, 3, 0)]
    run = skipped_and_stepped(0, handling, ["+soft", "+left"], 200_000, drills)
    assert 40 < run.all_faults < run.pieces - 40
    run.wait(LATEST)
    assert (run.time, run.over) == (LATEST, False)


def test_the_trainer_answers_for_the_latest_time_of_all():
    scenario = {"game": "drop", "mode": "trainer", "inputs": [[0, "+soft"]]}
    state = headless.play(scenario | {"until": LATEST})
    # A piece falls 19 rows at 50 ms each, and then rests for 500.
    assert (state["time"], state["faults"]) == (LATEST, LATEST // 1450)


@pytest.mark.parametrize(
    "mode",
    [
        name
        for name, mode in MODES.items()
        if mode.rules.lock_delay and not (mode.drills or mode.two_players)
    ],
)
def test_every_other_mode_that_locks_soon_ends_with_keys_held(mode):
    for held in HELD:
        inputs = [[0, action] for action in held]
        state = headless.play({"game": "drop", "mode": mode, "inputs": inputs, "until": LATEST})
        assert state["over"]
        assert state["pieces"] < 50


@pytest.mark.parametrize(
    "mode", [name for name, mode in MODES.items() if not mode.rules.lock_delay]
)
def test_a_piece_in_a_set_up_mode_waits_for_its_hard_drop(mode):
    scenario = {"game": "drop", "mode": mode, "inputs": [[0, "+soft"]], "until": LATEST}
    state = headless.play(scenario)
    assert (state["pieces"], min(y for _, y in state["cells"])) == (0, 0)
