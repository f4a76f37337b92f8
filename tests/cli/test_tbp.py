"""`game tbp` and `game match`."""

import io
import json
import shlex
import signal
import subprocess
import sys
import time
from pathlib import Path
from unittest.mock import Mock

import pytest

from game.app import headless
from game.cli.main import main
from game.cli.tbp import bot, messages, referee
from game.cli.tbp.series import interval
from game.drop.coach import bitboard
from game.drop.coach.versus.planner import Place
from game.drop.rules.pieces import KINDS, Piece

ROOT = Path(__file__).parents[2]
OURS = shlex.join([sys.executable, "-m", "game", "tbp"])
SLOT = ["##........", "#...######", "##.#######", "#.########"]


def replies(*sent):
    lines = [line if isinstance(line, bytes) else json.dumps(line).encode() for line in sent]
    bot.serve(lines, out := io.StringIO())
    return [json.loads(line) for line in out.getvalue().splitlines()]


def start(rows, queue, hold=None):
    board = [[None if cell == "." else "G" for cell in row] for row in rows[::-1]]
    board += [[None] * 10] * (40 - len(rows))
    fields = {"hold": hold, "queue": list(queue), "combo": 0, "back_to_back": False}
    return {"type": "start", "board": board, **fields}


def move(kind, orientation, x, y, spin="none"):
    return {"location": {"type": kind, "orientation": orientation, "x": x, "y": y}, "spin": spin}


def faulty(fault, folder):
    return shlex.join(
        [sys.executable, "-S", str(ROOT / "tests/cli/faulty_bot.py"), fault, str(folder)]
    )


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def none_is_left(folder):
    pids = [path.name for path in folder.iterdir() if path.name.isdigit()]
    assert pids
    states = subprocess.run(["ps", "-o", "stat=", "-p", ",".join(pids)], capture_output=True)
    return all(state.startswith(b"Z") for state in states.stdout.split())


@pytest.mark.parametrize(
    ("kind", "orientation", "cells"),
    [
        ("I", "north", [(3, 5), (4, 5), (5, 5), (6, 5)]),
        ("I", "east", [(4, 3), (4, 4), (4, 5), (4, 6)]),
        ("I", "south", [(2, 5), (3, 5), (4, 5), (5, 5)]),
        ("I", "west", [(4, 4), (4, 5), (4, 6), (4, 7)]),
        ("O", "north", [(4, 5), (4, 6), (5, 5), (5, 6)]),
        ("O", "east", [(4, 4), (4, 5), (5, 4), (5, 5)]),
        ("O", "south", [(3, 4), (3, 5), (4, 4), (4, 5)]),
        ("O", "west", [(3, 5), (3, 6), (4, 5), (4, 6)]),
        ("S", "south", [(3, 4), (4, 4), (4, 5), (5, 5)]),
        ("L", "east", [(4, 4), (4, 5), (4, 6), (5, 4)]),
    ],
)
def test_a_location_is_of_the_centre_that_the_protocol_names(kind, orientation, cells):
    place = messages.read_move(move(kind, orientation, 4, 5))
    assert bitboard.to_piece(kind, place.cells).cells == cells


def test_every_move_that_is_written_reads_back():
    for kind in KINDS:
        for turn in range(4):
            place = Place(kind, bitboard.of_piece(Piece.at(kind, turn, 0, 0)), "")
            assert messages.read_move(messages.move(place)) == place


def test_it_follows_the_protocol_and_the_move_that_was_really_played(capsys):
    suggest, before = {"type": "suggest"}, ["..........", *SLOT[1:]]
    info, ready, first, second, stopped = replies(
        *({"type": "rules", "extra": 1}, {"type": "novelty"}, b"\xff{", b"\n"),
        *(start(["#.........", *SLOT[1:]], "SJ", hold="T"), suggest),
        *(start(before, "ZI"), {"type": "play", "move": move("I", "north", 1, 3)}),
        *({"type": "new_piece", "piece": "O"}, suggest, {"type": "stop"}, suggest),
        *({"type": "quit"}, suggest),
    )
    assert info.keys() == {"type", "name", "version", "author", "features"}
    assert ready == {"type": "ready"} and stopped["moves"] == []
    assert first["moves"][0]["location"]["type"] in "ST"
    assert {move["location"]["type"] for move in second["moves"]} <= {"O", "Z"}
    assert all(move["location"]["y"] >= 3 or move["location"]["x"] < 4 for move in second["moves"])
    assert capsys.readouterr().err.count("A message was ignored") == 1


