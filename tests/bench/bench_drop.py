"""Block Drop's coach: how well the bot plays, and how long thinking takes in the page."""

from statistics import median

from game.drop.coach import pilot
from game.drop.modes import DropMode
from game.drop.rules.scoring import Count
from game.drop.rules.well import Well
from game.kit.core.chance import Chance
from game.kit.core.thinking import answer
from tests.bench.harness import Row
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


def played(style, seed, lines):
    run = drop_run(ENDLESS, seed)
    answer(pilot.play(run, style, PACE, lines))
    return run


def positions(style):
    """From the bot's own games, begun on an empty well and on garbage up to the rim."""
    for garbage in (0, 6, 12, 18, 19):
        run = drop_run(ENDLESS, FIRST_SEED, well=Well.of_garbage(garbage, Chance(FIRST_SEED)))
        seen = {}
        for _ in pilot.play(run, style, PACE):
            if run.over or run.pieces == 40:
                break
            if run.pieces not in seen:
                seen[run.pieces] = (
                    run.playfield.well.text(),
                    run.playfield.piece.kind,
                    run.playfield.hold,
                    run.playfield.dealer.queue,
                )
        yield from seen.values()
