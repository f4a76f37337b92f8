"""The phases of a run on the play screen, and the ways between them.

A new run waits at its start card. A mode against the clock counts down before play, and so does
any game with a clock when it resumes. A lost run that can be undone is first stuck, where the
player chooses between undo and the end, and so is a try at a puzzle that has missed. Nothing leads
out of `OVER`: playing again opens a new run.
"""

from enum import Enum, StrEnum, auto


class Phase(StrEnum):
    """The values are public, as the `screen` of `blockyard.state()`."""

    START = auto()
    COUNTDOWN = auto()
    PLAYING = auto()
    PAUSED = auto()
    STUCK = auto()
    OVER = auto()


class Trigger(Enum):
    COUNT_DOWN = auto()
    GO = auto()
    PAUSE = auto()
    REWIND = auto()
    GET_STUCK = auto()
    END = auto()


TRANSITIONS: dict[Phase, dict[Trigger, Phase]] = {
    Phase.START: {Trigger.COUNT_DOWN: Phase.COUNTDOWN, Trigger.GO: Phase.PLAYING},
    Phase.COUNTDOWN: {Trigger.GO: Phase.PLAYING, Trigger.PAUSE: Phase.PAUSED},
    Phase.PLAYING: {
        Trigger.PAUSE: Phase.PAUSED,
        Trigger.REWIND: Phase.PLAYING,
        Trigger.GET_STUCK: Phase.STUCK,
        Trigger.END: Phase.OVER,
    },
    Phase.PAUSED: {
        Trigger.COUNT_DOWN: Phase.COUNTDOWN,
        Trigger.GO: Phase.PLAYING,
        Trigger.END: Phase.OVER,
    },
    Phase.STUCK: {Trigger.REWIND: Phase.PLAYING, Trigger.END: Phase.OVER},
    Phase.OVER: {},
}

LIVE = (Phase.COUNTDOWN, Phase.PLAYING)  # the keys are the game's
ENDED = (Phase.STUCK, Phase.OVER)  # a card stands beside the board


def opening_phase(*, resumed: bool, lost: bool, realtime: bool) -> Phase:
    if lost:
        return Phase.STUCK
    if resumed:
        return Phase.PAUSED if realtime else Phase.PLAYING
    return Phase.START
