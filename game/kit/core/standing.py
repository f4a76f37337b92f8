"""What a run counts for. It is shown wherever the run is, and only ever falls."""

from enum import StrEnum, auto

from game.kit.core.start import NO_POSITION, Mode, Start


class Standing(StrEnum):
    """From the highest down. The values are public, and stored."""

    RANKED = auto()
    HELPED = auto()  # by the coach, or by having watched this Daily played
    RETRY = auto()  # of a lost hand
    BRANCH = auto()  # off the middle of a replay
    RACE = auto()  # on pieces that are known, or that a bot has too
    CUSTOM = auto()  # from a position
    PROGRAM = auto()  # played by a bot

    def lowered_to(self, other: "Standing") -> "Standing":
        return max(self, other, key=list(Standing).index)

    def of(self, start: Start[Mode]) -> "Standing":
        """As far as a run with that start can have it."""
        is_custom = start.mode.set_up or start.position != NO_POSITION
        return self.lowered_to(Standing.CUSTOM) if is_custom else self