def test_it_suggests_a_spin_as_one():
    _, suggestion = replies(start(SLOT, "T"), {"type": "suggest"})
    assert suggestion["moves"][0] == move("T", "south", 2, 2, "full")


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("crashes", 'crashed with status 1, saying "out of cheese"'),
        ("babbles", 'printed a line that is not a JSON message: "thinking…"'),
        ("floats", "cannot come to rest there"),
        ("cheats", "is neither in play nor what Hold would bring"),
        ("resigns", "suggested no legal move. Its list is empty."),
        ("refuses", 'reported an error: "unsupported_rules"'),
    ],
)
def test_a_faulty_bot_forfeits_by_name_and_leaves_nothing_behind(fault, cause, tmp_path, capsys):
    status = main(["match", faulty(fault, tmp_path), faulty("stalls", tmp_path), "--rounds", "1"])
    printed = capsys.readouterr().out
    assert status == 1 and "B wins. A forfeits. It " in printed and cause in printed
    assert "\x1b" not in printed
    wait_for(lambda: none_is_left(tmp_path))


def test_a_bot_that_stalls_or_is_missing_forfeits_each_round(tmp_path, capsys):
    main(
        ["match", shlex.join(["sleep", "600"]), "no-such-bot", "--rounds", "2", "--timeout", "0.1"]
    )
    first, second, *_ = capsys.readouterr().out.splitlines()
    assert first.endswith('A forfeits. It stalled: no "info" came within 0.1 s.')
    assert second.endswith("B forfeits. It could not be started: no such file or directory.")


@pytest.mark.parametrize(
    ("command", "ending"),
    [
        ("mine.py", "no such file or directory. Put python3 before a script’s name."),
        ("""sh -c 'echo {\\"type\\":\\"infos\\"}; sleep 600'""", 'within 1 s, only "infos".'),
    ],
)
def test_a_beginner_s_slip_is_named(command, ending, capsys):
    main(["match", command, "cat", "--rounds", "1", "--timeout", "1"])
    assert capsys.readouterr().out.splitlines()[0].endswith(ending)


def test_an_empty_command_is_a_usage_error(capsys):
    with pytest.raises(SystemExit):
        main(["match", " ", "cat"])
    assert "the command is empty" in capsys.readouterr().err


@pytest.mark.parametrize("how", ["SIGTERM", "SIGINT", "SIGQUIT"])
def test_a_match_that_is_stopped_leaves_nothing_behind(how, tmp_path):
    command = [sys.executable, "-m", "game", "match", *[faulty("stalls", tmp_path)] * 2]
    stop = getattr(signal, how)
    with subprocess.Popen(
        [*command, "--timeout", "600"],
        cwd=ROOT,
        stderr=subprocess.PIPE,
        # A shell's background job ignores SIGINT and SIGQUIT, and the match would inherit that.
        preexec_fn=lambda: signal.signal(stop, signal.SIG_DFL),
    ) as match:
        try:
            wait_for((tmp_path / "stalled").exists)
            match.send_signal(stop)
            _, complaints = match.communicate(timeout=30)
        finally:
            match.terminate()  # If the test has failed, this still ends the match and its bots.
    assert (match.returncode, complaints) == (128 + stop, b"")
    wait_for(lambda: none_is_left(tmp_path))


def test_a_match_is_seeded_and_each_link_replays_its_round(capsys, monkeypatch):
    monkeypatch.chdir(ROOT)
    printed = []
    for _ in range(2):
        assert main(["match", OURS, OURS, "--rounds=1", "--pieces=4", "--seed=7", "--links"]) == 0
        printed.append(capsys.readouterr().out)
    told, link, *sums = printed[0].splitlines()
    assert printed[0] == printed[1] and "a draw" in told and len(sums) == 2
    state = headless.replay(link)
    assert state["standing"] == "program" and state["pieces"] == state["rival"]["pieces"] == 4
    assert state["board"] == state["rival"]["board"]


def test_no_piece_locks_while_it_waits_for_its_turn():
    """Each is dropped where it appears, so the last ones appear at rest."""

    def presses(side):
        ms_left.append(side.lock_timer.left)
        return ["hard"]

    ms_left, seat = [], Mock(presses=presses)
    for seed in range(20):
        referee.play_round([seat, seat], seed, 0, 50, lambda _: None)
    assert 20 < min(ms_left) < 500  # the first press comes after 20 ms


def test_the_interval_is_wilson_s():
    assert interval(20, 40) == pytest.approx((0.352, 0.648), abs=0.001)
    assert interval(0, 10) == pytest.approx((0, 0.278), abs=0.001)


@pytest.mark.parametrize("option", ["--rounds=0", "--pieces=x", "--timeout=nan", "--seed=1.5"])
def test_a_bad_option_is_named(option, capsys):
    with pytest.raises(SystemExit):
        main(["match", "a", "b", option])
    assert option.partition("=")[0] in capsys.readouterr().err.splitlines()[-1]
