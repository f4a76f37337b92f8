"""The player's choices, as the games read them."""

from dataclasses import dataclass


@dataclass
class Preferences:
    delay: int = 167
    repeat: int = 33
    soft: int = 20
    soft_instant: bool = False
    cut: int = 0
    guard: int = 0
    sensitivity: int = 100
    finger_offset: int = 48
    place_on_release: bool = False
    left_handed: bool = False
    volume: int = 60
    vibration: bool = True
    outline: int = 60
    patterns: bool = False
    hints_for_score: bool = False
    calm: bool = False  # follows the system's wish for reduced motion; it is not stored
