"""BlockDoku's coach as the app sees it: hints, risk, verdicts, solutions, review and par."""

from game.doku.coach import goals, hints, planner, verdicts
from game.doku.coach.risk import HANDS, percent, risk
from game.doku.modes import DokuMode
from game.doku.rules.news import Placement
from game.doku.rules.run import DokuRun
from game.kit.advice import Advice, Sketch
from game.kit.coach import Coach, Debrief, Offer, Opens, Review
from game.kit.core.replay import Cursor, Replay
from game.kit.core.run import Move
from game.kit.core.start import Position, Start
from game.kit.core.thinking import Thinking, within
from game.kit.ui.preferences import HINTS_FOR_SCORE, Preferences


class DokuCoach(Coach[DokuMode, DokuRun]):
    def meter(self, run: DokuRun) -> Thinking[str]:
        return percent((yield from risk(run.board)))

    def hint(self, run: DokuRun, preferences: Preferences) -> Thinking[list[Advice]]:
        return (
            hints.for_goal(run) if run.goal else hints.for_hand(run, preferences[HINTS_FOR_SCORE])
        )

    def follow(self, hint: Advice, run: DokuRun) -> Advice | None:
        return hint if hint.slot and run.chosen in (None, hint.slot) else None

    def debrief(self, replay: Replay[DokuMode], into: Debrief) -> Thinking[None]:
        verdict = verdicts.on_goal if replay.start.position.goal else verdicts.on_hand
        yield from verdict(replay, into)
        into.offers.append(Offer("review", "Review", replay, len(replay.moves), Opens.REVIEW))

    def solve(self, run: DokuRun) -> Thinking[list[Move] | None]:
        return goals.solve(run)

    def puzzle_from(self, replay: Replay[DokuMode]) -> Thinking[Position | None]:
        return verdicts.puzzle_from(replay)

    def par(self, start: Start[DokuMode]) -> Thinking[DokuRun]:
        run = DokuRun(start)
        yield from planner.play(run, "score")
        return run

    def review(self, replay: Replay[DokuMode], into: Review) -> Thinking[None]:
        risky = not (replay.start.mode.placeable_hands or replay.start.position.goal)
        into.legend = (
            "The line is the risk that a new hand could not be placed."
            if risky
            else "Each move is outlined before it is made."
        )
        cursor = Cursor(DokuRun, replay)
        run = cursor.run
        seen = [run.board]
        while cursor.step():
            placed = run.news.pop()
            assert isinstance(placed, Placement)
            sketch = Sketch(placed.piece.cells)
            into.notes[run.pieces - 1] = Advice(f"Move {run.pieces}.", (sketch,), placed.piece.slot)
            seen.append(run.board)
            yield 0
        into.notes[run.pieces] = Advice("The end.")
        for pieces, board in enumerate(seen if risky else ()):
            hands = yield from within(risk(board), pieces / len(seen), (pieces + 1) / len(seen))
            note = into.notes[pieces]
            into.notes[pieces] = note._replace(text=f"{note.text} Risk here: {percent(hands)}.")
            into.graph.append((hands / HANDS) ** 0.5)  # the root makes a small risk visible
            yield (pieces + 1) / len(seen)
