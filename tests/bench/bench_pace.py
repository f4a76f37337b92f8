"""The Versus bot on a slowed phone: its pace, its strength, and how soon the player's keys show."""

import json
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import cycle
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import mean, median, quantiles

from game.drop.coach.versus.levels import LEVELS, TOP
from tests.bench.bench_frames import FIND_SHELL, python, slowed
from tests.bench.harness import Row
from tests.browser.support.in_page import catch_pyodide
from tests.browser.support.player import press, state, wait_for_screen
from tests.support.sparring import FASTEST, new_match, play_round, under_garbage
from tools.tuning.search import FIRST_UNTUNED_SEED

KEY_LAG = Path(__file__).with_name("key_lag.js")
MATCH_WATCH = Path(__file__).with_name("match_watch.py").read_text(encoding="utf-8")
KEYS = ("ArrowLeft", "ArrowUp", "ArrowRight", "Space")  # for one piece
SECONDS_A_KEY = 0.15
WARM_UP_SECONDS = 3  # at full speed, for the compilers
LAG_TURN_SECONDS = 3
RATE = 4
FULL_SPEED, SLOWED = "Full speed", f"Slowed {RATE} times"


def open_match(bench, number):
    def prepare(page):
        catch_pyodide(page)
        page.add_init_script(path=KEY_LAG)

    bench.close_pages()
    page = bench.page(f"#drop/{new_match(number).mode.name}", phone=True, prepare=prepare)
    press(page, "Enter")
    wait_for_screen(page, "playing")
    python(page, f"{FIND_SHELL}\n{MATCH_WATCH}\nwatch = MatchWatch(shell)")
    play(page, WARM_UP_SECONDS)
    return page


def play(page, seconds):
    """Press real keys at uneven times, so that they fall anywhere in a frame. Return their lags."""
    page.evaluate("keyLags.length = 0")
    python(page, "watch.start_again()")
    ends, chance, keys = time.monotonic() + seconds, Random(0), cycle(KEYS)
    while time.monotonic() < ends:
        due = time.monotonic() + SECONDS_A_KEY * chance.uniform(0.5, 1.5)
        press(page, next(keys))
        time.sleep(max(0, due - time.monotonic()))
    assert (screen := state(page)["screen"]) == "playing", f"The match has stopped: {screen}"
    return page.evaluate("keyLags")


def noted(page, what):
    code = f"import json; json.dumps(watch.{what}())"
    return json.loads(page.evaluate("code => caughtPyodide.runPython(code)", code))


def watch_level(bench, number, rate, seconds, **changes):
    """The level's pieces a second in real time, and the frames that it had to think in."""
    page = open_match(bench, number)
    if changes:
        python(page, f"watch.change_opponent({number}, **{changes})")
    with slowed(page, rate):
        play(page, seconds)
        return noted(page, "pace"), noted(page, "device")


def pace_row(what, pace, wanted):
    return Row(f"{SLOWED}, {what}: pace", pace, "PPS", wanted, at_least=0.9, goal_is_ratio=True)


def device_rows(what, device):
    seconds = sum(ms for ms, _ in device) / 1000
    yield Row(f"{what}: frames a second while the bot thinks", len(device) / seconds)
    yield Row(f"{what}: slices a second", sum(slices for _, slices in device) / seconds)


def lag_rows(bench, turns):
    """The baseline is the same bot at the same pace, with next to no thinking."""
    page, lags = open_match(bench, len(LEVELS)), {TOP.work: [], 1: []}
    with slowed(page, RATE):
        for work in list(lags) * turns:
            python(page, f"watch.change_opponent({len(LEVELS)}, work={work})")
            lags[work] += play(page, LAG_TURN_SECONDS)
    for name, figure in ("median", median), ("95th percentile", lambda ms: quantiles(ms, n=20)[-1]):
        ours, baseline = map(figure, lags.values())
        what = f"{SLOWED}: lag of {len(lags[1])} keys, {name}"
        yield Row(what, ours, "ms", baseline, at_most=1.1, goal_is_ratio=True)


def beats_the_one_below(device, number, index):
    lower, higher = LEVELS[number - 2 : number]
    return play_round(lower, higher, FIRST_UNTUNED_SEED + index, device).duel.lost


def attack(device, pieces, index):
    field, _ = under_garbage(TOP, FIRST_UNTUNED_SEED + index, pieces, device)
    return field.attack / field.pieces


def in_real_time(bench, devices):
    """Measure in the page, and fill in `devices` with what each speed affords the top level."""
    seconds, turns = (30, 15) if bench.long else (8, 3)
    _, devices[FULL_SPEED] = watch_level(bench, len(LEVELS), 1, seconds)
    for number, level in enumerate(LEVELS, 1):
        pace, devices[SLOWED] = watch_level(bench, number, RATE, seconds)
        yield pace_row(f"level {number}", pace, level.pace)
    faster = {"pace": FASTEST.pace, "press_interval": FASTEST.press_interval}
    pace, _ = watch_level(bench, len(LEVELS), RATE, seconds, **faster)
    yield pace_row("the fastest custom bot", pace, FASTEST.pace)
    for what, device in devices.items():
        yield from device_rows(what, device)
    yield from lag_rows(bench, turns)
    bench.close_pages()


def on_recorded_frames(bench, devices):
    """Play without the page, with just the thinking that each of its frames had room for."""
    pieces, games, rounds = (1000, 6, 20) if bench.long else (200, 1, 4)
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        for what, goal in (FULL_SPEED, 0.95), (SLOWED, None):
            rows_a_piece = mean(pool.map(partial(attack, devices[what], pieces), range(games)))
            yield Row(f"{what}, top level: attack a piece", rows_a_piece, at_least=goal)
        for number in range(2, len(LEVELS) + 1):
            beats = partial(beats_the_one_below, devices[SLOWED], number)
            what = f"{SLOWED}, level {number} against {number - 1}: won of {rounds} rounds"
            yield Row(what, sum(pool.map(beats, range(rounds))), at_least=rounds // 2 + 1)


def rows(bench):
    devices = {}
    for measure in in_real_time, on_recorded_frames:
        yield from (row._replace(short=not bench.long) for row in measure(bench, devices))
