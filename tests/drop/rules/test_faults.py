"""The verdict on a piece, and the moves that carry what it needs to know."""

import json
from itertools import product
from random import Random

import pytest

from game.app import headless
from game.drop.modes import MARATHON, TRAINER
from game.drop.rules import finesse
from game.drop.rules.moves import (
    CODES,
    DRAG_MARK,
    LENIENT_CODE,
    Effort,
    with_taps,
)
from game.drop.rules.pieces import KINDS, Piece
from game.drop.rules.well import Well
from game.drop.run_types import new_run
from game.kit.core.replay import Replay, final_run
from game.kit.core.run import Move
from game.kit.core.validation import Fields
from tests.drop.plain_rules import landing
from tests.support.runs import drop_run
from tests.support.tab import PHONE, middle, playing

FLIPPED = Piece.at("T", 2, 3, 0)
SHIFTED = Piece.at("T", 0, 0, 0)
STOOD = Piece.at("T", 1, 0, 0)


def asking_for(target):
    """A Trainer whose first target is this one."""
    runs = (drop_run(TRAINER, seed) for seed in range(5000))
    return next(run for run in runs if run.drills[0] == target)


def play(run, actions):
    """`~left` is one step of a drag."""
    for action in actions.split():
        run.wait(run.time + 30)
        run.send(action.lstrip("~"))
        if action[0] == "~":
            run.mark_drag()
    return run


def as_first_released(run, actions):
    for action in actions.split():
        run.apply(Move(CODES[action], 30))
    return run


def replayed(run, moves):
    return final_run(new_run, Replay(run.start, moves))


def reloaded(run, without=()):
    saved = {name: value for name, value in run.snapshot().items() if name not in without}
    fresh = new_run(run.start)
    fresh.restore(Fields(json.loads(json.dumps(saved)), "a save"))
    fresh.moves = list(run.moves)
    return fresh


@pytest.mark.parametrize(
    ("target", "actions", "faults"),
    [
        (FLIPPED, "half", 0),
        (FLIPPED, "cw cw", 0),
        (FLIPPED, "ccw ccw", 0),
        (FLIPPED, "cw ccw half", 1),
        (FLIPPED, "cw cw left right", 1),
        (FLIPPED, "cw cw cw cw cw cw", 1),
        (FLIPPED, "cw cw ~left ~right", 0),
        (SHIFTED, "left left left", 1),
        (SHIFTED, "~left ~left ~left", 0),
        (SHIFTED, "~right ~left ~left ~left ~left ~left", 0),
        (SHIFTED, "cw ccw ~left ~left ~left", 1),
        (SHIFTED, "~left ~left", 1),  # the wrong place
        (STOOD, "cw ~left ~left ~left ~left", 0),
        (STOOD, "ccw ccw ccw ~left ~left ~left ~left", 1),
    ],
)
def test_the_trainers_verdict(target, actions, faults):
    run = play(asking_for(target), f"{actions} hard")
    assert run.all_faults == replayed(run, with_taps(run.moves)).all_faults == faults


def test_a_drag_excuses_only_its_own_piece():
    run = play(asking_for(SHIFTED), "~left hard left left left hard")
    assert run.all_faults == 2


@pytest.mark.parametrize("kind", KINDS)
def test_a_pair_is_excused_only_where_a_half_turn_is_among_the_fewest(kind):
    keys = ("left", "right", "left to the wall", "right to the wall")
    routes = {tuple(at.cells): route for at, route in finesse.landings(Well(), kind).items()}
    for turn, key, index in product(("cw", "ccw"), keys, range(3)):
        presses = [turn, turn]
        presses.insert(index, key)
        route = routes[tuple(landing(Well(), kind, presses))]
        if len(route) < 3:
            excused = finesse.fault(Effort(3, **{turn: 2}), route) is None
            assert excused == ("half" in route and len(route) == 2)


def test_moves_of_the_first_release_are_judged_as_they_were():
    assert as_first_released(asking_for(FLIPPED), "cw cw hard").all_faults == 1
    run = as_first_released(asking_for(SHIFTED), "left left left")
    run.apply(DRAG_MARK)  # a scenario could wait for no time
    assert as_first_released(run, "hard").all_faults == 1


@pytest.mark.parametrize(
    ("mode", "actions", "count"),
    [
        (TRAINER, "cw ccw half left hard cw hard", 1),
        (TRAINER, "cw cw hard ccw ccw ~left hard", 1),
        (TRAINER, "~left hard ~left hard", 1),
        (MARATHON, "cw cw ~left hard", 0),
    ],
)
def test_a_trainer_run_switches_leniency_on_once(mode, actions, count):
    moves = play(drop_run(mode), actions).moves
    assert sum(move.code == LENIENT_CODE for move in moves) == count


def test_a_first_release_save_in_mid_piece_agrees_with_its_replay():
    run = as_first_released(asking_for(FLIPPED), "cw")
    run = reloaded(run, without=("cw", "half", "ccw", "dragged", "lenient", "turns_lost"))
    run = play(reloaded(play(run, "cw ~left ~right")), "hard cw cw hard")
    assert (run.all_faults, run.pieces) == (1, 2)
    assert replayed(run, run.moves).snapshot() == run.snapshot()


@pytest.mark.parametrize("seed", range(10))
def test_reloads_and_shortened_moves_give_the_same_trainer_run(seed):
    chance, run = Random(seed), drop_run(TRAINER, seed)
    actions = ["cw", "ccw", "half", "left", "hard"]
    actions += [sign + side for sign in "+-~" for side in ("left", "right")]
    for action in chance.choices(actions, k=80):
        run = reloaded(play(run, action))
    for moves in run.moves, with_taps(run.moves):
        again = replayed(run, moves)
        assert (again.state(), again.drills, again.playfield.effort) == (
            run.state(),
            run.drills,
            run.playfield.effort,
        )


def test_a_finger_alone_can_finish_the_trainer_without_a_fault():
    tab = playing("drop/trainer", viewport=PHONE)
    board = tab.state["layout"]["board"]
    for _ in range(TRAINER.drills):
        target = tab.run.drills[0]
        if target.turn == 3:
            tab.click("ccw")
        for _ in range(target.turn % 3):
            tab.tap(*middle(board))
        if cells := target.left - tab.run.playfield.piece.left:
            tab.stroke(middle(board), (1.05 * cells * board[2] / 10, 0, 80))
        tab.stroke(middle(board), (0, 120, 64))
    for state in tab.state, headless.replay(tab.state["link"]):
        assert (state["finished"], state["faults"]) == (True, 0)
