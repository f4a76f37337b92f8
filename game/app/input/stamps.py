"""How far to trust the time on an event.

A stamp lets an input count at its own millisecond, whatever the frame rate. But some browsers and
drivers stamp by another clock, or one that ran on while the device slept. Taken at its word, such
a stamp would run the game ahead, pause it, or freeze it until the page's clock caught up.
"""

from game.kit.ui.events import Event, Pointer

MOST_BEHIND_MS = 3000  # a frame that comes later than this pauses the game anyway
MOST_AHEAD_MS = 250  # a frame's own time is when it was due, a little before its last events
# A stroke's speed is read from its stamps, so they get more room. No run's clock follows that far.
MOST_AHEAD_IN_A_STROKE_MS = 1500


def with_likely_time(event: Event, now: float) -> Event:
    """An event whose stamp is out of bounds happened now."""
    ahead = MOST_AHEAD_IN_A_STROKE_MS if isinstance(event, Pointer) else MOST_AHEAD_MS
    return event if -MOST_BEHIND_MS <= event.time - now <= ahead else event._replace(time=now)
