"""The bot at the keys: it plays a run through the same inputs as a person."""

from itertools import count

from game.drop.coach import bot
from game.drop.coach.evaluation import Style
from game.drop.rules import finesse
from game.drop.rules.moves import DIRECTIONS
from game.drop.rules.run import DropRun
from game.drop.rules.timers import LOCK_DELAY, NEVER, ROW_MICROSECONDS
from game.kit.core.thinking import Thinking, within

_TURNING_ROOM = 2  # rows that a turn can take a piece's lowest cell down by
_LONGEST_SLIDE = 5  # cells


def play(run: DropRun, style: Style, pace: float, lines: int | None = None) -> Thinking[None]:
    """From a new piece, play `pace` pieces a second until the run is over or has that many lines.

    It steers before the piece has fallen far, so it fails from level 19, where pieces fall at once.
    """
    start, period = run.time, 1000 / pace
    goal = lines or run.mode.goal_lines or NEVER
    for number in count(1):
        if run.over or (lines is not None and run.lines >= lines):
            break
        progress = run.lines / goal
        thinking = bot.choose(run.well, run.piece.kind, run.hold, run.can_hold, run.queue, style)
        choice = yield from within(thinking, progress, progress)
        presses = _presses_for(run, choice) if choice else ()
        yield progress
        # Each piece's time counts from the start, so one slow piece does not delay the rest.
        _steer_and_drop(run, presses, due=start + round(number * period), grace=round(period))
        yield progress
    run.record_elapsed_time()


def send_at_once(run: DropRun, press: str) -> None:
    """With no time to hold a key down, a slide or a soft drop is so many taps."""
    actions = ["down"] * run.well.room_below(run.piece) if press == "floor" else [press]
    side = finesse.SLIDES.get(press)
    for action in [side] * _cells_to_wall(run, side) if side else actions:
        run.send(action)


def _steer_and_drop(run: DropRun, presses: finesse.Presses, due: int, grace: int) -> None:
    """Spread the presses over the time until `due`, then drop. A slide may take `grace` more."""
    grounded = run.time + _time_in_the_air(run)
    slides = sum(press in finesse.SLIDES for press in presses)
    idle = min(due, grounded) - run.time - slides * _slide_time(run, _LONGEST_SLIDE)
    pause = max(0, idle) // (len(presses) + 1)
    for press in presses:
        run.wait(run.time + pause)
        _send(run, press, latest=min(due + grace, grounded))
    run.wait(min(due, grounded + LOCK_DELAY - 1))
    run.send("hard")


def _presses_for(run: DropRun, choice: bot.Choice) -> finesse.Presses:
    return ("hold",) * choice.hold + (finesse.fewest(run.well, choice.piece) or ())


def _send(run: DropRun, press: str, latest: int) -> None:
    """A slide holds its key down if it would reach the wall by `latest`."""
    if side := finesse.SLIDES.get(press):
        arrival = run.time + _slide_time(run, _cells_to_wall(run, side))
        if arrival <= latest:
            run.send(f"+{side}")
            run.wait(arrival)
            run.send(f"-{side}")
            return
    send_at_once(run, press)


def _cells_to_wall(run: DropRun, side: str) -> int:
    return abs(run.well.slid(run.piece, DIRECTIONS[side]).x - run.piece.x)


def _slide_time(run: DropRun, cells: int) -> int:
    return run.handling.delay + max(0, cells - 2) * run.handling.repeat


def _time_in_the_air(run: DropRun) -> int:
    """The ms before gravity could bring a new piece near enough to the stack to spoil its route."""
    if not run.mode.gravity:
        return NEVER
    if run.level > len(ROW_MICROSECONDS):
        return 0
    rows = max(0, run.piece.bottom - _TURNING_ROOM - run.well.height)
    return rows * ROW_MICROSECONDS[run.level - 1] // 1000
