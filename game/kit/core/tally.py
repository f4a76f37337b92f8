"""A tally holds a run's statistics. No rule depends on them."""

from dataclasses import dataclass, field

from game.kit.core.validation import Fields, Json, whole


def pieces_a_second(pieces: int, ms: int) -> float:
    """Return PPS. The time counts as at least a second, so the first piece gives no wild rate."""
    return 1000 * pieces / max(1000, ms)


def presses_a_piece(presses: int, pieces: int) -> float:
    return presses / max(1, pieces)


@dataclass(eq=False, repr=False)
class Tally:
    presses: int = 0
    longest: int = 0  # the longest combo or streak
    clears: dict[str, int] = field(default_factory=dict)  # how many there were of each kind
    splits: list[int] = field(default_factory=list)  # in a race, the ms at which each line cleared

    def count(self, kind: str) -> None:
        self.clears[kind] = self.clears.get(kind, 0) + 1

    def snapshot(self) -> Json:
        return vars(self) | {"clears": dict(self.clears), "splits": list(self.splits)}

    @classmethod
    def restored(cls, saved: Fields) -> "Tally":
        clears = {kind: whole(count, kind) for kind, count in saved.child("clears").data.items()}
        return cls(saved.whole("presses"), saved.whole("longest"), clears, saved.wholes("splits"))
