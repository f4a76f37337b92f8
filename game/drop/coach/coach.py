"""Block Drop's coach: hints, finesse faults, buried holes, and the bot as an opponent."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.drop.coach import bitboard, bot, guidance, hints, pilot, reach, solution
from game.drop.coach.tree import Problem, Step
from game.drop.modes import DropMode
from game.drop.rules import finesse
from game.drop.rules.news import Drilled, Fault, Lock, Steered
from game.drop.rules.pieces import Piece
from game.drop.rules.run import DropRun
from game.drop.rules.well import Well
from game.drop.ruleset import NEXT_COUNT
from game.drop.run_types import new_run
from game.drop.ui import art
from game.drop.ui.speech import spell
from game.kit.advice import Advice, Sketch
from game.kit.coach import (
    Coach,
    Debrief,
    Diagnosis,
    Offer,
    Opens,
    Performer,
    Played,
    Review,
    Solver,
)
from game.kit.core.replay import Cursor, Replay
from game.kit.core.run import Move
from game.kit.core.thinking import Thinking, within
from game.kit.ui.preferences import Preferences
from game.kit.ui.words import counted


class _Settled(NamedTuple):
    """One piece of a replay."""

    lock: Lock
    run: DropRun  # just after the lock
    held_at: int | None  # the moves used just after its Hold
    drilled: Drilled | None


class _Miss(NamedTuple):
    number: int  # pieces settled before it
    played: Piece
    better: Step


def _pieces(replay: Replay[DropMode]) -> Iterator[tuple[float, _Settled | None]]:
    """Each step of a replay: its progress, and the piece that it settled, if any."""
    cursor = Cursor(new_run, replay)
    run, held_at = cursor.run, None
    while cursor.step():
        settled = None
        while run.news:
            news = run.news.popleft()
            if news is Steered.HELD:
                held_at = cursor.used
            elif isinstance(news, Lock):
                settled, held_at = _Settled(news, run, held_at, None), None
            elif isinstance(news, Drilled) and settled:
                settled = settled._replace(drilled=news)
        yield cursor.used / len(replay.moves), settled


def _worded(fault: Fault) -> str:
    spent = counted(
        fault.spent, *("turn", "turns") if fault.counts_rotations else ("press", "presses")
    )
    return f"{spent} where {fault.needed} would do: {spell(fault.route)}."


def _sketch(piece: Piece, colour: str, label: str = "") -> Sketch:
    return Sketch(art.on_screen(piece), colour, label)


class DropCoach(Coach[DropMode, DropRun], Solver[DropRun], Performer[DropRun]):
    suggests_in_review = True

    def perform(self, run: DropRun, pace: float) -> Thinking[None]:
        return pilot.play(run, "safety", pace)

    def solve(self, run: DropRun) -> Thinking[list[Move] | None]:
        return solution.moves(run)

    def hint(self, run: DropRun, preferences: Preferences) -> Thinking[list[Advice]]:
        if run.goal:
            return [] if run.over else (yield from guidance.hint(Problem.of(run)))
        return (yield from hints.hint(run, preferences))

    def debrief(self, replay: Replay[DropMode], into: Debrief) -> Thinking[None]:
        if not replay.start.position.goal:
            yield from _count_faults(replay, into)
        elif miss := (yield from _miss(replay)):
            into.findings.append(f"The goal could be met until piece {miss.number + 1}.")
        into.offers.append(Offer("review", "Review", replay, 0, Opens.REVIEW))

    def habits(self, recent: Sequence[Played[DropMode]]) -> Thinking[Diagnosis[DropMode]]:
        from game.drop.coach.habits import diagnose

        return diagnose(recent)

    def review(self, replay: Replay[DropMode], into: Review) -> Thinking[None]:
        if replay.start.position.goal:
            return (yield from _review_goal(replay, into))
        into.legend = (
            "Short marks are finesse faults; tall ones missed the target."
            if replay.start.mode.drills
            else "Short marks are finesse faults; tall ones buried a hole."
        )
        for progress, it in _pieces(replay):
            if it:
                number = it.run.pieces - 1
                if it.held_at is not None:
                    into.shown_at[number] = it.held_at
                if it.drilled:
                    note = _judge_drill(it.lock, it.drilled)
                else:
                    note = yield from within(_judge(it.run, it.lock), progress, progress)
                if note:
                    into.notes[number] = note
            yield progress


def _count_faults(replay: Replay[DropMode], into: Debrief) -> Thinking[None]:
    faults = pieces = 0
    for progress, it in _pieces(replay):
        if it:
            faults += it.drilled.missed if it.drilled else bool(finesse.fault_of(it.lock))
            pieces += 1
        yield progress
    noun = "fault" if replay.start.mode.drills else "finesse fault"
    into.findings.append(f"{counted(faults, noun)} in {counted(pieces, 'piece')}.")


def _miss(replay: Replay[DropMode]) -> Thinking[_Miss | None]:
    """The piece that put the goal out of reach, if the solver can tell of one."""
    run = new_run(replay.start)
    moments, locks = [] if run.over else [Problem.of(run)], []
    for _, it in _pieces(replay):
        if it:
            run = it.run
            locks.append(it.lock)
            moments += [] if run.over else [Problem.of(run)]
        yield 0
    chance = None if run.finished else (yield from guidance.last_chance(moments))
    if not chance or chance[0] == len(locks):
        return None
    return _Miss(chance[0], locks[chance[0]].piece, chance[1])


def _review_goal(replay: Replay[DropMode], into: Review) -> Thinking[None]:
    """An overhang or a long way round may be just what a goal needs, so neither is marked."""
    into.legend = "A tall mark is a piece that put the goal out of reach."
    for progress, it in _pieces(replay):
        if it and it.held_at is not None:
            into.shown_at[it.run.pieces - 1] = it.held_at
        yield progress
    if miss := (yield from _miss(replay)):
        sketches = _sketch(miss.played, "ink", "You"), guidance.sketch(miss.better, "Solver")
        other = "" if miss.better.kind == miss.played.kind else ", with the other piece"
        text = f"This put the goal out of reach. The solver’s place keeps it{other}."
        into.notes[miss.number] = Advice(text, sketches, mark="blunder")


def _judge_drill(lock: Lock, drilled: Drilled) -> Advice | None:
    """The Trainer's own verdict, so that the review agrees with its count."""
    if not drilled.missed:
        return None
    target = _sketch(drilled.target, "accent", "Target")
    if drilled.fault:
        return Advice(_worded(drilled.fault), (target,), mark="slip")
    text = f"This missed the target, which takes: {spell(drilled.route)}."
    return Advice(text, (_sketch(lock.piece, "ink", "You"), target), mark="blunder")


