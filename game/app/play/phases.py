"""The phases of a run on the play screen, and the transitions between them.

A new run waits at its start card. Timed modes count down before play, and so does any real-time
game when it resumes. A lost run that allows undo is first `STUCK`, where the player chooses to undo
or to end it, and so is a failed try at a puzzle. Nothing leads out of `OVER`: playing again opens a
new run.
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

LIVE = (Phase.COUNTDOWN, Phase.PLAYING)  # keys go to the game
ENDED = (Phase.STUCK, Phase.OVER)  # a card shows beside the board
