from importlib import import_module
from typing import NamedTuple

import pytest

from game.cli.errors import CommandError
from game.kit.core.chance import Chance
from tools.tuning import search
from tools.tuning.subject import Subject
from tools.tuning.subjects import SUBJECTS, retune


class Knobs(NamedTuple):
    one: int
    pair: tuple[int, int]
    fixed: int


def near_the_peak(weights, seed):
    """The peak is at 300 and −200. A seed's luck is far larger than any step's gain."""
    assert seed < search.FIRST_UNTUNED_SEED
    return (
        1000 * Chance(seed).below(1000) - abs(weights["one"] - 300) - abs(weights["pair"][1] + 200)
    )


HILL = Subject("hill", Knobs(0, (7, 0), 5), {"one": 50, "pair": (0, 50)}, near_the_peak, 40, 8, 1)


def tuned(seed):
    return search.tune(HILL, seed, map, lambda _: None)


def test_it_climbs_through_luck_and_leaves_fixed_weights_alone():
    weights = tuned(1)
    assert abs(weights["one"] - 300) < 30 and abs(weights["pair"][1] + 200) < 30
    assert (weights["pair"][0], weights["fixed"]) == (7, 5)


def test_the_seed_decides_the_answer():
    assert tuned(1) == tuned(1) != tuned(2)


@pytest.mark.parametrize("name", SUBJECTS)
def test_the_shipped_weights_are_as_the_tuner_writes_them(name):
    subject = SUBJECTS[name]
    weights = import_module(subject.module).WEIGHTS._asdict()
    assert subject.file.read_text(encoding="utf-8") == search.as_module(name, subject, weights, 1)


@pytest.mark.parametrize(
    ("name", "spoilt"),
    [
        ("doku-safety", {"block": 800, "edge": 500}),
        ("doku-score", {"point": -100}),
        ("drop-versus", {"hole_run": -200, "overhang": -200}),
    ],
)
def test_a_trial_prefers_the_guess_to_weights_that_are_plainly_wrong(name, spoilt, monkeypatch):
    """Real trials are long so as to tell close weights apart. A fifth is ample for these."""
    monkeypatch.setattr("tools.tuning.games.drop._PIECES", 60)
    monkeypatch.setattr("tools.tuning.games.doku._HANDS", 60)
    subject = SUBJECTS[name]
    guess = subject.weights_at([0] * subject.dimensions)
    assert subject.trial(guess, 0) > subject.trial(guess | spoilt, 0)


def test_an_unknown_name_is_refused_with_those_that_there_are():
    with pytest.raises(CommandError, match=r"no weights called chess: use .*drop-versus"):
        retune("chess", 1)
