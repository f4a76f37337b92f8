"""Decides how far to trust an event's timestamp.

An input counts at its own millisecond, not the frame's, so the frame rate changes no result. But
some browsers and drivers use another clock, or one that ran on while the device slept. Such a
timestamp would run the game ahead, pause it, or freeze it, so the frame's time replaces it.
"""

from game.kit.ui.events import Event, Pointer

MOST_BEHIND_MS = 3000  # a frame that comes later than this pauses the game anyway
MOST_AHEAD_MS = 250  # a frame's own time is when it was due, a little before its last events
# A drag's speed comes from its timestamps, so they may lead by more. The run's clock still may not.
MOST_AHEAD_IN_A_STROKE_MS = 1500


def with_plausible_time(event: Event, now: float) -> Event:
    """Return the event, with `now` as its time if its own is too far from that."""
    ahead = MOST_AHEAD_IN_A_STROKE_MS if isinstance(event, Pointer) else MOST_AHEAD_MS
    return event if -MOST_BEHIND_MS <= event.time - now <= ahead else event._replace(time=now)
