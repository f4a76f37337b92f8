"""The recorded cases, played by the compiled wheel in the very Pyodide that the page started."""

import json

from game.app.headless import play_line
from tests.browser.support.in_page import catch_pyodide, run_python
from tests.cases.check import CASES, differences

PLAY_LINES = """
from game.app.headless import play_line
[play_line(line) for line in lines]
"""


def play_in_page(open_page, lines):
    return run_python(open_page(prepare=catch_pyodide), PLAY_LINES, lines=lines)


def test_every_case_passes(open_page):
    states = play_in_page(open_page, [case.line for case in CASES])
    wrong = [
        difference
        for case, state in zip(CASES, states, strict=True)
        for difference in differences(case, state)
    ]
    assert wrong == []


def test_seeds_and_errors_are_the_same_as_under_cpython(open_page):
    scenarios = [
        {"game": game, "seed": seed, "until": 60_000}
        for game in ("doku", "drop")
        for seed in (0, 1, -1, 2**40 + 1, 2**70)
    ]
    lines = [*map(json.dumps, scenarios), "{", "[" * 5000, '{"game": "\\ud800é"}']
    assert play_in_page(open_page, lines) == [play_line(line) for line in lines]
