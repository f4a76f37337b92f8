"""The recorded cases, played by the compiled wheel in the very Pyodide that the page started."""

import json

from game.app.headless import play_line
from tests.cases.check import CASES, differences

# The page keeps its Pyodide to itself, so watch promises until one of them delivers it.
CATCH_PYODIDE = """{
  const { then } = Promise.prototype;
  const notice = (value) => {
    if (!value?.pyimport) return;
    window.caughtPyodide = value;
    Promise.prototype.then = then;
  };
  Promise.prototype.then = function (...handlers) {
    then.call(this, notice, () => {});
    return then.apply(this, handlers);
  };
}"""

PLAY_LINES = """(lines) => {
  const { play_line } = caughtPyodide.pyimport("game.app.headless");
  const { dumps } = caughtPyodide.pyimport("json");
  return lines.map((line) => dumps(play_line(line)));
}"""


def play_in_page(open_page, lines):
    page = open_page(prepare=lambda page: page.add_init_script(CATCH_PYODIDE))
    return [json.loads(state) for state in page.evaluate(PLAY_LINES, lines)]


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
