"""A run's life in storage: it is begun, kept as it goes, and ends in the records."""

from collections.abc import Callable

from game.app import days
from game.app.days import Clock
from game.app.records import shelf
from game.app.records.progress import Status
from game.app.records.record import Fate, Record
from game.app.records.records import Records
from game.app.records.shelf import Shelved
from game.app.storage import links
from game.app.storage.facts import LARGEST_FIGURE, RunFacts, led_to
from game.app.storage.ids import Ids
from game.app.storage.results import result_of
from game.app.storage.saves import Save
from game.app.storage.slots import SaveSlot
from game.kit.core.run import Run
from game.kit.core.standing import Standing
from game.kit.core.validation import InputError

DAILIES_WAITING = 7  # of each game
_UNPLAYED_PUZZLES_KEPT = 8  # another tab may still be showing one of them
_CLEARED_AT_ONCE = 10  # old storage may hold hundreds, which would take too long for one frame
_COPIED = ""  # no device has this stamp, so a run with it is known to have a copy elsewhere


class Runs:
    def __init__(
        self, records: Records, clock: Clock, ids: Ids, warn: Callable[[str], None]
    ) -> None:
        self._warn = warn
        self._records, self._store, self._clock, self._ids = records, records.store, clock, ids

    def new(self, slot: SaveSlot, run: Run, standing: Standing = Standing.RANKED) -> Save:
        """Nothing is stored until it is kept."""
        facts = self.facts_for(slot, run, standing)
        return Save(self._store, slot, run, facts, series=self._ids.new())

    def facts_for(self, slot: SaveSlot, run: Run, standing: Standing = Standing.RANKED) -> RunFacts:
        """Those of a run that begins now."""
        journals, standing = self._records.journals, standing.of(run.start)
        return RunFacts(
            self._ids.new(),
            standing.lowered_to(Standing.HELPED) if self._records.had_help_with(slot) else standing,
            begun=self._clock.moment,
            attempt=self._next_try(slot),
            stamp=journals.device.stamp,
            inherited=(run.lines, run.pieces, run.time),
        )

    def _next_try(self, slot: SaveSlot) -> int:
        return _after(self._records.journals.history(slot).tries(slot.day)) if slot.day else 0

    def resume(self, slot: SaveSlot) -> Save | None:
        waiting = self._records.waiting_in(slot)
        if waiting and (save := self._records.load(slot)):
            save.facts = waiting.facts  # these know whether its Daily has had help since
            return save
        return None

    def adopt(self, save: Save, turn: int) -> None:
        """Take in a run from another store.

        One in which nothing has been played is another run here, so both will count.
        """
        if not save.is_begun:
            save.facts.id, save.facts.attempt = self._ids.new(), self._next_try(save.slot)
        save.facts.turn, save.facts.stamp = turn, _COPIED
        save.move_to(self._store, self._ids.new(), save.slot)
        self._records.journals.tie(save.slot)

    def give_way(self, save: Save, to: Save) -> None:
        """Two runs meet in one slot in a merge. Record the one that the player did not keep."""
        if save.facts.id == to.facts.id and led_to(to.facts.edits, save.facts.edits):
            # Their edits do not tell them apart, so the kept run would seem to have ended too.
            to.facts.edits[self._ids.visit] = 1
            to.write()
        save.facts.stamp = _COPIED
        record, _ = self.record(save, Fate.THROWN)
        # Once the record is written the run is never merged again, so its replay must go first.
        self._store.tie(shelf.name_of(save.slot, record.key), save.slot.item)

    def make_way_for_puzzle(self, theirs: Save) -> None:
        """In format 2 all puzzles shared a slot. Move ours out of it if theirs is another one."""
        ours = self.resume(theirs.slot) if theirs.facts.puzzle else None
        if ours and ours.facts.puzzle not in ("", theirs.facts.puzzle):
            shared, own = ours.slot, ours.slot._replace(puzzle=ours.facts.puzzle)
            if not self._records.waits_in(own):
                ours.move_to(self._store, self._ids.new(), own)
                self._store.remove(shared.item)
                self._store.tie(own.item, shared.item)

    def next_turn(self) -> int:
        return _after(max((it.facts.turn for it in self._records.waiting()), default=0))

    def keep(self, save: Save) -> None:
        save.note_edit(self._ids.visit)
        save.facts.when = self._clock.moment
        if not (device := self._records.journals.device).id:
            device.make_id()  # by which a tab notices that storage was cleared
            if not save.facts.stamp:  # it began here, before the device had a stamp
                save.facts.stamp = device.stamp
        save.write()

    def end(self, save: Save, fate: Fate) -> tuple[Record, str]:
        """Record it, and empty its slot."""
        ending = self.record(save, fate)
        self._store.remove(save.slot.item)
        return ending

    def record(self, save: Save, fate: Fate) -> tuple[Record, str]:
        """Returns its record, which is kept if it placed a piece, and its link if it has one."""
        run, slot = save.run, save.slot
        run.put_back()
        run.record_elapsed_time()
        save.note_edit(self._ids.visit)
        record = self._record_of(save, fate)
        try:
            link = links.of_run(run, record.standing, save.log, record.attempt, record.days_late)
            link = link or ""
        except InputError:  # a part that passes its checksum and does not unpack
            link = ""
        if save.facts.placed:
            self._records.shelf.put(slot, record.key, Shelved(link, run.tally.splits))
            self._records.journals.append(slot, record)
            self._records.tidy(slot)
        if record.standing is Standing.HELPED:
            self._records.spoilers.note_help(slot)
        if save.facts.puzzle and save.is_begun and not run.finished:
            day = days.day_of(save.facts.begun)
            self._records.puzzles.note(slot.game, save.facts.puzzle, Status.TRIED, day)
        return record, link

    def throw_away(self, slot: SaveSlot) -> None:
        if save := self.resume(slot):
            self.end(save, Fate.THROWN)

    def clear_old_dailies(self, slot: SaveSlot) -> None:
        """Make room for one more by throwing away those left longest."""
        others = [it.slot for it in self._records.waiting(slot) if it.slot.day and it.slot != slot]
        oldest = others[DAILIES_WAITING - 1 :][-_CLEARED_AT_ONCE:]
        for each in oldest:
            self.throw_away(each)
        if oldest:
            self._warn(
                f"Up to {DAILIES_WAITING} Dailies can wait. Older ones went into your records."
            )

    def forget_unplayed_puzzles(self, slot: SaveSlot) -> None:
        """Of the puzzles that were opened and left without a move, only the latest few wait."""
        unplayed = [
            run.slot
            for run in self._records.waiting(slot)
            if run.slot != slot and run.slot.puzzle and not run.facts.placed
        ]
        for each in unplayed[_UNPLAYED_PUZZLES_KEPT:]:
            if (save := self.resume(each)) and not (save.is_begun or save.run.committed):
                self._store.remove(each.item)

    def _record_of(self, save: Save, fate: Fate) -> Record:
        run, facts, stamp = save.run, save.facts, self._records.journals.device.stamp
        figures = zip((run.lines, run.pieces, run.time), facts.inherited, strict=True)
        lines, pieces, time = (max(0, now - then) for now, then in figures)
        key = f"{run.start.seed}-" * bool(save.slot.day) + self._ids.new()
        return Record(
            key=key,
            run=facts.id,
            standing=facts.standing,
            fate=fate,
            when=self._clock.moment,
            begun=facts.begun,
            seed=run.start.seed,
            attempt=facts.attempt,
            lines=lines,
            pieces=pieces,
            time=time,
            outcome=result_of(run),
            result=save.result,
            edits=dict(facts.edits),
            pinned=not stamp or facts.stamp != stamp,
            old_score=facts.old_score,
            duel=run.duel,
        ).with_finesse_of(run)


def _after(count: int) -> int:
    """A count can come from a file, and one too high would make our own save unreadable."""
    return min(count + 1, LARGEST_FIGURE)
