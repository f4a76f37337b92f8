"""Tells why a match against the bot was lost: in one sentence, and in notes on its `moments`."""

from collections import defaultdict
from typing import NamedTuple

from game.drop.coach import moments
from game.drop.coach.guidance import compared
from game.drop.coach.moments import Mistake, Moment
from game.drop.coach.rounds import Scribe
from game.drop.coach.turns import Opening, Turn, opening_of, outcome_of
from game.drop.modes import DropMode
from game.drop.rules.well import RIM
from game.kit.advice import Advice
from game.kit.coach import Debrief, Offer, Opens, Review, Round
from game.kit.core.messages import gettext, ngettext, number, sentences
from game.kit.core.replay import Replay
from game.kit.core.tally import pieces_a_second
from game.kit.core.thinking import Thinking, within

_MUCH_FASTER = 1.25  # times the player's pace


class Study(NamedTuple):
    is_lost: bool
    has_attacked: bool
    lost_rounds: dict[int, Round]  # by their numbers, from 0
    moments: list[Moment]  # the worst first
    heights: list[int]  # of the player's stack, at the start and after each piece


def study(replay: Replay[DropMode]) -> Thinking[Study]:
    """Find the moments of the rounds that were lost, or of all rounds if none was."""
    scribe, turns = Scribe(replay), defaultdict[int, list[Turn]](list)
    match, field = scribe.match, scribe.match.playfield
    heights = [field.well.height]
    # A later round's first piece gets no opening, since a replay cannot be stepped to it.
    openings: dict[int, Opening] = {0: opening_of(field)}
    for progress in scribe.steps():
        if played := outcome_of(field):
            if opening := openings.get(match.round):
                turns[match.round].append(Turn(match.pieces - 1, opening, played))
            openings[match.round] = opening_of(field)
            heights.append(field.well.height)
        yield 0.4 * progress
    lost = {index: each for index, each in enumerate(scribe.rounds) if each.winner == 1}
    judged = {index: turns[index] for index in lost} or turns
    found = yield from within(moments.find(judged), 0.4, 1)
    return Study(match.over and not match.finished, field.attack > 0, lost, found, heights)


def debrief(replay: Replay[DropMode], into: Debrief) -> Thinking[int]:
    """Give the verdict on a lost match. Return the piece that a review should open at."""
    found = yield from study(replay)
    pieces = [moment.suspect.turn.number for moment in found.moments]
    if found.is_lost:
        if found.has_attacked:  # any other player first needs the tip on how to
            into.verdict = _verdict(found)
        worst = pieces[0] if pieces else 0
        into.why = Offer("why", gettext("Why did I lose?"), replay, worst, Opens.REVIEW)
    return min(pieces, default=0)


def review(replay: Replay[DropMode], into: Review) -> Thinking[None]:
    into.legend = gettext("Tall marks are your biggest mistakes.")
    found = yield from study(replay)
    into.graph = [min(1, height / RIM) for height in found.heights]
    into.notes |= {moment.suspect.turn.number: _note(moment) for moment in found.moments}
    if not found.moments:
        into.legend = sentences(gettext("The coach marked no move."), _speed(found) or _sent(found))


def _verdict(found: Study) -> str:
    """Blame the worst move, unless it was a small one and the bot was much faster."""
    speed = _speed(found)
    if found.moments and (found.moments[0].suspect.harm >= moments.GREAT_HARM or not speed):
        return _blame(found.moments[0])
    return speed or _sent(found)


def _sent(found: Study) -> str:
    """Compare the garbage sent in the lost rounds, if the bot sent more."""
    ours, theirs = (sum(each.sides[n].sent for each in found.lost_rounds.values()) for n in (0, 1))
    if ours >= theirs:
        return ""
    return ngettext(
        "In the rounds it won, the bot sent {count} row. You sent {yours}.",
        "In the rounds it won, the bot sent {count} rows. You sent {yours}.",
        theirs,
        yours=ours,
    )


def _speed(found: Study) -> str:
    """Compare the paces in the lost rounds, if the bot's was much higher."""
    rounds = found.lost_rounds.values()
    ms = sum(each.length for each in rounds)
    ours, theirs = (
        pieces_a_second(sum(each.sides[n].pieces for each in rounds), ms) for n in (0, 1)
    )
    if theirs <= _MUCH_FASTER * ours or theirs - ours < 0.1:
        return ""
    return gettext(
        "The bot was faster: {its} pieces a second to your {yours}.",
        its=number(theirs, 1),
        yours=number(ours, 1),
    )


def _blame(moment: Moment) -> str:
    which = moment.suspect.round + 1
    match moment.suspect.mistake:
        case Mistake.MISSED_CANCEL:
            return gettext(
                "In round {number}, you missed a chance to cancel garbage.", number=which
            )
        case Mistake.WASTED_T_SPIN:
            return gettext("In round {number}, you missed a T-spin.", number=which)
        case Mistake.COVERED_GARBAGE:
            return gettext("In round {number}, you covered the hole in the garbage.", number=which)
        case Mistake.GAP:
            return gettext("In round {number}, you covered a gap.", number=which)


def _note(moment: Moment) -> Advice:
    suspect, better = moment
    match suspect.mistake:
        case Mistake.MISSED_CANCEL:
            text = ngettext(
                "You let garbage in. The better move cancels {count} row.",
                "You let garbage in. The better move cancels {count} rows.",
                better.cancelled,
            )
        case Mistake.WASTED_T_SPIN:
            text = ngettext(
                "You missed a T-spin. The better move attacks with {count} row.",
                "You missed a T-spin. The better move attacks with {count} rows.",
                better.attack,
            )
        case Mistake.COVERED_GARBAGE:
            text = gettext("You covered the hole in the garbage. The better move keeps it open.")
        case Mistake.GAP:
            text = gettext("You covered a gap. The better move covers none.")
    needs_hold = better.lock.piece.kind != suspect.turn.opening.seen.pieces[0]
    hold = gettext("Use Hold first.") if needs_hold else ""
    sketches = compared(suspect.turn.played.lock.piece, better.lock.piece)
    return Advice(sentences(text, hold), sketches, mark="blunder")
