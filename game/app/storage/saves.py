"""Writes a run in progress to storage, and loads it again.

A save holds a snapshot of the run, so resuming is as fast for a long run as for a short one. Its
parts hold the earlier moves (see `move_log.py`) and the checkpoints from which undo replays.
"""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from game.app.storage import packing
from game.app.storage.facts import LARGEST_FIGURE, RunFacts
from game.app.storage.ids import read_id
from game.app.storage.move_log import MoveLog
from game.app.storage.results import result_of
from game.app.storage.rival import Rival
from game.app.storage.slots import SaveSlot
from game.app.storage.store import PART, TOO_NEW, Store
from game.kit.core.messages import gettext
from game.kit.core.replay import KEYFRAME_PIECES, Mark, Replay
from game.kit.core.run import RULES_VERSION, Move, Run
from game.kit.core.start import NO_POSITION, Mode
from game.kit.core.thinking import Thinking
from game.kit.core.validation import (
    Fields,
    InputError,
    JsonValue,
    parse_json,
    sequence,
    whole,
    wrong_value,
)

_LATEST_CHECKPOINTS = 16  # this many are all kept
_EVERY_OLD_CHECKPOINT = 32  # of the older ones, one in this many is kept

_ReadFacts = Callable[[Fields, SaveSlot], RunFacts]


