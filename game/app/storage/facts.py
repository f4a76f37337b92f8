"""What is known of a run under way besides its play. It can be read without loading the game."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field

from game.app import days
from game.app.storage.ids import read_id
from game.app.storage.rival import BOT, FRIEND
from game.app.storage.slots import SaveSlot
from game.kit.core.standing import Standing
from game.kit.core.validation import Fields, Json, one_of, whole

# No play reaches this, and it leaves room to go on adding without passing what JSON can hold.
LARGEST_FIGURE = 2**40
FIRST_RELEASE = "v1"  # stands for a visit or a device, in data that has no ids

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
    old_score: int = 0  # its score when the first release last saved it, if that counted
    edits: dict[str, int] = field(default_factory=dict)
    when: int = 0  # at its latest change
    turn: int = 0  # higher for the run played last, whatever the clock said
    puzzle: str = ""  # its id, if it is a try at one

    @property
    def is_of_first_release(self) -> bool:
        """It has not changed since the first release saved it."""
        return self.edits.keys() == {FIRST_RELEASE}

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
        if saved.whole("version") == 1:
            return cls._of_first_release(saved, slot, when)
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

    @classmethod
    def _of_first_release(cls, saved: Fields, slot: SaveSlot, when: int) -> "RunFacts":
        """The id follows from the content, so that two copies of the run meet as one."""
        content = [slot.address, saved.whole("seed", 0, 2**64)]
        if slot.day or not slot.ranked:  # there, many runs have the same seed
            content += [saved.whole("checksum"), str(saved.items("moves"))]
        pieces, score = (saved.child("snapshot").whole(it) for it in ("pieces", "score"))
        standing = _standing_in_first_release(saved, slot)
        return cls(
            f"{FIRST_RELEASE}-{zlib.crc32(str(content).encode(errors='replace')):08x}",
            standing,
            begun=when,
            attempt=int(bool(slot.day)),
            placed=pieces > 0,
            old_score=score if standing is Standing.RANKED and not slot.mode.race else 0,
            edits={FIRST_RELEASE: pieces},
            when=when,
        )


def _standing_in_first_release(saved: Fields, slot: SaveSlot) -> Standing:
    if slot.ranked:
        return Standing.HELPED if saved.flag("helped") else Standing.RANKED
    if saved.child("rival").raw("name", "") in (BOT, FRIEND):
        return Standing.RACE
    return Standing.RETRY if "goal" in saved else Standing.BRANCH
