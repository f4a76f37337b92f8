"""The player's choices, as the games read them."""

from dataclasses import dataclass


@dataclass
class Preferences:
    place_on_release: bool = False
    finger_offset: int = 48
    sensitivity: int = 100
    left_handed: bool = False
    outline: int = 60
    patterns: bool = False
    calm: bool = False
