"""`game match`."""

import asyncio
import json
import os
import shlex
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from unittest.mock import AsyncMock, Mock

import pytest

from game.app import headless
from game.cli.main import main
from game.cli.tbp import program, referee
from game.cli.tbp.series import interval

ROOT = Path(__file__).parents[2]
OURS = shlex.join([sys.executable, "-m", "game", "tbp", "--repeatable"])
# Plays a match with few files to spare, and then prints what it has left open, and its peak memory.
AUDITED = """
import os, resource, sys, threading, tracemalloc
from game.cli.main import main
from game.cli.tbp import series
resource.setrlimit(resource.RLIMIT_NOFILE, (32, 32))
files = len(os.listdir("/dev/fd"))
tracemalloc.start()
main(sys.argv[1:])
for thread in set(threading.enumerate()) - {threading.main_thread()}:
    thread.join(10)  # asyncio may wait for a process in a thread, which ends just after it
print(len(os.listdir("/dev/fd")) - files, threading.active_count() - 1)
print(tracemalloc.get_traced_memory()[1])
"""


def match(*arguments, python=("-m", "game")):
    """Return the status and the lines. In this process, Playwright may hold the event loop."""
    command = [sys.executable, "-W", "error", *python, "match", "--rounds=1", "--think=0"]
    done = subprocess.run([*command, *arguments], cwd=ROOT, capture_output=True, text=True)
    assert not done.stderr
    return done.returncode, done.stdout.splitlines()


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
    ("fault", "cause"),
    [
        ("crashes", 'crashed with status 1, saying "out of cheese"'),
        ("babbles", 'printed a line that is not a JSON message: "thinking…"'),
        ("floats", "cannot come to rest there"),
        ("cheats", "is neither in play nor what Hold would bring"),
        ("rambles", "printed a line of more than 1,000,000 bytes."),
        ("refuses", 'reported an error: "unsupported_rules"'),
    ],
)
def test_a_faulty_bot_forfeits_by_name_and_leaves_nothing_behind(fault, cause, tmp_path):
    status, lines = match(faulty(fault, tmp_path), faulty("stalls", tmp_path), "--timeout=600")
    printed = "".join(lines)
    assert status == 1 and "B wins. A forfeits. It " in printed and cause in printed
    assert "\x1b" not in printed
    wait_for(lambda: none_is_left(tmp_path))


def test_a_crash_is_seen_at_once_though_a_child_that_left_the_group_holds_the_pipes(tmp_path):
    try:
        _, lines = match(faulty("escapes", tmp_path), OURS, "--timeout=600")
        assert lines[0].endswith('It crashed with status 1, saying "out of cheese".')
    finally:
        os.kill(int((tmp_path / "escaped").read_text()), signal.SIGKILL)


@pytest.mark.parametrize(
    ("command", "rounds", "timeout", "cause"),
    [
        ("yes debug", 40, 600, 'not a JSON message: "debug".'),
        ("cat /dev/zero", 12, 600, "more than 1,000,000 bytes."),
        ("sh -c 'yes >&2'", 10, 0.03, "came within 0.03 s."),
        ("""yes '{"type": "suggestion"}'""", 2, 0.1, "came within 0.1 s"),
        ("sh -c 'yes >&2 & exit 3'", 10, 600, "crashed with status 3"),
    ],
)
def test_a_flood_leaves_no_file_or_thread_and_takes_little_memory(command, rounds, timeout, cause):
    options = f"--rounds={rounds}", f"--timeout={timeout}"
    _, (*told, _, _, left_open, peak) = match(command, command, *options, python=("-c", AUDITED))
    assert len(told) == rounds and all(cause in line for line in told)
    assert left_open == "0 0" and int(peak) < 10_000_000


def test_a_bot_has_its_time_to_think_and_is_asked_again_while_it_has_no_move(tmp_path):
    status, _ = match(faulty("hesitates", tmp_path), OURS, "--pieces=1", "--think=300")
    rules, start, *later = map(json.loads, (tmp_path / "heard").read_text().splitlines())
    assert status == 0 and rules["randomizer"] == start["randomizer"]["type"] == "seven_bag"
    kinds = [message["type"] for message in later]
    assert kinds == [*["suggest"] * 3, "play", "new_piece", "stop", "quit"]
    assert later[0]["at"] - rules["at"] >= 0.3


