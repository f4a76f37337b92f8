"""The solvers, in the page: perfect clears, every shipped puzzle, and the limit of work."""

import json
from statistics import median

from game.app.catalogue import GAMES
from game.drop.rules.pieces import KINDS
from game.kit.core.chance import Chance
from tests.bench.harness import Row

# Each takes five pieces to empty, but for the last two.
WELLS = (
    "",
    "#####...../#####...../#####...../#####.....",
    "###......./####....../######..../#######...",
    "##......##/###....###/##......##/###....###",
    "######..../######..../#######.../#######.../#######.../#######...",
    "######..../######..../######..../######....",
    "##.....###/###....###/####...###",
)
# Too open for any bound to settle, and with no solution that is soon found.
BEYOND_THE_LIMIT = (
    {"queue": "SZ" * 10, "goal": {"empty": True}},
    {"queue": "O" * 12 + "T", "goal": {"spin": 3}},
    {"queue": "SZ" * 5, "goal": {"lines": 4}, "board": ["#.#.#.#.#.", ".#.#.#.#.#"] * 2},
)

TIME_SOLVING = """
from game.app.catalogue import GAMES
from game.kit.core.start import PUZZLE, Start
from game.kit.core.thinking import UndecidedError
from game.kit.core.validation import Fields

def solving(scenario, verdicts):
    game = GAMES[scenario["game"]]
    mode = game.modes[PUZZLE]
    position = game.read_position(Fields(scenario, "a scenario"), mode)
    coach, run = game.coach(), game.new_run(Start(game.name, mode, 0, position))

    def think():
        try:
            verdicts.append("unsolvable" if (yield from coach.solve(run)) is None else "solvable")
        except UndecidedError:
            verdicts.append("undecided")

    return think()

def measured(scenario):
    verdicts = []
    times = steady_slices(lambda: solving(scenario, verdicts))
    return verdicts[0], sum(times), max(times)

[measured(scenario) for scenario in scenarios]
"""


def rows(bench):
    slices = []

    def solved(scenarios):
        """The ms that each takes, by verdict."""
        times = {}
        for verdict, total, longest in bench.python(TIME_SOLVING, scenarios=scenarios):
            times.setdefault(verdict, []).append(total)
            slices.append(longest)
        return times

    def row(what, milliseconds, **goal):
        return Row(f"Solver: {what}", milliseconds, "ms", bench.baseline(), **goal)

    wells = solved(list(perfect_clears(60 if bench.long else 12)))
    for verdict, times in sorted(wells.items()):
        yield row(f"{len(times)} perfect clears, {verdict}, median", median(times), at_most=1000)
        yield row(f"{len(times)} perfect clears, {verdict}, worst", max(times))

    for game in GAMES.values():
        if puzzles := [json.loads(line) for line in game.puzzles().splitlines()]:
            times = solved(puzzles).get("solvable", [0])
            yield Row(f"Solver: {game.title} puzzles proven", len(times), at_least=len(puzzles))
            yield row(f"{game.title} puzzles, median", median(times))
            yield row(f"{game.title} puzzles, worst", max(times), at_most=2000)

    hardest = solved([{"game": "drop"} | scenario for scenario in BEYOND_THE_LIMIT])["undecided"]
    yield row("Block Drop's limit of work, reached soonest", min(hardest))
    yield row("Block Drop's limit of work, reached latest", max(hardest))
    yield row("longest slice of thinking", max(slices))


def perfect_clears(queues):
    """Yield scenarios. Every second one has a spare piece for Hold."""
    chance = Chance(0)
    for well in WELLS:
        board = well.split("/") if well else []
        needed = ("".join(board).count(".") or 20) // 4
        for number in range(queues):
            queue = "".join(chance.shuffled(KINDS)[: needed + number % 2])
            yield {"game": "drop", "board": board, "queue": queue, "goal": {"empty": True}}
