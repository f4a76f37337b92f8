"""Lets the hint bot play a whole run, through the same inputs as a person."""

from itertools import count

from game.drop.coach import bot, routes
from game.drop.coach.evaluation import Style
from game.drop.rules import finesse
from game.drop.rules.handling import Handling
from game.drop.rules.moves import Press, Presses
from game.drop.rules.playfield import Playfield
from game.drop.rules.run import DropRun
from game.drop.rules.timers import NEVER, ROW_MICROSECONDS
from game.drop.rules.well import SLIDES
from game.kit.core.thinking import Thinking, within

_LONGEST_SLIDE = 5  # cells


def play(run: DropRun, style: Style, pace: float, lines: int | None = None) -> Thinking[None]:
    """From a new piece, play `pace` pieces a second until the run is over or has that many lines.

    It steers before the piece has fallen far, so it fails from level 19, where pieces fall at once.
    """
    field, start, period = run.playfield, run.time, 1000 / pace
    goal = lines or (run.to_go and run.lines + run.to_go) or NEVER
    for number in count(1):
        if run.over or (lines is not None and run.lines >= lines):
            break
        progress = run.lines / goal
        thinking = bot.choose(
            field.well, field.piece.kind, field.hold, field.can_hold, field.dealer.queue, style
        )
        presses: Presses = ()
        if choice := (yield from within(thinking, progress, progress)):
            route = finesse.shortest_route(field.well, choice.piece) or ()
            presses = ("hold", *route) if choice.hold else route
        yield progress
        # Each piece's time counts from the start, so one slow piece does not delay the rest.
        _steer_and_drop(run, presses, due=start + round(number * period), grace=round(period))
        yield progress
    run.record_elapsed_time()


def send_as_taps(run: DropRun, *presses: Press) -> None:
    """Send presses in no time at all, with slides and soft drops as repeated taps."""
    field = run.playfield
    for press in presses:
        for tap in routes.taps_for(field.well, field.piece, press):
            run.send(tap)


def _steer_and_drop(run: DropRun, presses: Presses, due: int, grace: int) -> None:
    """Spread the presses over the time until `due`, then drop. A slide may end `grace` ms late."""
    field = run.playfield
    near_stack = run.time + _time_in_the_air(field)
    sliding = sum(press in SLIDES for press in presses) * _slide_ms(field.handling, _LONGEST_SLIDE)
    pause = max(0, min(due, near_stack) - run.time - sliding) // (len(presses) + 1)
    for press in presses:
        run.wait(run.time + pause)
        _send(run, press, latest=min(due + grace, near_stack))
    run.wait(min(due, near_stack + (run.rules.lock_delay or NEVER) - 1))
    run.send("hard")


def _send(run: DropRun, press: Press, latest: int) -> None:
    """Send one press. A slide holds its key down if that reaches the wall by `latest`, or taps."""
    field = run.playfield
    if side := SLIDES.get(press):
        cells = len(routes.taps_for(field.well, field.piece, press))
        if (arrival := run.time + _slide_ms(field.handling, cells)) <= latest:
            run.send("+left" if side == "left" else "+right")
            run.wait(arrival)
            run.send("-left" if side == "left" else "-right")
            return
    send_as_taps(run, press)


def _slide_ms(handling: Handling, cells: int) -> int:
    """Return how long to hold a key. It shifts one cell at once, and the second after the delay."""
    return handling.delay + max(0, cells - 2) * handling.repeat


def _time_in_the_air(field: Playfield) -> int:
    """Return the ms until gravity brings a new piece so near the stack that its route may fail."""
    if not field.rules.gravity:
        return NEVER
    if field.has_instant_gravity:
        return 0
    rows = max(0, field.piece.bottom - routes.ROTATING_ROOM - field.well.height)
    return rows * ROW_MICROSECONDS[field.level - 1] // 1000