def _judge(run: DropRun, lock: Lock) -> Thinking[Advice | None]:
    """`run` is just after the lock."""
    played, fault = _sketch(lock.piece, "ink", "You"), finesse.fault_of(lock)
    said = _worded(fault) if fault else ""
    if bot.buries(lock.well, lock.piece) and not (run.rules.spins and _sets_up_a_spin(lock)):
        upcoming = (run.playfield.piece.kind + run.playfield.upcoming)[:NEXT_COUNT]
        clean = yield from bot.choose(
            lock.well,
            lock.piece.kind,
            None,
            False,
            upcoming,
            "safety",
            clean=True,
            sinking=lock.instant_gravity,
            tucks=True,
        )
        if clean:
            sketches = played, _sketch(clean.piece, "accent", "Bot")
            how = "suggestion"
            if hints.is_spin(lock.well, clean.piece):
                how = "spin"
            elif not lock.instant_gravity and finesse.fewest(lock.well, clean.piece) is None:
                how = "tuck"
            text = f"This buried a hole; the bot’s {how} does not. {said}"
            return Advice(text.strip(), sketches, mark="blunder")
    return Advice(said, (played,), mark="slip") if said else None


def _sets_up_a_spin(lock: Lock) -> bool:
    """Its roof lets a T clear with a full spin, where none could before."""

    def has_slot(well: Well) -> bool:
        stack = bitboard.of_well(well)
        spins = (cells for cells, spin in reach.places(stack, "T").items() if spin == "full")
        return any(bitboard.cleared(stack | cells)[1] for cells in spins)

    return has_slot(lock.well.settle(lock.piece)[0]) and not has_slot(lock.well)
