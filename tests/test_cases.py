"""The recorded cases, under CPython."""

import pytest

from game.app.headless import play_line
from tests.cases.check import CASES, FILES, Case, differences


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.label)
def test_case(case):
    assert differences(case, play_line(case.line)) == []


def test_the_case_files_are_found():
    assert {"doku", "drop", "kicks"} <= {path.stem for path in FILES}


@pytest.mark.parametrize(
    ("expect", "state"),
    [
        ("error", {"score": 0}),
        ({"score": 0}, {"error": "no"}),
        ({"score": 0}, {"score": 1}),
        ({"hold": None}, {}),
        ({"board": ["T."]}, {"board": [".#"]}),
    ],
)
def test_the_checker_notices_a_wrong_state(expect, state):
    assert len(differences(Case("wrong", "", expect), state)) == 1


@pytest.mark.parametrize(("solvable", "solution"), [(True, None), (True, []), (False, [])])
def test_the_checker_plays_a_solution(solvable, solution):
    line = '{"game": "drop", "queue": "O", "goal": {"lines": 1}}'
    case = Case("wrong", line, {"solvable": solvable})
    assert len(differences(case, {"solution": solution})) == 1
