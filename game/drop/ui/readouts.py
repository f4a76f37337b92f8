"""The figures that each mode's players watch, and those of its final card."""

from game.drop.rules.run import DropRun
from game.drop.rules.scoring import CLEARS, Count
from game.kit.core.duel import Duel, playing_time
from game.kit.core.goal import Goal
from game.kit.core.tally import pieces_a_second, presses_a_piece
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
    "spin": "T-spins",
    "faults": "Faults",
    "pace": "PPS",
    "keys": "KPP",
    "longest": "Top combo",
    "blocks": "Blocks",
    "spin_for": "T-spin for",
    "pieces_left": "Pieces left",
    "rounds": "Rounds",
    "incoming": "Garbage",
    "attack": "Attack",
    "attack_rate": "APM",
}


def live(run: DropRun) -> list[Figure]:
    if run.goal:
        pieces_left = str(len(run.pieces_left))
        return labelled(_LABELS, **_goal_figure(run.goal, run), pieces_left=pieces_left)
    if run.mode.race:
        goal = "to_dig" if run.rules.garbage_rows else "lines_left" if run.rules.end else "to_go"
        progress = {"time": clock(run.time, 1), goal: str(run.to_go)}
        # While the clock runs, the pace changes in step with the tenths of a second that show.
        efficiency = _efficiency(run, run.time if run.over else run.time // 100 * 100)
        return labelled(_LABELS, **progress, **efficiency, faults=f"{run.all_faults or 0:,}")
    limit = run.rules.time_limit
    time = clock(max(0, limit - run.time + 999) if limit else run.time)
    score, lines = f"{run.score:,}", f"{run.lines:,}"
    return labelled(_LABELS, score=score, level=str(run.playfield.level), lines=lines, time=time)


def of_match(duel: Duel, pending: int, is_in_a_round: bool) -> list[Figure]:
    """Return a match's figures. In a round APM changes once a second, so that it can be read."""
    rounds = f"{duel.won}–{duel.lost}"
    if is_in_a_round:
        duel = duel._replace(time=duel.time // 1000 * 1000)
    return labelled(_LABELS, rounds=rounds, incoming=str(pending), **_attack(duel))


def final(run: DropRun) -> list[Figure]:
    tally = run.tally
    kinds = [] if run.mode.drills else list(CLEARS)
    if run.rules.spins or Count.SPIN in tally.clears:
        kinds.append(Count.SPIN)
    counts = {kind.name.lower(): f"{tally.clears.get(kind, 0):,}" for kind in kinds}
    counts |= {"longest": str(tally.longest)} if kinds else {}
    efficiency = _efficiency(run, playing_time(run.time, run.duel))
    if duel := run.duel:
        return labelled(_LABELS, **_attack(duel), time=clock(duel.time), **efficiency, **counts)
    if run.mode.race:
        return labelled(_LABELS, **efficiency, faults=f"{run.all_faults or 0:,}", **counts)
    return labelled(_LABELS, **counts, **efficiency)


def pace(run: DropRun) -> str:
    return _efficiency(run, playing_time(run.time, run.duel))["pace"]


def _goal_figure(goal: Goal, run: DropRun) -> dict[str, str]:
    if goal.kind == "lines":
        return {"lines": f"{run.lines}/{goal.amount}"}
    if goal.kind == "spin":
        return {"spin_for": counted(goal.amount, "line")}
    return {"blocks": str(sum(row.bit_count() for row in run.playfield.well.masks))}


def _attack(duel: Duel) -> dict[str, str]:
    return {"attack": f"{duel.attack:,}", "attack_rate": duel.rate}


def _efficiency(run: DropRun, ms: int) -> dict[str, str]:
    return {
        "pace": f"{pieces_a_second(run.pieces, ms):.2f}",
        "keys": f"{presses_a_piece(run.tally.presses, run.pieces):.2f}",
    }
