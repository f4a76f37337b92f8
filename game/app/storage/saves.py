"""A run in progress, kept so that neither saving nor resuming gets slower as it gets longer.

The item holds a snapshot and the latest moves. Earlier moves are packed into parts, each written
once, and unpacked only when the whole run is wanted.
"""

import zlib
from dataclasses import dataclass

from game.app.storage import packing
from game.app.storage.rival import Rival
from game.app.storage.slots import SaveSlot, slot_at
from game.app.storage.store import PART, Store
from game.kit.core.replay import Replay
from game.kit.core.run import RULES_VERSION, Move, Run
from game.kit.core.start import NO_POSITION, Mode
from game.kit.core.validation import Fields, InputError, sequence, whole

PREFIX = "run/"
PART_MOVES = 256


def item_of(slot: SaveSlot) -> str:
    return PREFIX + slot.address


@dataclass(eq=False, repr=False)
class Save:
    """`run.moves` holds only the moves that are not yet in a part."""

    store: Store
    slot: SaveSlot
    run: Run
    best_before: int | None = None  # the mode's best when the run began
    rival: Rival | None = None
    helped: bool = False
    meter: bool = False
    goal: int | None = None  # pieces that a retry has to reach
    when: int = 0  # local seconds from 1970, at the latest piece
    parts: int = 0
    checksum: int = 0  # CRC-32 of the parts, end to end

    @property
    def ranked(self) -> bool:
        return self.slot.ranked and not self.helped

    def write(self) -> None:
        run, item = self.run, item_of(self.slot)
        position = run.start.position
        while len(run.moves) >= PART_MOVES:
            part = packing.to_text(packing.pack(run.moves[:PART_MOVES]))
            del run.moves[:PART_MOVES]
            self.store.put(f"{item}{PART}{self.parts}", part)
            self.parts += 1
            self.checksum = zlib.crc32(part.encode(), self.checksum)
        self.store.write(
            item,
            {
                "rules": RULES_VERSION,
                "seed": run.start.seed,
                **({} if position == NO_POSITION else {"position": position.as_scenario()}),
                "best_before": self.best_before,
                "rival": self.rival and self.rival.snapshot(),
                "helped": self.helped,
                "meter": self.meter,
                "goal": self.goal,
                "when": self.when,
                "parts": self.parts,
                "checksum": self.checksum,
                "moves": run.moves,
                "snapshot": run.snapshot(),
            },
        )

    def all_moves(self) -> list[Move]:
        parts = _parts(self.store, self.slot, self.parts)
        sealed = [move for part in parts for move in packing.unpack(packing.from_text(part))]
        return sealed + self.run.moves

    def replay(self) -> Replay[Mode]:
        return Replay(self.run.start, self.all_moves(), self.helped)

    @property
    def move_count(self) -> int:
        return self.parts * PART_MOVES + len(self.run.moves)

    def set_moves(self, moves: list[Move]) -> None:
        """Replace all of the run's moves. The next `write` splits them into parts again."""
        self.discard()
        self.run.moves, self.parts, self.checksum = moves, 0, 0

    def discard(self) -> None:
        self.store.remove(item_of(self.slot))


def exists(store: Store, slot: SaveSlot) -> bool:
    return item_of(slot) in store.items


def load(store: Store, slot: SaveSlot) -> Save | None:
    def read(saved: Fields) -> Save:
        if saved.whole("rules", 1) > RULES_VERSION:
            raise InputError("it was played under newer rules")
        start = slot.start(saved.whole("seed", 0, 2**64))
        if "position" in saved:  # reading one imports the game's scenario code, and its searches
            position = slot.game.read_position(saved.child("position"), slot.mode)
            start = start._replace(position=position)
        run = slot.game.new_run(start)
        run.restore(saved.child("snapshot"))
        run.moves = [_read_move(move) for move in saved.items("moves")]
        parts, checksum = saved.whole("parts", 0, len(store.items)), saved.whole("checksum")
        if zlib.crc32("".join(_parts(store, slot, parts)).encode(errors="replace")) != checksum:
            raise InputError("its moves are damaged")
        if run.over and not slot.mode.undo:
            raise InputError("it is already over")
        return Save(
            store,
            slot,
            run,
            saved.whole_or_none("best_before"),
            Rival.read(saved.child("rival")) if "rival" in saved else None,
            saved.flag("helped"),
            saved.flag("meter") and slot.mode.meter,
            saved.whole_or_none("goal"),
            saved.whole("when"),
            parts,
            checksum,
        )

    return store.read(item_of(slot), _called(slot), read)


def waiting(store: Store) -> list[SaveSlot]:
    """The slots that hold a run, the latest played first. No game is imported to find out."""
    whens = {slot: store.read(item_of(slot), _called(slot), _when) for slot in _slots(store)}
    found = [slot for slot, when in whens.items() if when is not None]
    return sorted(found, key=lambda slot: -(whens[slot] or 0))


def load_all(store: Store) -> list[Save]:
    return [save for slot in _slots(store) if (save := load(store, slot))]


def _when(saved: Fields) -> int:
    return saved.whole("when")


def _called(slot: SaveSlot) -> str:
    return f"The saved run of {slot.title}"


def _slots(store: Store) -> list[SaveSlot]:
    slots = []
    for item in store.names(PREFIX):
        try:
            slots.append(slot_at(item.removeprefix(PREFIX)))
        except InputError as error:
            store.reject(item, f"A saved run could not be opened: {error}")
    return slots


def adopt(store: Store, theirs: Save) -> bool:
    """Copy in a run from elsewhere, unless that would cost a different run kept here."""
    ours = load(store, theirs.slot)
    if ours and not ours.run.begun:
        ours = None
    if ours and not _is_same_run(ours, theirs):
        return False
    if not ours or ours.move_count < theirs.move_count:
        item = item_of(theirs.slot)
        store.remove(item)
        for name in theirs.store.with_parts(item):
            store.put(name, theirs.store.items[name])
    return True


def _is_same_run(one: Save, other: Save) -> bool:
    """Whether one is the other at an earlier point.

    The moves are compared too, because every try at a Daily has the same start.
    """
    moves = zip(one.all_moves(), other.all_moves(), strict=False)
    return one.run.start == other.run.start and all(a == b for a, b in moves)


def _parts(store: Store, slot: SaveSlot, count: int) -> list[str]:
    prefix = item_of(slot) + PART
    return [store.items.get(f"{prefix}{number}", "") for number in range(count)]


def _read_move(move: object) -> Move:
    code, amount = sequence(move, "a move", 2)
    return Move(whole(code, "a move's code", 0, 31), whole(amount, "a move's amount", 0, 2**40))
