"""The app asks this coach for BlockDoku's hints, risk, verdicts, solutions, review and par."""

from game.doku.coach import goals, hints, planner, verdicts
from game.doku.coach.risk import HANDS, percent, risk
from game.doku.modes import DokuMode
from game.doku.rules.news import Placement
from game.doku.rules.run import DokuRun
from game.kit.advice import Advice, Sketch
from game.kit.coach import Coach, Debrief, Meter, Offer, Opens, Review, Solver
from game.kit.core.messages import gettext, sentences
from game.kit.core.replay import Cursor, Replay
from game.kit.core.run import Move
from game.kit.core.start import Position, Start
from game.kit.core.thinking import Thinking, within
from game.kit.ui.preferences import HINTS_FOR_SCORE, Preferences


class DokuCoach(Coach[DokuMode, DokuRun], Solver[DokuRun], Meter[DokuRun]):
    def meter(self, run: DokuRun) -> Thinking[str]:
        return percent((yield from risk(run.board)))

    def hint(self, run: DokuRun, preferences: Preferences) -> Thinking[list[Advice]]:
        if run.goal:
            return hints.for_goal(run)
        return hints.for_hand(run, preferences[HINTS_FOR_SCORE])

    def follow(self, hint: Advice, run: DokuRun) -> Advice | None:
        """Keep a hint that points at a piece, unless the player has chosen another piece."""
        return hint if hint.slot and run.chosen in (None, hint.slot) else None

    def debrief(self, replay: Replay[DokuMode], into: Debrief) -> Thinking[None]:
        verdict = verdicts.on_goal if replay.start.position.goal else verdicts.on_hand
        yield from verdict(replay, into)
        label = gettext("Review my moves")
        into.offers.append(Offer("review", label, replay, len(replay.moves), Opens.REVIEW))

    def solve(self, run: DokuRun) -> Thinking[list[Move] | None]:
        return goals.solve(run)

    def puzzle_from(self, replay: Replay[DokuMode]) -> Thinking[Position | None]:
        return verdicts.puzzle_from(replay)

    def par(self, start: Start[DokuMode]) -> Thinking[DokuRun]:
        run = DokuRun(start)
        yield from planner.play(run, "score")
        return run

    def review(self, replay: Replay[DokuMode], into: Review) -> Thinking[None]:
        """Outline each move, and then, where hands are dealt blind, add each board's risk."""
        shows_risk = not (replay.start.mode.placeable_hands or replay.start.position.goal)
        into.legend = (
            gettext("The line shows the chance that the next pieces won’t fit.")
            if shows_risk
            else gettext("An outline shows where the next piece went.")
        )
        cursor = Cursor(DokuRun, replay)
        run = cursor.run
        boards = [run.board]
        while cursor.step():
            placed = run.news.pop()
            assert isinstance(placed, Placement)
            sketch = Sketch(placed.piece.cells)
            text = gettext("The outline shows move {number}.", number=run.pieces)
            into.notes[run.pieces - 1] = Advice(text, (sketch,), placed.piece.slot)
            boards.append(run.board)
            yield 0
        end = gettext("This is the end. Step back to see the moves.")
        into.notes[run.pieces] = Advice(sentences(end, into.legend if shows_risk else ""))
        for pieces, board in enumerate(boards if shows_risk else ()):
            hands = yield from within(risk(board), pieces / len(boards), (pieces + 1) / len(boards))
            if (note := into.notes[pieces]).sketches:  # no pieces come after the end
                chance = gettext(
                    "{percent} chance that the next pieces won’t fit.", percent=percent(hands)
                )
                into.notes[pieces] = note._replace(text=sentences(note.text, chance))
            into.graph.append((hands / HANDS) ** 0.5)  # the root makes a small risk visible
            yield (pieces + 1) / len(boards)
