"""What is known of a run under way besides its play. It can be read without loading the game."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from game.app import days
from game.app.storage.ids import read_id
from game.app.storage.slots import SaveSlot
from game.kit.core.standing import Standing
from game.kit.core.validation import Fields, Json, one_of, whole

# No play reaches this, and it leaves room to go on adding without passing what JSON can hold.
LARGEST_FIGURE = 2**40
UNKNOWN_VISIT = "v1"  # in `Edits`, the key for changes that no visit counted

_STANDINGS = tuple(Standing)

# How often each visit has changed a run. A copy with no count higher than another's is an earlier
# state of that other, even if undo has made the run shorter since.
Edits = Mapping[str, int]


def led_to(earlier: Edits, later: Edits) -> bool:
    return all(count <= later.get(visit, 0) for visit, count in earlier.items())


def read_edits(value: object) -> dict[str, int]:
    edits = Fields(value, "edits").data.items()
    return {read_id(visit): whole(count, "each of edits") for visit, count in edits}


def read_standing(value: object) -> Standing:
    return Standing(one_of(value, "standing", _STANDINGS))


@dataclass(eq=False, repr=False)
class RunFacts:
    id: str
    standing: Standing = Standing.RANKED
    begun: int = 0  # local seconds from 1970
    attempt: int = 0  # which try at its day's Daily it is, if any
    stamp: str = ""  # the device's, when the run began
    inherited: tuple[int, ...] = (0, 0, 0)  # the lines, pieces and time of the replay it began in
    placed: bool = False  # a piece, even if that was undone
    stands: int | None = None  # its score when it took help
    old_score: int = 0  # an earlier score of this run, which the records may hold as a best
    edits: dict[str, int] = field(default_factory=dict)
    when: int = 0  # at its latest change
    turn: int = 0  # higher for the run played last, whatever the clock said
    puzzle: str = ""  # its id, if it is a try at one

    @property
    def is_anonymous(self) -> bool:
        """Whether no known visit has changed the run, so that only its moves identify it."""
        return self.edits.keys() == {UNKNOWN_VISIT}

    def days_late(self, slot: SaveSlot) -> int:
        return (days.day_of(self.begun) - slot.day).days if slot.day else 0

    def counted(self, result: int | None) -> int | None:
        """What counts for Best, if the run has come to `result`."""
        return result if self.standing is Standing.RANKED else self.stands

    def take_help(self, result: int | None) -> None:
        self.stands = self.counted(result)
        self.standing = self.standing.lowered_to(Standing.HELPED)

    def snapshot(self) -> Json:
        return dict(vars(self))

    @classmethod
    def read(cls, saved: Fields, slot: SaveSlot) -> "RunFacts":
        when = saved.whole("when", 0, days.LAST_MOMENT)
        standing = read_standing(saved.raw("standing"))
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
            when,
            saved.whole("turn", 0, LARGEST_FIGURE),
            read_id(saved.raw("puzzle")) if saved.text("puzzle", "") else "",
        )
