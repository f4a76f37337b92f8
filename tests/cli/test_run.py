"""`python3 -m game run`, as a program that writes to it would meet it."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.app.headless import play_line

ROOT = Path(__file__).parents[2]
DROP = '{"game": "drop", "queue": "T"}'
DOKU = '{"game": "doku", "queue": "IOX"}'


def run(data):
    """The exit status and the states. `-S` leaves out every installed package."""
    done = subprocess.run(
        [sys.executable, "-S", "-m", "game", "run"],
        input=data if isinstance(data, bytes) else data.encode(),
        capture_output=True,
        cwd=ROOT,
        timeout=120,
    )
    assert done.stderr == b""
    return done.returncode, [json.loads(line) for line in done.stdout.splitlines()]


def test_only_the_game_is_required_and_every_public_field_is_there():
    status, (drop, doku) = run('{"game": "drop"}\n{"game": "doku"}\n')
    assert (status, drop["mode"], doku["mode"]) == (0, "marathon", "classic")
    assert {"board", "score", "lines", "over", "cells"} <= drop.keys() & doku.keys()
    assert {"kind", "hold", "next", "level", "pieces"} <= drop.keys()
    assert {"tray", "dead", "chosen", "streak"} <= doku.keys()


def test_no_input_is_no_error():
    assert run("") == (0, [])


def test_bad_lines_give_errors_and_the_others_still_run():
    bad = [b"{", b"[]", b"\xff\xfe", b"[" * 100_000, b"9" * 5000, b'{"game": "\\ud800"}']
    status, (first, *errors, last) = run(b"\n".join([DROP.encode(), *bad, DOKU.encode()]))
    assert (status, first["kind"], last["tray"]) == (1, "T", ["I", "O", "X"])
    assert [list(error) for error in errors] == [["error"]] * len(bad)


def test_a_byte_order_mark_crlf_and_blank_lines_are_fine():
    assert run(f"\ufeff{DROP}\r\n\r\n  \n{DOKU}") == (0, [play_line(DROP), play_line(DOKU)])


def test_unknown_keys_are_ignored():
    extra = json.loads(DROP) | {"name": "café", "expect": "error", "error": [1], "moves": 7}
    assert run(json.dumps(extra, ensure_ascii=False)) == (0, [play_line(DROP)])


def test_until_defaults_to_the_last_input_and_cuts_off_later_ones():
    scenario = {"game": "drop", "inputs": [[10, "hard"], [2500, "hard"]]}
    lines = [json.dumps(scenario), json.dumps(scenario | {"until": 2499})]
    _, states = run("\n".join(lines))
    assert [(state["time"], state["pieces"]) for state in states] == [(2500, 2), (2499, 1)]


def test_a_game_left_alone_for_years_ends():
    scenario = {"game": "drop", "inputs": [[0, "+left"]], "until": 10**12}
    status, [state] = run(json.dumps(scenario | {"handling": {"delay": 0, "repeat": 0}}))
    assert (status, state["over"]) == (0, True)


@pytest.mark.parametrize(
    ("scenario", "cause"),
    [
        ({"game": None}, '"game" is missing'),
        ({"game": "chess"}, '"game" .*chess'),
        ({"mode": "classic"}, '"mode" .*classic'),
        ({"seed": 1.5}, "seed"),
        ({"queue": "TX"}, '"queue" .*X'),
        ({"board": ["###"]}, '"board" .*Row 1 '),
        ({"board": ["#........."] * 41}, "41 rows"),
        ({"piece": {"kind": "I", "x": 7, "y": 0}}, "piece"),
        ({"inputs": [[5, "left"], [4, "left"]]}, r"input 2\. .*earlier"),
        ({"inputs": [[0, "left"], [5, "jump"]]}, "input 2.*jump"),
        ({"inputs": [[5, "jump"]], "until": 0}, "input 1.*jump"),
        ({"handling": {"delay": -1}}, "delay"),
        ({"game": "doku", "board": ["........."]}, "9 rows"),
        (
            {"game": "doku", "moves": [[1, 0, 0, 0], [1, 0, 5, 5]]},
            "move 2. There is no piece number 1",
        ),
    ],
)
def test_an_error_names_its_cause(scenario, cause):
    assert re.search(cause, play_line(json.dumps({"game": "drop"} | scenario))["error"])


FULL_SCENARIOS = [
    {
        "game": "drop",
        "mode": "marathon",
        "seed": 1,
        "board": ["####..####"],
        "queue": "OI",
        "lines": 3,
        "piece": {"kind": "T", "turn": 1, "x": 2, "y": 5},
        "handling": {"delay": 100, "repeat": 10, "soft": 5},
        "inputs": [[0, "+left"], [300, "hard"]],
        "until": 2000,
    },
    {
        "game": "doku",
        "mode": "classic",
        "seed": 1,
        "board": ["........."] * 9,
        "queue": "OI",
        "moves": [[1, 0, 0, 0], [2, 1, 4, 4]],
    },
]
# What an error about a field may speak of instead of its name.
ALSO_CALLED = {"inputs": "input", "moves": "move", "game": "mode"}
ALSO_CALLED |= {"piece": "kind|turn|x|y", "handling": "delay|repeat|soft"}
ALSO_CALLED |= {"seed": "move", "queue": "move", "board": "move|piece"}

any_json = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 45)
    | st.sampled_from([2**40, 2**53 - 1, 2**53, 10**400, "instant", "+soft", "I", "#" * 10])
    | st.floats()
    | st.text(max_size=10),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=5,
)


def paths(value):
    """The way to every field and item, however deep."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (key,)
            yield from ((key, *rest) for rest in paths(value[key]))


def replaced(value, path, new):
    if not path:
        return new
    copy = value.copy()
    copy[path[0]] = replaced(value[path[0]], path[1:], new)
    return copy


@settings(max_examples=80)
@given(any_json)
def test_any_json_in_any_field_gives_a_state_or_an_error_about_that_field(value):
    for scenario in FULL_SCENARIOS:
        for path in paths(scenario):
            state = play_line(json.dumps(replaced(scenario, path, value)))
            if "error" in state:
                field = path[0]
                assert re.search(rf"\b({field}|{ALSO_CALLED.get(field, field)})\b", state["error"])
            else:
                assert json.loads(json.dumps(state, allow_nan=False))["score"] >= 0
