"""Merges the runs in progress. A slot holds only one, so the player picks if two differ."""

from enum import Enum, auto

from game.app.records.record import Record
from game.app.records.records import Records
from game.app.storage.facts import led_to
from game.app.storage.saves import Save
from game.app.storage.slots import IN_RANKED_SLOT
from game.app.transfer.checking import passes_through
from game.kit.core.standing import Standing
from game.kit.core.thinking import Thinking, within
from game.kit.core.validation import InputError


class Keep(Enum):
    OURS = auto()
    THEIRS = auto()
    ASK = auto()


def load_all(records: Records) -> Thinking[list[Save]]:
    """Return every waiting run, with the one played last at the end."""
    saves = []
    for run in reversed(records.waiting()):
        if save := records.load(run.slot):
            saves.append(save)
        yield 0
    return saves


def which(ours: Save | None, theirs: Save) -> Keep:
    """Return which of two runs in one slot to keep, or ASK if the player must decide."""
    if not ours:
        return Keep.THEIRS
    ours_led, theirs_led = _led_to(ours, theirs), _led_to(theirs, ours)
    if ours_led and theirs_led:  # at most the piece in play has moved
        is_further = len(theirs.log) > len(ours.log) or (theirs.run.begun and not ours.run.begun)
        return Keep.THEIRS if is_further else Keep.OURS
    if ours_led or theirs_led:
        return Keep.THEIRS if ours_led else Keep.OURS
    if not theirs.is_begun:
        return Keep.OURS
    return Keep.ASK if ours.is_begun else Keep.THEIRS


def _led_to(earlier: Save, later: Save) -> bool:
    """Whether `later` is the same run as `earlier`, at the same point or further on."""
    if earlier.facts.is_anonymous:
        try:
            moves = earlier.log.since()
            return earlier.run.start == later.run.start and later.log.since()[: len(moves)] == moves
        except InputError:  # a part of ours is damaged, so the player must choose
            return False
    return earlier.facts.id == later.facts.id and led_to(earlier.facts.edits, later.facts.edits)


def anonymous_runs_that_ended(waiting: Records, ended: Records) -> Thinking[set[str]]:
    """Return the ids of the anonymous runs that wait on one side and have ended on the other."""
    ids = set()
    for run in waiting.waiting():
        endings = ended.journals.history(run.slot).endings if run.facts.is_anonymous else []
        if endings and (save := waiting.load(run.slot)):
            for record in endings:
                if (yield from within(_is_end_of(save, record, ended), 1, 1)):
                    ids.add(save.facts.id)
    return ids


def _is_end_of(save: Save, record: Record, records: Records) -> Thinking[bool]:
    """Whether the record is of the saved run.

    In a ranked slot the seed identifies a run, unless a replay shows otherwise. In any other slot
    many runs have the same seed, so the replay must prove it.
    """
    slot, run = save.slot, save.run
    was_in_ranked_slot = record.standing in IN_RANKED_SLOT
    if record.seed != run.start.seed or record.pieces < run.pieces:
        return False
    link = records.shelf.link(slot, record)
    if slot.ranked and not slot.day:
        return was_in_ranked_slot and (not link or (yield from passes_through(save, link)))
    if record.when < save.facts.when or (record.standing is Standing.RANKED and not slot.ranked):
        return False
    return bool(link) and (yield from passes_through(save, link))
