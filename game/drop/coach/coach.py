"""Block Drop's coach: hints, finesse faults, buried holes, and the bot as an opponent."""

from collections.abc import Iterator

from game.drop.coach import bot, pilot
from game.drop.modes import DropMode
from game.drop.rules import finesse
from game.drop.rules.news import Lock
from game.drop.rules.pieces import Piece
from game.drop.rules.run import DropRun
from game.drop.rules.starting import new_run
from game.drop.rules.timeless import NEXT_COUNT
from game.drop.ui import art
from game.drop.ui.speech import spell
from game.kit.advice import Advice, Sketch
from game.kit.coach import Coach, Debrief, Offer, Opens, Review
from game.kit.core.replay import Cursor, Replay
from game.kit.core.thinking import Thinking, within
from game.kit.ui.preferences import HINTS_FOR_SCORE, Preferences
from game.kit.ui.words import counted


def _locks(replay: Replay[DropMode]) -> Iterator[tuple[float, DropRun, Lock | None]]:
    """Each step of a replay: its progress, the run, and the lock that it brought, if any."""
    cursor = Cursor(new_run, replay)
    run = cursor.run
    while cursor.step():
        locks = [news for news in run.news if isinstance(news, Lock)]
        run.news.clear()
        yield cursor.used / len(replay.moves), run, locks[0] if locks else None


def fault(lock: Lock) -> tuple[str, ...] | None:
    """The fewest presses, if the player took more.

    Under instant gravity a piece cannot travel above the stack, so every place is exempt.
    """
    if lock.instant or not lock.presses:
        return None
    fewest = finesse.fewest(lock.well, lock.piece)
    return fewest if fewest is not None and lock.presses > len(fewest) else None


def _sketch(piece: Piece, colour: str, label: str = "") -> Sketch:
    return Sketch(art.on_screen(piece), colour, label)


class DropCoach(Coach[DropMode, DropRun]):
    def perform(self, run: DropRun, pace: float) -> Thinking[None]:
        return pilot.play(run, "safety", pace)

    def hint(self, run: DropRun, preferences: Preferences) -> Thinking[list[Advice]]:
        well = run.well
        choice = yield from bot.choose(
            well,
            run.piece.kind,
            run.hold,
            run.can_hold,
            run.upcoming,
            "score" if preferences[HINTS_FOR_SCORE] else "safety",
        )
        if not choice:
            return [Advice("There is no room left.")]
        keys = spell(finesse.fewest(well, choice.piece) or ())
        sketches = (_sketch(choice.piece, "accent"),)
        where = Advice("Suggestion: here.", sketches)
        how = Advice(f"From the top: {keys}", sketches)
        if not choice.hold:
            return [where, how]
        return [
            Advice("Suggestion: hold, then here.", sketches, then=where),
            Advice(f"From the top: {{hold}}, {keys}", sketches, then=how),
        ]

    def debrief(self, replay: Replay[DropMode], into: Debrief) -> Thinking[None]:
        faults = pieces = 0
        for progress, _, lock in _locks(replay):
            if lock:
                faults, pieces = faults + (fault(lock) is not None), pieces + 1
            yield progress
        into.findings.append(f"{counted(faults, 'finesse fault')} in {counted(pieces, 'piece')}.")
        into.offers.append(Offer("review", "Review", replay, 0, Opens.REVIEW))

    def review(self, replay: Replay[DropMode], into: Review) -> Thinking[None]:
        into.legend = "Short marks are finesse faults; tall ones buried a hole."
        for progress, run, lock in _locks(replay):
            if lock and (note := (yield from within(_judge(run, lock), progress, progress))):
                into.notes[run.pieces - 1] = note
            yield progress


def _judge(run: DropRun, lock: Lock) -> Thinking[Advice | None]:
    """`run` is just after the lock."""
    played, said = _sketch(lock.piece, "ink", "You"), ""
    if (fewest := fault(lock)) is not None:
        said = f"{counted(lock.presses, 'press', 'presses')} where {len(fewest)} would do: "
        said += f"{spell(fewest)}."
    if bot.holes(run.well) > bot.holes(lock.well):
        upcoming = (run.piece.kind + run.upcoming)[:NEXT_COUNT]
        clean = yield from bot.choose(
            lock.well, lock.piece.kind, None, False, upcoming, "safety", clean=True
        )
        if clean:
            sketches = played, _sketch(clean.piece, "accent", "Bot")
            text = f"This buried a hole; the bot’s suggestion does not. {said}"
            return Advice(text.strip(), sketches, mark="blunder")
    return Advice(said, (played,), mark="slip") if said else None
