"""What is known about a run in progress, apart from its board and moves.

These facts can be read without loading the run's game, so the start page can show them.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.app import days
from game.app.storage.ids import read_id
from game.app.storage.slots import SaveSlot
from game.kit.core.standing import Standing
from game.kit.core.validation import Fields, Json, whole

# The limit on a stored score, count or time. No play reaches it, and sums of it still fit in JSON.
LARGEST_FIGURE = 2**40
UNKNOWN_VISIT = "v1"  # in `Edits`, the key for changes that no visit counted
STANDINGS = tuple(Standing)

# How often each visit has changed a run, by the visit's id. This is a version vector: it orders two
# copies of a run, even if undo has made the later copy shorter.
Edits = Mapping[str, int]


def led_to(earlier: Edits, later: Edits) -> bool:
    """Whether `later` includes every change in `earlier`."""
    return all(count <= later.get(visit, 0) for visit, count in earlier.items())


def read_edits(value: object) -> dict[str, int]:
    edits = Fields(value, "edits").data.items()
    return {read_id(visit): whole(count, "edits") for visit, count in edits}


@dataclass(eq=False, repr=False)
class RunFacts:
    id: str
    standing: Standing = Standing.RANKED
    begun: int = 0  # local seconds from 1970
    attempt: int = 0  # which try at a Daily this is, from 1; 0 for any other run
    stamp: str = ""  # the device's stamp when the run began (see `DeviceId.stamp`)
    inherited: tuple[int, ...] = (0, 0, 0)  # lines, pieces and time, if it began inside a replay
    placed: bool = False  # whether a piece has been placed, even if that was undone
    score_before_help: int | None = None  # stored as `stands`
    old_score: int = 0  # an earlier score of this run, which the records may hold as a best
    edits: dict[str, int] = field(default_factory=dict)
    when: int = 0  # the time of the latest change
    turn: int = 0  # highest for the run played last; a counter, since the clock can be wrong
    puzzle: str = ""  # the puzzle's id, if the run is a try at one

    @property
    def is_anonymous(self) -> bool:
        """Whether no known visit has changed the run, so that only its moves identify it."""
        return self.edits.keys() == {UNKNOWN_VISIT}

    def days_late(self, slot: SaveSlot) -> int:
        return (days.day_of(self.begun) - slot.day).days if slot.day else 0

    def counted(self, result: int | None) -> int | None:
        """Return what counts for Best, given the run's present result."""
        return result if self.standing is Standing.RANKED else self.score_before_help

    def take_help(self, result: int | None) -> None:
        self.score_before_help = self.counted(result)
        self.standing = self.standing.lowered_to(Standing.HELPED)

    def snapshot(self) -> Json:
        fields = dict(vars(self))
        fields["stands"] = fields.pop("score_before_help")
        return fields

    @classmethod
    def read(cls, saved: Fields, slot: SaveSlot) -> "RunFacts":
        standing = saved.one_of("standing", STANDINGS)
        return cls(
            read_id(saved.raw("id")),
            standing if slot.ranked else standing.lowered_to(Standing.RETRY),
            saved.whole("begun", 0, days.LAST_MOMENT),
            saved.whole("attempt", 0, LARGEST_FIGURE),
            saved.text("stamp"),
            tuple(saved.wholes("inherited", 3)),
            saved.flag("placed"),
            saved.whole("stands", 0, LARGEST_FIGURE) if "stands" in saved else None,
            saved.whole("old_score", 0, LARGEST_FIGURE),
            read_edits(saved.raw("edits")),
            saved.whole("when", 0, days.LAST_MOMENT),
            saved.whole("turn", 0, LARGEST_FIGURE),
            read_id(saved.raw("puzzle")) if saved.text("puzzle", "") else "",
        )
