"""Why a run was lost: the last moment at which it could have been saved, and how."""

from typing import NamedTuple

from game.doku.coach.goals import Search, Task, as_moves, task_of
from game.doku.coach.risk import percent, risk
from game.doku.modes import DokuMode
from game.doku.rules import board as boards
from game.doku.rules.dealing import HAND
from game.doku.rules.run import DokuRun
from game.doku.rules.solver import solve
from game.kit.coach import Debrief, Offer, Opens
from game.kit.core.goal import Goal
from game.kit.core.replay import Cursor, Replay
from game.kit.core.run import Move
from game.kit.core.standing import Standing
from game.kit.core.start import Position
from game.kit.core.thinking import Thinking, UndecidedError, within


class _Moment(NamedTuple):
    made: int  # moves by then
    paint: str
    hand: str
    task: Task  # to place that hand


def on_hand(replay: Replay[DokuMode], into: Debrief) -> Thinking[None]:
    if not (moments := (yield from within(_lost_hand(replay), 0, 0.5))):
        return
    dealt = moments[0]
    if saved := (yield from within(_last_chance(moments), 0.5, 0.65)):
        moment, moves = saved
        into.findings.append(
            f"That hand could still be placed until move {moment.made + 1}, "
            f"its {('first', 'second')[moment.made - dealt.made]} piece."
        )
        into.offers.append(_solution(replay, moment.made, moves, "place the rest of the hand"))
        retry = Offer("retry", "Retry the hand", replay, dealt.made, Opens.RETRY, dealt.made + HAND)
        into.offers.append(retry._replace(spoils=True))
    elif not dealt.hand:
        into.findings.append("No hand at all could be placed on that board.")
    elif replay.start.mode.placeable_hands:  # a position's own hand, which no chance dealt
        into.findings.append("That hand could not be placed.")
    else:
        chance = percent((yield from within(risk(dealt.task.board), 0.65, 1)))
        article = "an" if chance.startswith(("8", "11%", "18%")) else "a"
        into.findings.append(
            f"That hand could not be placed; you had left {article} {chance} chance of such a hand."
        )


def on_goal(replay: Replay[DokuMode], into: Debrief) -> Thinking[None]:
    cursor = Cursor(DokuRun, replay)
    tasks = [task_of(cursor.run)]
    while cursor.step():
        tasks.append(task_of(cursor.run))
        yield 0
    if cursor.run.finished or not cursor.run.over:
        return
    for made in reversed(range(len(replay.moves))):
        try:
            steps = yield from within(Search(tasks[made]).steps(), 0.5, 0.5)
        except UndecidedError:
            into.findings.append(f"The goal was out of reach after move {made + 1}, if not before.")
            return
        if steps:
            into.findings.append(f"The goal could still be met until move {made + 1}.")
            moves = as_moves(tasks[made], steps)
            into.offers.append(_solution(replay, made, moves, "meet the goal"))
            return
        yield 0.5
    into.findings.append("The goal could not be met from this position.")


def puzzle_from(replay: Replay[DokuMode]) -> Thinking[Position | None]:
    if replay.start.position.goal:
        return None
    moments = yield from within(_lost_hand(replay), 0, 0.8)
    if not (saved := (yield from within(_last_chance(moments), 0.8, 1))):
        return None
    moment, _ = saved
    return Position(tuple(boards.split_rows(moment.paint)), moment.hand, goal=Goal("place"))


def _lost_hand(replay: Replay[DokuMode]) -> Thinking[list[_Moment]]:
    """From the deal of the last hand to the end. A run that was not lost has none."""
    cursor = Cursor(DokuRun, replay)
    run, moments = cursor.run, list[_Moment]()
    yield from cursor.travel(len(replay.moves) // HAND * HAND)
    while not moments or cursor.step():
        task = Task(run.board, tuple(run.tray), "", 0, "place", len(run.hand))
        moments.append(_Moment(cursor.used, run.paint, run.hand, task))
    return moments if run.over and not run.finished else []


def _last_chance(moments: list[_Moment]) -> Thinking[tuple[_Moment, list[Move]] | None]:
    for moment in reversed(moments):
        if steps := (yield from within(solve(moment.task.board, moment.hand), 0, 0)):
            return moment, as_moves(moment.task, steps)
    return None


def _solution(replay: Replay[DokuMode], made: int, moves: list[Move], aim: str) -> Offer:
    solved = replay._replace(moves=replay.moves[:made] + moves, standing=Standing.PROGRAM)
    so_far = f"your run up to move {made}, then " * (made > 0)
    caption = f"This is the solution: {so_far}a way to {aim}. Step on to see it."
    return Offer("solution", "Solution", solved, made, Opens.REVIEW, caption=caption, spoils=True)
