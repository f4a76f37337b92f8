"""Merging the runs under way. A slot holds one, so two that differ need the player's choice."""

from enum import Enum, auto

from game.app.records.record import Record
from game.app.records.records import Records
from game.app.storage import saves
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


def load_all(records: Records) -> list[Save]:
    """The one played last comes last."""
    found = (saves.load(records.store, it.slot) for it in reversed(records.waiting()))
    return [save for save in found if save]


def which(ours: Save | None, theirs: Save) -> Keep:
    if not ours:
        return Keep.THEIRS
    ours_led, theirs_led = _led_to(ours, theirs), _led_to(theirs, ours)
    if ours_led and theirs_led:  # at most the piece in play has moved
        is_further = len(theirs.log) > len(ours.log) or theirs.run.begun > ours.run.begun
        return Keep.THEIRS if is_further else Keep.OURS
    if ours_led or theirs_led:
        return Keep.THEIRS if ours_led else Keep.OURS
    if not theirs.is_begun:
        return Keep.OURS
    return Keep.ASK if ours.is_begun else Keep.THEIRS


def _led_to(earlier: Save, later: Save) -> bool:
    """The first release counted no edits, so there the moves must tell."""
    if earlier.facts.is_of_first_release:
        try:
            moves = earlier.log.since()
            return earlier.run.start == later.run.start and later.log.since()[: len(moves)] == moves
        except InputError:  # a part of ours is damaged, so the player must choose
            return False
    return earlier.facts.id == later.facts.id and led_to(earlier.facts.edits, later.facts.edits)


def ended_without_ids(waiting: Records, ended: Records) -> Thinking[set[str]]:
    """The ids of one side's runs that the first release saved, and that ended on the other."""
    ids = set()
    for it in waiting.waiting():
        endings = ended.journals.history(it.slot).endings if it.facts.is_of_first_release else []
        if endings and (save := saves.load(waiting.store, it.slot)):
            for record in endings:
                if (yield from within(_is_its_end(save, record, ended), 1, 1)):
                    ids.add(save.facts.id)
    return ids


def _is_its_end(save: Save, record: Record, records: Records) -> Thinking[bool]:
    """A seed names a run, except where many runs have the same: there the replay must decide."""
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