@dataclass(eq=False, repr=False)
class Save:
    store: Store
    slot: SaveSlot
    run: Run
    facts: RunFacts
    rival: Rival | None = None
    goal: int | None = None  # pieces that a retry has to reach
    meter: bool = False  # whether the coach's meter is on
    undone: str = ""  # the moves that redo would make, packed
    series: str = ""  # begins its parts' names, so that they never overwrite an earlier run's
    parts: list[str] = field(default_factory=list)  # the packed moves; `log` changes this list
    presses_at_undo: int | None = None  # the run's count of presses when its clock was last held

    def __post_init__(self) -> None:
        self.log = MoveLog(self.run, self.parts)
        self._parts_written = len(self.parts)
        self._noted = self.run.pieces, self.facts.standing

    @property
    def result(self) -> int | None:
        """The result that counts for Best so far."""
        return self.facts.counted(result_of(self.run))

    @property
    def is_begun(self) -> bool:
        return self.run.begun or self.facts.placed

    def hold_clock(self) -> None:
        """Let the player's next press start the clock again. See `Session.waits_for_a_press`."""
        self.presses_at_undo = self.run.tally.presses

    def note_edit(self, visit: str) -> None:
        """Count an edit if a piece was placed or undone, or the standing fell, since the last."""
        facts, now = self.facts, (self.run.pieces, self.facts.standing)
        if now != self._noted:
            facts.edits[visit] = facts.edits.get(visit, 0) + 1
            facts.placed |= self.run.pieces > self._noted[0]
            self._noted = now

    def write(self) -> None:
        run, position, parts = self.run, self.run.start.position, self.parts
        self.log.pack_parts()
        for number in range(self._parts_written, len(parts)):
            self.store.put(self._part(number), parts[number])
        self._parts_written = len(parts)
        self.store.write(
            self.slot.item,
            {
                "rules": RULES_VERSION,
                **self.facts.snapshot(),
                "seed": run.start.seed,
                **({} if position == NO_POSITION else {"position": position.as_scenario()}),
                **({"options": dict(run.start.options)} if run.start.options else {}),
                "rival": self.rival and self.rival.snapshot(),
                "goal": self.goal,
                "meter": self.meter,
                "undone": self.undone,
                "presses_at_undo": self.presses_at_undo,
                "series": self.series,
                "parts": len(parts),
                "checksum": self.log.checksum,
                "snapshot": run.snapshot(),
            },
            ready={"moves": self.log.latest_as_json()},
        )

    def replay(self) -> Thinking[Replay[Mode]]:
        return Replay(self.run.start, (yield from self.log.reading()), self.facts.standing)

    def return_to(self, mark: Mark, moves: list[Move]) -> None:
        """Put the run back at `mark`. `moves` are the last moves that led to the mark."""
        last_checkpoint = self.run.pieces // KEYFRAME_PIECES
        for number in range(math.ceil(mark.pieces / KEYFRAME_PIECES), last_checkpoint + 1):
            self.store.put(self._part(f"at{number}"), None)
        moves = self.log.cut_to_part(mark.used - len(moves)) + moves
        for number in range(len(self.parts), self._parts_written):
            self.store.put(self._part(number), None)
        self._parts_written = len(self.parts)
        self.run.go_back_to(Fields(mark.snapshot))
        self.run.moves = moves
        if self.run.pieces < self.facts.inherited[1]:  # from here on, the run is the player's own
            self.facts.inherited = self.run.lines, self.run.pieces, self.run.time
        self.keep_checkpoint(mark)

    def checkpoint_before(self, pieces: int) -> Mark:
        """Return the latest checkpoint with fewer pieces than this, or else the run's start."""
        fresh = self.slot.game.new_run(self.run.start)
        start = Mark(0, fresh.snapshot())
        for number in range((pieces - 1) // KEYFRAME_PIECES, 0, -1):
            if text := self.store.items.get(self._part(f"at{number}")):
                with suppress(InputError):  # an earlier checkpoint serves in place of a damaged one
                    saved = Fields(parse_json(text))
                    mark = Mark(saved.whole("used", 0, len(self.log)), _read_snapshot(saved).data)
                    mark.restore(fresh)
                    if mark.pieces < pieces:
                        return mark
        return start

    def keep_checkpoint(self, mark: Mark) -> None:
        """Store a checkpoint if one is due at this piece, and thin out the old ones."""
        number, between = divmod(mark.pieces, KEYFRAME_PIECES)
        if number and not between and self.slot.has_undo:
            self.store.write(self._part(f"at{number}"), mark._asdict())
            if (old := number - _LATEST_CHECKPOINTS) % _EVERY_OLD_CHECKPOINT:
                self.store.put(self._part(f"at{old}"), None)

    def move_to(self, store: Store, series: str, slot: SaveSlot) -> None:
        """Write the run into that slot of that store, in place of whatever is there."""
        prefix = self._part("")
        parts = {name: text for name, text in self.store.items.items() if name.startswith(prefix)}
        self.store, self.series, self.slot = store, series, slot
        store.remove(self.slot.item)
        for name, text in parts.items():
            store.put(self._part(name.removeprefix(prefix)), text)
        self.write()

    def _part(self, name: int | str) -> str:
        return _part_name(self.slot, self.series, name)


def load(store: Store, slot: SaveSlot, read_facts: _ReadFacts = RunFacts.read) -> Save | None:
    """Return the run that waits in the slot. A damaged one is set aside, and gives None."""
    return store.read(slot.item, slot.unreadable_save, partial(_read, store, slot, read_facts))


def _read(store: Store, slot: SaveSlot, read_facts: _ReadFacts, saved: Fields) -> Save:
    if saved.whole("rules", 1) > RULES_VERSION:
        raise InputError(TOO_NEW)
    options = slot.mode.read_options(saved.child("options"))
    start = slot.start(saved.whole("seed", 0, 2**64))._replace(options=options)
    if "position" in saved:  # reading one imports the game's scenario code, and its searches
        position = slot.game.read_position(saved.child("position"), slot.mode)
        start = start._replace(position=position)
    run = slot.game.new_run(start)
    run.restore(_read_snapshot(saved))
    run.moves = [_read_move(move) for move in saved.items("moves")]
    if run.over and not slot.has_undo:
        raise InputError(gettext("The game is already over."))
    series = read_id(saved.raw("series")) if saved.text("series", "") else ""
    count = saved.whole("parts", 0, len(store.items))
    parts = [store.items.get(_part_name(slot, series, number), "") for number in range(count)]
    save = Save(
        store,
        slot,
        run,
        read_facts(saved, slot),
        Rival.read(saved.child("rival")) if "rival" in saved else None,
        saved.whole_or_none("goal"),
        saved.flag("meter") and slot.mode.meter,
        saved.text("undone", ""),
        series,
        parts,
        saved.whole_or_none("presses_at_undo"),
    )
    if not all(parts) or save.log.checksum != saved.whole("checksum"):
        raise InputError(packing.DAMAGED)
    return save


def _part_name(slot: SaveSlot, series: str, name: int | str) -> str:
    return f"{slot.item}{PART}{series}-{name}" if series else f"{slot.item}{PART}{name}"


def _read_snapshot(saved: Fields) -> Fields:
    snapshot = saved.child("snapshot")
    for name, value in snapshot.data.items():
        if _largest_in(value) > LARGEST_FIGURE:
            raise wrong_value(value, name, gettext("It is too large."))
    return snapshot


def _largest_in(value: JsonValue) -> float:
    if isinstance(value, dict | list):
        values = value.values() if isinstance(value, dict) else value
        return max(map(_largest_in, values), default=0)
    return value if isinstance(value, int) else 0


def _read_move(move: object) -> Move:
    code, amount = sequence(move, "moves", 2)
    return Move(whole(code, "moves", 0, 31), whole(amount, "moves", 0, 2**40))