def test_a_bot_that_never_has_a_move_forfeits_at_the_timeout():
    answers = """echo '{"type":"info"}'; echo '{"type":"ready"}'
        while read line; do echo '{"type":"suggestion","moves":[]}'; done"""
    command = shlex.join(["sh", "-c", answers])
    _, lines = match(command, command, "--timeout=1")
    assert lines[0].endswith("It suggested no legal move. Its list was still empty after 1 s.")


def test_a_bot_that_stalls_or_is_missing_forfeits_each_round():
    _, (first, second, *_) = match("sleep 600", "no-such-bot", "--rounds=2", "--timeout=0.1")
    assert first.endswith('A forfeits. It stalled: no "info" came within 0.1 s.')
    assert second.endswith("B forfeits. It could not be started: no such file or directory.")


@pytest.mark.parametrize(
    ("command", "ending"),
    [
        ("mine.py", "no such file or directory. Put python3 before a script’s name."),
        ("""sh -c 'echo {\\"type\\":\\"infos\\"}; sleep 600'""", 'within 1 s, only "infos".'),
    ],
)
def test_a_beginner_s_slip_is_named(command, ending):
    _, lines = match(command, "cat", "--timeout=1")
    assert lines[0].endswith(ending)


def test_a_command_for_windows_keeps_its_backslashes(monkeypatch):
    monkeypatch.setattr(program, "sys", Mock(platform="win32"))
    words = program.words_of(r"""C:\o'neil\bot.exe --book="my book" #1""")
    assert words == [r"C:\o'neil\bot.exe", "--book=my book", "#1"]


def test_a_name_that_the_output_cannot_encode_does_not_end_the_match(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    _, (_, first, _) = match("ミサ", "cat")
    assert first.startswith("A (??): 0 wins")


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
    ) as running:
        try:
            wait_for((tmp_path / "stalled").exists)
            running.send_signal(stop)
            _, complaints = running.communicate(timeout=30)
        finally:
            running.terminate()  # If the test has failed, this still ends the match and its bots.
    assert (running.returncode, complaints) == (128 + stop, b"")
    wait_for(lambda: none_is_left(tmp_path))


def test_a_match_is_seeded_and_each_link_replays_its_round():
    options = "--pieces=2", "--seed=7", "--links"
    status, (told, link, *sums) = printed = match(OURS, OURS, *options)
    assert printed == match(OURS, OURS, *options, "--think=30")
    assert status == 0 and "a draw" in told and len(sums) == 2
    state = headless.replay(link)
    assert state["standing"] == "program" and state["pieces"] == state["rival"]["pieces"] == 2
    assert state["board"] == state["rival"]["board"]
    assert list(state["names"]) == ["Blockyard A", "Blockyard B"]


@pytest.mark.parametrize(
    ("a", "b", "names"),
    [
        ("""echo '{"type": "info", "name": " My\\u202e  bot"}'""", "/a/b c/d", ["My bot", "b d"]),
        ("x" * 50, "x" * 60, ["x" * 38 + " A", "x" * 38 + " B"]),
    ],
)
def test_a_link_names_each_bot_as_it_asks_or_else_by_its_command(a, b, names):
    _, (_, link, *_) = match(a, b, "--links")
    assert list(headless.replay(link)["names"]) == names


def test_no_piece_locks_while_it_waits_for_its_turn():
    """Each is dropped where it appears, so the last ones appear at rest."""

    async def presses(side):
        ms_left.append(side.lock_timer.left)
        return ["hard"]

    ms_left, seat = [], Mock(presses=presses, get_ready=AsyncMock())
    rounds = (referee.play_round([seat, seat], seed, 0, 50, lambda _: None) for seed in range(20))
    with ThreadPoolExecutor(1) as thread:  # which has no event loop yet
        list(thread.map(asyncio.run, rounds))
    assert 20 < min(ms_left) < 500  # the first press comes after 20 ms


def test_the_interval_is_wilson_s():
    assert interval(20, 40) == pytest.approx((0.352, 0.648), abs=0.001)
    assert interval(0, 10) == pytest.approx((0, 0.278), abs=0.001)


@pytest.mark.parametrize(
    "option",
    [
        "--rounds=0",
        "--pieces=x",
        "--timeout=nan",
        "--seed=1.5",
        "--think=-1",
        "--think=0.5",
        "--think=60001",
    ],
)
def test_a_bad_option_is_named(option, capsys):
    with pytest.raises(SystemExit):
        main(["match", "a", "b", option])
    assert option.partition("=")[0] in capsys.readouterr().err.splitlines()[-1]
