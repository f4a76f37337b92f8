"""Whether the records get larger or slower with years of play."""

import json
from pathlib import Path
from statistics import median

from tests.bench.harness import Row
from tests.support import tab
from tests.support.lifetime import storage_after

FEW, MANY = 5000, 50_000  # runs

IN_PAGE = """
def opening(storage, address):
    tab = Tab("settings", storage=dict(storage))
    return timed(lambda: tab.go(address))

def ending(storage, address):
    tab = playing(address, storage=dict(storage))
    tab.thinks, last = False, 0
    while tab.shell.screen.name != "over":
        event = {"type": "button", "action": "hard", "time": tab.now}
        last = timed(lambda: tab.shell.step(json.dumps([event]), tab.now, tab.noon + tab.now))
    return last

def costs(storage):
    return [
        opening(storage, "records/drop/marathon"),
        ending(storage, "drop/marathon"),
        opening(storage, "records/drop/daily"),
        ending(storage, "drop/daily"),
        opening(storage, ""),
    ]

storages = [json.loads(it) for it in storages]
[[costs(storage) for storage in storages] for _ in range(rounds)]
"""
COSTS = (
    *("Opening Records", "Ending a run"),
    *("Opening a Daily's Records", "Ending a Daily", "Opening the start page"),
)


def rows(bench):
    storages = [storage_after(runs) for runs in (FEW, MANY)]
    few, many = (tab.size_of(it) / 1e6 for it in storages)
    yield Row(f"Characters stored at {MANY:,} runs, against {FEW:,}", many, "M", few, at_most=2)
    rounds = bench.python(
        Path(tab.__file__).read_text(encoding="utf-8") + IN_PAGE,
        storages=[json.dumps(it) for it in storages],
        rounds=51 if bench.long else 15,
    )
    for index, what in enumerate(COSTS):
        few, many = (median(costs[index] for costs in run) for run in zip(*rounds, strict=True))
        what = f"{what} at {MANY:,} runs, against {FEW:,}"
        yield Row(what, many, "ms", few, at_most=1.5, goal_is_ratio=True)
