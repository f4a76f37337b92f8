"""The bot at the keys: it plays a run through the same inputs as a person."""

from itertools import count

from game.drop.coach import bot, routes
from game.drop.coach.evaluation import Style
from game.drop.rules import finesse
from game.drop.rules.moves import Press, Presses, Tap
from game.drop.rules.run import DropRun
from game.drop.rules.timers import NEVER, ROW_MICROSECONDS
from game.kit.core.thinking import Thinking, within

_TURNING_ROOM = 2  # rows that a turn can take a piece's lowest cell down by
_LONGEST_SLIDE = 5  # cells


def play(run: DropRun, style: Style, pace: float, lines: int | None = None) -> Thinking[None]:
    """From a new piece, play `pace` pieces a second until the run is over or has that many lines.

    It steers before the piece has fallen far, so it fails from level 19, where pieces fall at once.
    """
    start, period = run.time, 1000 / pace
    goal = lines or (run.to_go and run.lines + run.to_go) or NEVER
    for number in count(1):
        if run.over or (lines is not None and run.lines >= lines):
            break
        progress = run.lines / goal
        thinking = bot.choose(
            run.playfield.well,
            run.playfield.piece.kind,
            run.playfield.hold,
            run.playfield.can_hold,
            run.playfield.dealer.queue,
            style,
        )
        choice = yield from within(thinking, progress, progress)
        presses = _presses_for(run, choice) if choice else ()
        yield progress
        # Each piece's time counts from the start, so one slow piece does not delay the rest.
        _steer_and_drop(run, presses, due=start + round(number * period), grace=round(period))
        yield progress
    run.record_elapsed_time()


def send_at_once(run: DropRun, press: Press) -> None:
    """With no time to hold a key down, a slide or a soft drop is so many taps."""
    for tap in _taps_for(run, press):
        run.send(tap)


def _steer_and_drop(run: DropRun, presses: Presses, due: int, grace: int) -> None:
    """Spread the presses over the time until `due`, then drop. A slide may take `grace` more."""
    grounded = run.time + _time_in_the_air(run)
    slides = sum(press in finesse.SLIDES for press in presses)
    idle = min(due, grounded) - run.time - slides * _slide_time(run, _LONGEST_SLIDE)
    pause = max(0, idle) // (len(presses) + 1)
    for press in presses:
        run.wait(run.time + pause)
        _send(run, press, latest=min(due + grace, grounded))
    run.wait(min(due, grounded + (run.rules.lock_delay or NEVER) - 1))
    run.send("hard")


def _presses_for(run: DropRun, choice: bot.Choice) -> Presses:
    route = finesse.fewest(run.playfield.well, choice.piece) or ()
    return ("hold", *route) if choice.hold else route


def _send(run: DropRun, press: Press, latest: int) -> None:
    """A slide holds its key down if it would reach the wall by `latest`."""
    if side := finesse.SLIDES.get(press):
        arrival = run.time + _slide_time(run, len(_taps_for(run, press)))
        if arrival <= latest:
            run.send("+left" if side == "left" else "+right")
            run.wait(arrival)
            run.send("-left" if side == "left" else "-right")
            return
    send_at_once(run, press)


def _taps_for(run: DropRun, press: Press) -> list[Tap]:
    return routes.taps_for(run.playfield.well, run.playfield.piece, press)


def _slide_time(run: DropRun, cells: int) -> int:
    return run.playfield.handling.delay + max(0, cells - 2) * run.playfield.handling.repeat


def _time_in_the_air(run: DropRun) -> int:
    """The ms before gravity could bring a new piece near enough to the stack to spoil its route."""
    if not run.rules.gravity:
        return NEVER
    if run.playfield.level > len(ROW_MICROSECONDS):
        return 0
    rows = max(0, run.playfield.piece.bottom - _TURNING_ROOM - run.playfield.well.height)
    return rows * ROW_MICROSECONDS[run.playfield.level - 1] // 1000
