"""A verdict says why a run was lost: when it could last have been saved, and how."""

from typing import NamedTuple

from game.doku.coach.goals import Search, Task, as_moves, task_of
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
    made: int  # how many moves had been made by then
    paint: str
    hand: str  # the pieces still in the tray
    task: Task  # placing the rest of the hand, as a task for the goal solver


def on_hand(replay: Replay[DokuMode], into: Debrief) -> Thinking[None]:
    """Say whether a lost run's last hand could have been placed, and if so offer the way."""
    if not (moments := (yield from within(_lost_hand(replay), 0, 0.5))):
        return
    dealt = moments[0]
    if saved := (yield from within(_last_chance(moments), 0.5, 1)):
        moment, moves = saved
        into.findings.append("All three pieces could have fitted. Try again?")
        into.offers.append(_solution(replay, moment.made, moves, "place the rest of the hand"))
        retry = Offer("retry", "Retry the hand", replay, dealt.made, Opens.RETRY, dealt.made + HAND)
        into.offers.append(retry._replace(spoils=True))
    elif not dealt.hand:
        into.findings.append("No three pieces could fit on that board.")
    elif replay.start.mode.placeable_hands:  # the hand was set up, so luck had no part in it
        into.findings.append("Those pieces could not fit.")
    else:
        into.findings.append("Bad luck: those pieces could not fit.")


def on_goal(replay: Replay[DokuMode], into: Debrief) -> Thinking[None]:
    """Say until which move a missed goal could still be met, and offer the solution."""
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
    """Return a lost hand as a puzzle, from the last moment at which it could be placed."""
    if replay.start.position.goal:
        return None
    moments = yield from within(_lost_hand(replay), 0, 0.8)
    if not (saved := (yield from within(_last_chance(moments), 0.8, 1))):
        return None
    moment, _ = saved
    return Position(tuple(boards.split_rows(moment.paint)), moment.hand, goal=Goal("place"))


def _lost_hand(replay: Replay[DokuMode]) -> Thinking[list[_Moment]]:
    """Return each moment from the deal of the last hand to the end; none if it was not lost."""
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
    """Return the button that shows the run's first `made` moves, followed by these `moves`."""
    solved = replay._replace(moves=replay.moves[:made] + moves, standing=Standing.PROGRAM)
    so_far = f"your run up to move {made}, then " if made else ""
    caption = f"This is the solution: {so_far}a way to {aim}. Step on to see it."
    return Offer("solution", "Solution", solved, made, Opens.REVIEW, caption=caption, spoils=True)
