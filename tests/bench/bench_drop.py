"""Block Drop's coach: how well the bot plays, and how long thinking takes in the page."""

from statistics import median
from time import process_time

from game.drop.coach import bitboard, pilot, reach
from game.drop.modes import DropMode
from game.drop.rules.pieces import KINDS, Piece
from game.drop.rules.scoring import Count
from game.drop.rules.well import Well
from game.kit.core.chance import Chance
from game.kit.core.thinking import answer
from tests.bench.harness import Row
from tests.drop.plain_search import best_spins
from tests.support.runs import drop_run

FIRST_SEED = 1000  # no seed from here on was used for tuning
ENDLESS = DropMode("endless", "Endless", "Level 1 gravity, and no goal.")
PACE = 2

TIME_DECISIONS = """
from game.drop.coach.bot import choose
from game.drop.rules.well import Well
[
    steady_slices(lambda: choose(Well.from_text(rows), kind, hold, True, upcoming, style))
    for rows, kind, hold, upcoming in positions
]
"""


def rows(bench):
    short = not bench.long
    lines = 1000 if short else 100_000
    run = played("safety", FIRST_SEED, lines)
    yield Row("Block Drop: lines without topping out", run.lines, at_least=lines, short=short)

    runs = [played("score", FIRST_SEED + number, 500) for number in range(1 if short else 10)]
    lines = sum(run.lines for run in runs)
    share = 400 * sum(run.tally.clears.get(Count.QUAD, 0) for run in runs) / lines
    yield Row(f"Block Drop: Quads' share of {lines:,} lines", share, "%", at_least=60, short=short)

    for style in ("safety", "score"):
        decisions = bench.python(TIME_DECISIONS, positions=list(positions(style)), style=style)
        totals, what = [sum(slices) for slices in decisions], f"Block Drop, for {style}"
        yield Row(f"{what}: median decision", median(totals), "ms")
        yield Row(f"{what}: slowest of {len(totals)}", max(totals), "ms", at_most=30)
        yield Row(f"{what}: longest slice", max(map(max, decisions)), "ms")

    yield from fast_forms()


def fast_forms():
    """Time each of coach/reach.py's searches against the plainer one that could replace it.

    A ratio that rises towards 1 means that the fast form no longer pays for its code. These are
    CPython's CPU times, on the low wells where the bots use both forms. To be fair to the plain
    search, it starts just above the stack.
    """
    wells = [Well.from_text(rows) for rows, *_ in positions("score")]
    wells = [well for well in wells if well.height <= reach.LOW_STACK][::4]
    cases = [(well, bitboard.of_well(well), kind) for well in wells for kind in KINDS]
    searches = (
        lambda well, _, kind: best_spins(well, Piece.at(kind, 0, 3, well.height + 2)),
        lambda _, stack, kind: reach.places(stack, kind),
        lambda _, stack, kind: reach.drops(stack, kind, tucks=True),
    )

    def microseconds(search):
        began = process_time()
        for case in cases:
            search(*case)
        return 1e6 * (process_time() - began) / len(cases)

    rounds = [[microseconds(search) for search in searches] for _ in range(5)]
    plain, places, drops = map(median, zip(*rounds, strict=True))
    yield Row("Block Drop: reach.places, against Well's moves", places, "µs", plain)
    yield Row("Block Drop: reach.drops, against reach.places", drops, "µs", places)


def played(style, seed, lines):
    run = drop_run(ENDLESS, seed)
    answer(pilot.play(run, style, PACE, lines))
    return run


def positions(style):
    """Yield positions from the bot's games, begun on an empty well and on garbage up to the rim."""
    for garbage in (0, 6, 12, 18, 19):
        run = drop_run(ENDLESS, FIRST_SEED, well=Well.of_garbage(garbage, Chance(FIRST_SEED)))
        field, seen = run.playfield, {}
        for _ in pilot.play(run, style, PACE):
            if run.over or run.pieces == 40:
                break
            if run.pieces not in seen:
                seen[run.pieces] = (
                    field.well.text(),
                    field.piece.kind,
                    field.hold,
                    field.dealer.queue,
                )
        yield from seen.values()
