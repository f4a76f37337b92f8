"""The bot at the keys: it plays a run through the same inputs as a person."""

from itertools import count

from game.drop import bot, finesse
from game.drop.moves import DIRECTIONS
from game.drop.outlook import Style
from game.drop.run import DropRun
from game.drop.timers import NEVER, ROW_MICROSECONDS
from game.kit.thinking import Thinking, within

_UPRIGHT_REACH = 2  # rows that a turn can take a piece's lowest cell down by


def play(run: DropRun, style: Style, pace: float, lines: int | None = None) -> Thinking[None]:
    """Play at `pace` pieces a second until the run is over or has that many lines."""
    start, period = run.time, 1000 / pace
    goal = lines or run.mode.goal_lines or NEVER
    for number in count(1):
        if run.over or (lines is not None and run.lines >= lines):
            break
        progress = min(1, run.lines / goal)
        thinking = bot.choose(run.well, run.piece.kind, run.hold, run.can_hold, run.queue, style)
        choice = yield from within(thinking, progress, progress)
        # Each piece is due by the start, not by the piece before, so lost time is made up.
        place(run, choice, start + round(number * period), grace=round(period))
        yield progress
    run.seal()


def place(run: DropRun, choice: bot.Choice | None, due: int, grace: int) -> None:
    """Steer a new piece and drop it at `due`, or up to `grace` ms later for a slide's sake."""
    presses = (choice and finesse.fewest(run.well, choice.piece)) or ()
    if choice and choice.hold:
        presses = ("hold", *presses)
    latest = run.time + _time_in_the_air(run)
    due, latest = min(due, latest), min(due + grace, latest)

    sliding = sum(_slide_time(run, 4) for press in presses if press.startswith("wall"))
    pause = max(0, due - run.time - sliding) // (len(presses) + 1)
    for press in presses:
        run.wait(min(run.time + pause, max(run.time, due)))
        if press.startswith("wall"):
            _slide(run, press.removeprefix("wall "), latest)
        else:
            run.send(press)
    run.wait(due)
    run.send("hard")


def _slide(run: DropRun, side: str, latest: int) -> None:
    """Hold the key if there is time to, else tap it."""
    cells = abs(run.well.slid(run.piece, DIRECTIONS[side]).x - run.piece.x)
    arrival = run.time + _slide_time(run, cells)
    if arrival <= latest:
        run.send(f"+{side}")
        run.wait(arrival)
        run.send(f"-{side}")
    else:
        for _ in range(cells):
            run.send(side)


def _slide_time(run: DropRun, cells: int) -> int:
    return run.handling.delay + max(0, cells - 2) * run.handling.repeat


def _time_in_the_air(run: DropRun) -> int:
    """The ms before gravity could bring a new piece near enough to the stack to spoil its route."""
    if not run.mode.gravity:
        return NEVER
    if run.level > len(ROW_MICROSECONDS):
        return 0
    rows = max(0, run.piece.bottom - _UPRIGHT_REACH - run.well.height)
    return (rows + 1) * ROW_MICROSECONDS[run.level - 1] // 1000 - 1
