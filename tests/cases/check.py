"""Reading the cases, and comparing a state with what one expects."""

import json
import re
from pathlib import Path
from typing import NamedTuple

from game.app.headless import play

FILES = sorted(Path(__file__).parent.glob("*.jsonl"))


class Case(NamedTuple):
    label: str
    line: str
    expect: dict | str


def read_cases(path):
    cases = []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        scenario = json.loads(line)
        cases.append(Case(f"{path.name}:{number} {scenario['name']}", line, scenario["expect"]))
    return cases


CASES = [case for path in FILES for case in read_cases(path)]


def differences(case, state):
    """One line for each way in which the state is not what the case expects."""
    if case.expect == "error":
        return [] if state.get("error") else [f"{case.label}: expected an error"]
    if "error" in state:
        return [f"{case.label}: {state['error']}"]
    expected, found = _plain(case.expect), _plain(state)
    if "solution" in state:
        found = found | {"solvable": _solvable(json.loads(case.line), state["solution"])}
    return [
        f"{case.label}: {name} is {found.get(name, 'missing')}, expected {value}"
        for name, value in expected.items()
        if name not in found or found[name] != value
    ]


def _solvable(scenario, solution):
    """False if there is no solution, and True only if playing it finishes the scenario."""
    if solution is None:
        return False
    key = "inputs" if scenario["game"] == "drop" else "moves"
    played = play(scenario | {"solve": False, key: scenario.get(key, []) + solution})
    return played["finished"] or "claimed by a solution that does not finish it"


def _plain(fields):
    if "board" not in fields:
        return fields
    return fields | {"board": [re.sub(r"[^.]", "#", row) for row in fields["board"]]}
