"""Playing a Block Drop scenario, as `python3 -m game run` reads them."""

from game.drop.modes import DropMode
from game.drop.rules.handling import Handling
from game.drop.rules.moves import ACTIONS, SPOKEN
from game.drop.rules.pieces import KINDS
from game.drop.rules.run import DropRun
from game.drop.rules.timeless import read_piece
from game.drop.rules.well import WIDTH, Well
from game.kit.core.validation import Fields, InputError, quote, sequence, whole

LATEST = 2**40  # ms, about 35 years


def play(scenario: Fields, mode: DropMode, seed: int) -> DropRun:
    run = _trainer(scenario, mode, seed) if mode.drills else _set_up(scenario, mode, seed)
    run.set_handling(Handling.read(scenario.child("handling")))
    inputs = _read_inputs(scenario)
    until = scenario.whole("until", 0, LATEST, default=inputs[-1][0] if inputs else 0)
    for time, action in inputs:
        if time <= until:
            run.wait(time)
            run.send(action)
    run.wait(until)
    run.seal()
    return run


def _trainer(scenario: Fields, mode: DropMode, seed: int) -> DropRun:
    from game.drop.rules.trainer import TrainerRun

    for name in ("board", "queue", "lines", "piece"):
        if name in scenario:
            raise InputError(f"the trainer sets itself up, so it takes no {name}")
    return TrainerRun(mode, seed)


def _set_up(scenario: Fields, mode: DropMode, seed: int) -> DropRun:
    well = DropRun(mode, seed).well
    if "board" in scenario:
        well = Well.from_text(scenario.rows("board", WIDTH))
    return DropRun(
        mode,
        seed,
        well=well,
        queue=scenario.letters("queue", KINDS),
        lines=scenario.whole("lines", default=0),
        piece=read_piece(scenario.child("piece"), well) if "piece" in scenario else None,
    )


def _read_inputs(scenario: Fields) -> list[tuple[int, str]]:
    inputs: list[tuple[int, str]] = []
    for number, item in enumerate(scenario.items("inputs"), 1):
        time, action = sequence(item, f"input {number}", 2)
        whole(time, f"the time of input {number}", 0, LATEST)
        if inputs and time < inputs[-1][0]:
            raise InputError(f"input {number} at {time} ms is earlier than the one before it")
        if not isinstance(action, str) or action not in SPOKEN:
            known = ", ".join(ACTIONS)
            raise InputError(f"input {number}: {quote(action)} is no action; use {known}")
        inputs.append((time, action))
    return inputs
