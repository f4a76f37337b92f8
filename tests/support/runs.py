"""Runs of either game, from as much of a start as a test cares about."""

from game.doku.modes import CLASSIC
from game.doku.rules.run import DokuRun
from game.drop.modes import MARATHON
from game.drop.rules.moves import INPUTS_BY_NAME
from game.drop.run_types import new_run
from game.kit.core.start import Position, Start


def doku_run(mode=CLASSIC, seed=0, *, rows=None, queue=""):
    return DokuRun(Start("doku", mode, seed, Position(rows and tuple(rows), queue)))


def drop_run(mode=MARATHON, seed=0, *, well=None, queue="", lines=0):
    return new_run(Start("drop", mode, seed, Position(well and well.paint[::-1], queue, lines)))


def send_named(run, name):
    """Send an input by any name that a scenario may use, such as `+cw`."""
    if to_send := INPUTS_BY_NAME[name]:
        run.send(to_send)
