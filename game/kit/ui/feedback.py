"""Feedback is what the player hears and feels: sounds, vibration and a screen reader's words.

Every sound is a few plucked notes of one pentatonic scale, so sounds that overlap never clash.
"""

from functools import lru_cache
from typing import Literal, NamedTuple

from game.kit.core.messages import gettext
from game.kit.ui.effects import Effects, Tone, Wave
from game.kit.ui.preferences import VIBRATION, VOLUME, Preferences

_ROOT_HZ = 293.66
_SCALE = (0, 2, 4, 7, 9)  # semitones above the root
_HIGHEST_RISE = 8


class Note(NamedTuple):
    step: int  # of the scale, from its root
    after: float  # seconds until it starts
    lasts: float  # seconds
    loudness: float
    wave: Wave = "sine"
    bend: float = 1  # the pitch it ends on, as a multiple of where it began


def _melody(steps: tuple[int, ...], apart: float, lasts: float, wave: Wave) -> tuple[Note, ...]:
    return tuple(Note(step, n * apart, lasts, 0.4, wave) for n, step in enumerate(steps))


Sound = Literal[
    "move", "rotate", "lift", "settle", "refuse", "clear", "big clear", "fizzle", "fanfare",
    "level", "attack", "block", "threat", "garbage", "danger", "count", "go", "win", "lose",
]  # fmt: skip
SOUNDS: dict[Sound, tuple[Note, ...]] = {
    "move": (Note(7, 0, 0.03, 0.1, "triangle"),),
    "rotate": (Note(4, 0, 0.06, 0.18, "triangle", 1.25),),
    "lift": (Note(2, 0, 0.1, 0.3, "sine", 1.5),),
    "settle": (Note(-2, 0, 0.12, 0.7, "sine", 0.55), Note(8, 0, 0.03, 0.14, "triangle")),
    "refuse": (Note(-3, 0, 0.07, 0.4, "triangle"), Note(-4, 0.08, 0.1, 0.4, "triangle")),
    "clear": _melody((3, 5), 0.06, 0.35, "sine"),
    "big clear": _melody((3, 5, 7, 10), 0.06, 0.45, "sine"),
    "fizzle": _melody((2, 0), 0.09, 0.2, "sine"),
    "fanfare": tuple(Note(step, 0.3 + n / 20, 0.6, 0.3) for n, step in enumerate(range(8, 15))),
    "level": _melody((0, 3, 5, 8), 0.1, 0.3, "triangle"),
    "attack": (Note(5, 0.1, 0.22, 0.35, "triangle", 2), Note(10, 0.2, 0.16, 0.2, "sine", 1.5)),
    "block": (Note(9, 0.08, 0.05, 0.4, "triangle"), Note(9, 0.15, 0.12, 0.4, "triangle")),
    "threat": (Note(1, 0, 0.22, 0.4, "triangle", 0.6),),
    "garbage": (Note(-5, 0, 0.2, 0.7, "triangle", 0.7), Note(-6, 0.07, 0.25, 0.6, "sine", 0.6)),
    "danger": _melody((6, 4, 6, 4), 0.11, 0.1, "triangle"),
    "count": (Note(3, 0, 0.12, 0.35),),
    "go": (Note(8, 0, 0.3, 0.4),),
    "win": _melody((5, 7, 8, 10, 12), 0.09, 0.55, "triangle"),
    "lose": _melody((3, 1, -1, -5), 0.15, 0.45, "triangle"),
}


def _hertz(step: int) -> float:
    octave, degree = divmod(step, len(_SCALE))
    return round(_ROOT_HZ * 2 ** (octave + _SCALE[degree] / 12), 1)


@lru_cache(maxsize=64)
def _tones(name: Sound, rise: int, volume: int) -> list[Tone]:
    gain = (volume / 100) ** 2 * 0.6  # ears hear loudness on a curve, so the slider follows one
    tones = []
    for step, after, lasts, loudness, wave, bend in SOUNDS[name]:
        pitch = _hertz(step + rise)
        tones.append((wave, pitch, pitch * bend, after, lasts, loudness * gain))
    return tones


class Feedback:
    def __init__(self, effects: Effects, preferences: Preferences) -> None:
        self._effects = effects
        self._preferences = preferences

    def sound(self, name: Sound, rise: int = 0) -> None:
        """Play a sound, higher by `rise` steps of the scale, as when a streak grows."""
        if volume := self._preferences[VOLUME]:
            self._effects.sound(_tones(name, min(rise, _HIGHEST_RISE), volume))

    def buzz(self, ms: int) -> None:
        if self._preferences[VIBRATION]:
            self._effects.vibrate(ms)

    def say(self, text: str) -> None:
        self._effects.say(text)

    def mention(self, text: str) -> None:
        """Say words without interrupting others, for news that no input brought about."""
        self._effects.mention(text)


class Muted(Feedback):
    """Feedback for watching a replay. It has no words or vibration, and sounds only if wanted."""

    def __init__(self, feedback: Feedback, sounds: bool) -> None:
        super().__init__(Effects(), feedback._preferences)  # nothing takes these effects
        self._feedback, self._sounds = feedback, sounds

    def sound(self, name: Sound, rise: int = 0) -> None:
        if self._sounds:
            self._feedback.sound(name, rise)


class Named(Feedback):
    """One player's feedback, when two share the screen. Its words begin with their name."""

    def __init__(self, feedback: Feedback, name: str) -> None:
        super().__init__(feedback._effects, feedback._preferences)
        self._feedback, self._name = feedback, name

    def sound(self, name: Sound, rise: int = 0) -> None:
        self._feedback.sound(name, rise)

    def say(self, text: str) -> None:
        super().say(gettext("{name}: {words}", name=self._name, words=text))
