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
from game.kit.core.messages import gettext, sentences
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
    """Say whether a lost run's last hand could have been placed, and if so offer a retry."""
    run, moments = yield from within(_lost_hand(replay), 0, 0.5)
    verdict = ""
    if saved := (yield from within(_last_chance(moments), 0.5, 1)):
        (moment, moves), dealt = saved, moments[0].made
        verdict = gettext("Your last three pieces could have fitted.")
        into.offers.append(_solution(replay, moment.made, moves))
        into.retry = Offer("retry", "", replay, dealt, Opens.RETRY, dealt + HAND, spoils=True)
    elif moments and not moments[0].hand:
        verdict = gettext("No three pieces could fit on that board.")
    elif moments and replay.start.mode.placeable_hands:  # the hand was set up, so it was not luck
        verdict = gettext("Those pieces could not fit.")
    elif moments:
        verdict = gettext("Bad luck: those pieces could not fit.")
    if not run.lines:
        into.verdict = sentences(verdict, gettext("Fill a whole row to make room."))
    else:
        into.verdict = sentences(verdict, into.retry and gettext("Try again?"))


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
            into.verdict = gettext("After move {number}, the goal was impossible.", number=made + 1)
            return
        if steps:
            into.verdict = gettext("Move {number} made the goal impossible.", number=made + 1)
            moves = as_moves(tasks[made], steps)
            into.offers.append(_solution(replay, made, moves))
            return
        yield 0.5
    into.verdict = gettext("The goal was impossible from the start.")


def puzzle_from(replay: Replay[DokuMode]) -> Thinking[Position | None]:
    """Return a lost hand as a puzzle, from the last moment at which it could be placed."""
    if replay.start.position.goal:
        return None
    _, moments = yield from within(_lost_hand(replay), 0, 0.8)
    if not (saved := (yield from within(_last_chance(moments), 0.8, 1))):
        return None
    moment, _ = saved
    return Position(tuple(boards.split_rows(moment.paint)), moment.hand, goal=Goal("place"))


def _lost_hand(replay: Replay[DokuMode]) -> Thinking[tuple[DokuRun, list[_Moment]]]:
    """Return the ended run, and each moment since its last hand was dealt if it was lost."""
    cursor = Cursor(DokuRun, replay)
    run, moments = cursor.run, list[_Moment]()
    yield from cursor.travel(len(replay.moves) // HAND * HAND)
    while not moments or cursor.step():
        task = Task(run.board, tuple(run.tray), "", 0, "place", len(run.hand))
        moments.append(_Moment(cursor.used, run.paint, run.hand, task))
    return run, moments if run.over and not run.finished else []


def _last_chance(moments: list[_Moment]) -> Thinking[tuple[_Moment, list[Move]] | None]:
    for moment in reversed(moments):
        if steps := (yield from within(solve(moment.task.board, moment.hand), 0, 0)):
            return moment, as_moves(moment.task, steps)
    return None


def _solution(replay: Replay[DokuMode], made: int, moves: list[Move]) -> Offer:
    """Return the button that shows the run's first `made` moves, followed by these `moves`."""
    solved = replay._replace(moves=replay.moves[:made] + moves, standing=Standing.PROGRAM)
    label = gettext("Show the solution")
    caption = gettext("This is the solution. Step forward to see each move.")
    return Offer("solution", label, solved, made, Opens.REVIEW, caption=caption, spoils=True)
