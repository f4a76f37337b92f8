"""The figures that each mode's players watch, and those of its final card."""

from game.drop.rules.run import DropRun
from game.drop.rules.scoring import CLEARS, Count
from game.kit.core.duel import Duel, a_minute
from game.kit.core.goal import Goal
from game.kit.ui.words import Figure, clock, counted, labelled

_LABELS = {
    "score": "Score",
    "level": "Level",
    "lines": "Lines",
    "time": "Time",
    "to_dig": "To dig",
    "to_go": "To go",
    "lines_left": "Lines left",
    "single": "Singles",
    "double": "Doubles",
    "triple": "Triples",
    "quad": "Quads",
    "spin": "Spins",
    "faults": "Faults",
    "pace": "Pieces/s",
    "keys": "Keys/piece",
    "longest": "Top combo",
    "blocks": "Blocks",
    "spin_for": "Spin for",
    "pieces_left": "Pieces left",
    "rounds": "Rounds",
    "incoming": "Incoming",
    "attack": "Attack",
    "attack_rate": "Attack/min",
}


def live(run: DropRun) -> list[Figure]:
    if run.goal:
        return labelled(_LABELS, **_towards(run.goal, run), pieces_left=str(len(run.pieces_left)))
    if run.mode.race:
        goal = "to_dig" if run.mode.rubble else "to_go" if run.mode.drills else "lines_left"
        progress = {"time": clock(run.time, 1), goal: str(run.to_go)}
        return labelled(_LABELS, **progress, **_efficiency(run), faults=str(run.faults))
    limit = run.mode.time_limit
    time = clock(max(0, limit - run.time + 999) if limit else run.time)
    score, lines = f"{run.score:,}", f"{run.lines:,}"
    return labelled(_LABELS, score=score, level=str(run.level), lines=lines, time=time)


def of_match(duel: Duel, pending: int) -> list[Figure]:
    rounds = f"{duel.won}–{duel.lost}"
    by_the_second = duel._replace(time=duel.time // 1000 * 1000)
    labels = _LABELS | {"attack_rate": "Per min"}  # the longer one would run into the meter
    return labelled(labels, rounds=rounds, incoming=str(pending), **_attack(by_the_second))


def final(run: DropRun) -> list[Figure]:
    tally = run.tally
    has_spins = run.mode.spins or Count.SPIN in tally.clears
    kinds = () if run.mode.drills else (*CLEARS, *[Count.SPIN] * has_spins)
    counts = {kind.name.lower(): f"{tally.clears.get(kind, 0):,}" for kind in kinds}
    counts |= {"longest": str(tally.longest)} if kinds else {}
    if duel := run.duel:
        return labelled(
            _LABELS, **_attack(duel), time=clock(duel.time), **_efficiency(run), **counts
        )
    if run.mode.race:
        return labelled(_LABELS, **_efficiency(run), faults=str(run.faults), **counts)
    return labelled(_LABELS, **counts, **_efficiency(run))


def pace(run: DropRun) -> str:
    ms = duel.time if (duel := run.duel) else run.time
    ms = ms if run.over else ms // 100 * 100  # in step with the clock that shows
    return f"{1000 * run.pieces / max(1000, ms):.2f}"


def _towards(goal: Goal, run: DropRun) -> dict[str, str]:
    if goal.kind == "lines":
        return {"lines": f"{run.lines}/{goal.amount}"}
    if goal.kind == "spin":
        return {"spin_for": counted(goal.amount, "line")}
    return {"blocks": str(sum(row.bit_count() for row in run.well.masks))}


def _attack(duel: Duel) -> dict[str, str]:
    return {"attack": f"{duel.attack:,}", "attack_rate": a_minute(duel.attack, duel.time)}


def _efficiency(run: DropRun) -> dict[str, str]:
    return {"pace": pace(run), "keys": f"{run.tally.presses / max(1, run.pieces):.2f}"}
