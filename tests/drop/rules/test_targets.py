"""The Trainer on chosen targets."""

import json
import re
from collections import Counter

import pytest

from game.app import headless
from game.drop.modes import TRAINER
from game.drop.rules.pieces import SHAPES, Piece
from game.drop.run_types import new_run
from game.kit.core.start import Position, Start, Target

T = {"kind": "T", "turn": 2, "x": 7}


def drills(seed, *targets):
    return new_run(Start("drop", TRAINER, seed, Position(targets=targets))).drills


def test_twenty_drills_are_shared_evenly_and_mixed_by_the_seed():
    targets = Target("T", 2, 7), Target("O", 0, 0), Target("I", 1, 9)
    counts = Counter(drills(1, *targets))
    assert [counts[Piece.at(*target, 0)] for target in targets] == [7, 7, 6]
    assert drills(1, *targets) == drills(1, *targets) != drills(2, *targets)


def test_every_turn_and_column_can_be_a_target():
    for kind, shapes in SHAPES.items():
        for turn, shape in enumerate(shapes):
            for x in range(11 - shape.width):
                run = new_run(Start("drop", TRAINER, 0, Position(targets=(Target(kind, turn, x),))))
                assert run.drills[0].cells == Piece.at(kind, turn, x, 0).cells
                assert len(run.right_presses) <= 4


def test_targets_go_into_the_link():
    state = headless.play({"game": "drop", "mode": "trainer", "targets": [T]})
    assert state["target"] == [[7, 1], [8, 0], [8, 1], [9, 1]]
    assert headless.replay(state["link"]) == state | {"standing": "custom"}


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"mode": "sprint", "targets": [T]}, "Only the Trainer takes targets"),
        ({"targets": [T], "queue": "T"}, 'does not take the field "queue"'),
        ({"targets": "T"}, '"targets" .* must be a list'),
        ({"targets": []}, "The number of targets must be from 1 to 20"),
        ({"targets": [T] * 21}, "The number of targets must be from 1 to 20"),
        ({"targets": [7]}, '"targets" .* must be a JSON object'),
        ({"targets": [T | {"kind": "X"}]}, '"kind" .* must be one of'),
        ({"targets": [T | {"turn": 4}]}, '"turn" .* a whole number from 0 to 3'),
        ({"targets": [T | {"x": 8}]}, '"x" .* a whole number from 0 to 7'),
    ],
)
def test_bad_targets_are_refused_by_name(fields, cause):
    scenario = {"game": "drop", "mode": "trainer"} | fields
    assert re.search(cause, headless.play_line(json.dumps(scenario))["error"])
