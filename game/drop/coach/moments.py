"""Finds the few moves that cost the player most in a match.

A cheap look at every piece names the *suspects*, and guesses the harm that each did. The Versus
bot then plays the worst of them. A suspect becomes a *moment* only if the bot's move avoids that
very mistake, so a review never blames a move that the bot cannot better.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.drop.coach import bitboard, hints
from game.drop.coach.bitboard import STRIDE
from game.drop.coach.turns import Outcome, Turn, play_for_the_bot
from game.drop.coach.versus import options
from game.drop.coach.versus.planner import Situation
from game.drop.rules import attack, scoring
from game.drop.rules.news import Lock
from game.drop.rules.well import FULL
from game.kit.core.cells import GARBAGE
from game.kit.core.thinking import Thinking, within

MOST = 5
APART = 5  # pieces between two moments, since one mistake often forces the next
GREAT_HARM = 40  # harm is counted in tenths of a row
_LEAST_HARM = 15
_MOST_SEARCHES = 16
_SOON = 4  # a gap that is opened again within this many pieces did no harm
_LONG = 20  # and one that lasts this many does all its harm
_SAFE_HEIGHT = 4  # a player who later got the stack this low has recovered
_PANIC_HEIGHT = 14  # over this, gaps come from the trouble rather than cause it


class Mistake(Enum):
    MISSED_CANCEL = auto()
    WASTED_T_SPIN = auto()
    COVERED_GARBAGE = auto()
    GAP = auto()


class Suspect(NamedTuple):
    harm: int
    mistake: Mistake
    round: int  # from 0
    turn: Turn


class Moment(NamedTuple):
    suspect: Suspect
    better: Outcome


def find(rounds: Mapping[int, Sequence[Turn]]) -> Thinking[list[Moment]]:
    """Return the moments of those rounds, the worst first."""
    suspects: list[Suspect] = []
    for number, turns in rounds.items():
        for index, turn in enumerate(turns):
            harms = _harms(turn, turns[index + 1 :])
            suspects += (
                Suspect(harm, it, number, turn) for harm, it in harms if harm >= _LEAST_HARM
            )
            yield 0
    suspects.sort(key=lambda each: (-each.harm, each.turn.number))

    moments: list[Moment] = []
    searches = Counter[int]()
    for suspect in suspects:
        others = [it.turn.number for it, _ in moments if it.round == suspect.round]
        if (  # the rounds share the marks and the searches, so that each gets some
            len(moments) < MOST
            and len(others) < MOST / len(rounds)
            and searches[suspect.round] < _MOST_SEARCHES / len(rounds)
            and all(abs(other - suspect.turn.number) >= APART for other in others)
        ):
            progress = min(1, searches.total() / _MOST_SEARCHES)
            searches[suspect.round] += 1
            better = yield from within(play_for_the_bot(suspect.turn.opening), progress, progress)
            if better and _avoids(suspect.mistake, better, suspect.turn.played):
                moments.append(Moment(suspect, better))
    return moments


def _avoids(mistake: Mistake, better: Outcome, played: Outcome) -> bool:
    """Whether all that the review will say of the bot's move is true, and it gives up no attack."""
    if better.attack < played.attack:
        return False
    match mistake:
        case Mistake.MISSED_CANCEL:
            return better.cancelled > 0
        case Mistake.WASTED_T_SPIN:
            return better.lock.award.spin == "full" and better.attack > played.attack
        case Mistake.COVERED_GARBAGE:
            return not _buried(better.lock) & _top_garbage_row(better.lock)
        case Mistake.GAP:
            return not _buried(better.lock)


def _harms(turn: Turn, later: Sequence[Turn]) -> Iterator[tuple[int, Mistake]]:
    """Yield each mistake that a turn may have been, after its harm."""
    seen, played, lock = turn.opening.seen, turn.played, turn.played.lock
    has_recovered = any(each.played.after.height <= _SAFE_HEIGHT for each in later[_SOON:])
    # What a lost row of attack counts for. It matters most when the round's end is near.
    a_row = 4 if has_recovered else 10 if len(later) > _LONG else 20
    kinds = {seen.pieces[0], seen.hold or seen.pieces[1]}

    if seen.waiting and played.rose:
        most = max(_most_attack(seen, kind) for kind in kinds)
        yield a_row * min(most, seen.waiting), Mistake.MISSED_CANCEL
    if "T" in kinds and not (lock.award.spin and lock.cleared):
        lost = _most_attack(seen, "T", only_t_spins=True) - played.attack
        # A player who kept both the T and its slot has only put the T-spin off.
        if lost > 0 and (lock.piece.kind == "T" or not hints.clearing_t_spins(played.after)):
            yield a_row * lost * 3 // 4, Mistake.WASTED_T_SPIN

    if (buried := _buried(lock)) and not hints.sets_up_a_t_spin(lock):
        # Each costs the rows that it puts out of reach, and those that digging it out takes.
        if hole := buried & _top_garbage_row(lock):
            mistake, rows = Mistake.COVERED_GARBAGE, 3 + min(lock.well.garbage_rows, 8)
        else:
            mistake, rows, hole = Mistake.GAP, 1 + min(buried.bit_count(), 3), buried
        harm = rows * _tenths_lasted(hole, [each.played for each in (turn, *later[:_LONG])])
        yield harm // 2 if lock.well.height > _PANIC_HEIGHT else harm, mistake


def _most_attack(seen: Situation, kind: str, only_t_spins: bool = False) -> int:
    """Return the most rows that any place for that piece would earn."""
    most = 0
    for cells, spin in options.every(seen.stack, kind).items():
        left, lines = bitboard.cleared(seen.stack | cells)
        if lines and (spin == "full" or not only_t_spins):
            award, _ = scoring.score_lock(lines, 1, seen.streak, spin, not left)
            most = max(most, attack.earned(lines, spin, award.back_to_back, award.combo, not left))
    return most


def _tenths_lasted(cells: int, outcomes: Sequence[Outcome]) -> int:
    """Return from 0 to 10 how long the highest of the cells stayed empty and covered."""
    y, x = divmod(cells.bit_length() - 1, STRIDE)
    for pieces, outcome in enumerate(outcomes):
        is_cleared = y in outcome.lock.cleared
        y += outcome.rose - sum(row < y for row in outcome.lock.cleared)
        column = [mask >> x & 1 for mask in outcome.after.masks[y:]]
        if is_cleared or not any(column) or column[0]:
            return 10 * pieces // _LONG if pieces > _SOON else 0
    return 10 if len(outcomes) > _SOON else 0


def _buried(lock: Lock) -> int:
    return bitboard.buried(bitboard.of_well(lock.well), bitboard.of_piece(lock.piece))


def _top_garbage_row(lock: Lock) -> int:
    rows = [y for y, row in enumerate(lock.well.paint) if GARBAGE in row]
    return FULL << STRIDE * rows[-1] if rows else 0
