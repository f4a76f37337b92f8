"""The Versus bot: its attack, its thinking in the page, and each level against the one below."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from statistics import mean, median

from game.drop.coach.versus.levels import LEVELS, TOP
from tests.bench.harness import Row
from tests.support.sparring import is_one_round_over, new_match, play_match, under_garbage
from tools.paths import ROOT
from tools.tuning.search import FIRST_UNTUNED_SEED

SPARRING = (ROOT / "tests/support/sparring.py").read_text(encoding="utf-8")
# A decision is the search, and finding the presses.
TIME_DECISIONS = """
from time import perf_counter
decisions, presses = [], Player.presses

def timed_presses(*arguments):
    thinking, slices = presses(*arguments), []
    decisions.append(slices)
    while True:
        began = perf_counter()
        try:
            progress = next(thinking)
        except StopIteration as done:
            return done.value
        finally:
            slices.append(1000 * (perf_counter() - began))
        yield progress

Player.presses = timed_presses
under_garbage(TOP, seed, pieces)
decisions
"""


def rows(bench):
    short = not bench.long
    pieces, seeds, rounds = (200, 1, 4) if short else (1000, 6, 40)
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        games = pool.map(partial(attack, pieces), range(seeds))
        rates, spins, losses = zip(*games, strict=True)
        what = f"Versus bot, {seeds} × {pieces:,} pieces"
        yield Row(f"{what}: attack a piece, mean", mean(rates), at_least=0.85, short=short)
        yield Row(f"{what}: attack a piece, least", min(rates), at_least=0.85, short=short)
        yield Row(f"{what}: spins that cleared, mean", mean(spins), short=short)
        yield Row(f"{what}: losses", sum(losses), at_most=0, short=short)
        for level in range(2, len(LEVELS) + 1):
            count = rounds // 4 if level == len(LEVELS) else rounds  # each takes minutes
            share = 100 * mean(pool.map(partial(beats_the_one_below, level), range(count)))
            what = f"Level {level} against level {level - 1}: won of {count} rounds"
            yield Row(what, share, "%", at_least=70, short=short)

    decisions = bench.python(SPARRING + TIME_DECISIONS, seed=FIRST_UNTUNED_SEED, pieces=200)
    totals, slices = list(map(sum, decisions)), sorted(ms for each in decisions for ms in each)
    yield Row("Versus bot: median decision", median(totals), "ms", bench.baseline(), at_most=250)
    yield Row(f"Versus bot: slowest of {len(totals)}", max(totals), "ms")
    yield Row("Versus bot: slice, 99th percentile", slices[len(slices) * 99 // 100], "ms")
    yield Row("Versus bot: longest slice", slices[-1], "ms")


def attack(pieces, number):
    side, clears = under_garbage(TOP, FIRST_UNTUNED_SEED + number, pieces)
    spins = sum(count for (spin, _), count in clears.items() if spin)
    return side.attack / side.pieces, spins, side.over


def beats_the_one_below(level, number):
    match = new_match(level, FIRST_UNTUNED_SEED + number)
    return play_match(match, level - 1, until=is_one_round_over).duel.lost
