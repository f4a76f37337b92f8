"""The final card: how a run went, and the ways on from it."""

from game.app.play.cards import levels, splits
from game.app.play.session import Session
from game.app.replays.ending import Ending
from game.app.storage import results
from game.kit.ui.events import Button
from game.kit.ui.feedback import Feedback
from game.kit.ui.frame import Frame
from game.kit.ui.page import Values
from game.kit.ui.words import Figure


class FinalValues(Values):
    badge: str | None
    play_again: str
    has_again: bool
    next_level: str | None  # its address, after a win
    summary: list[Figure]


class FinalCard:
    def __init__(
        self,
        feedback: Feedback,
        session: Session,
        ending: Ending,
        new_best: bool,
        waits: bool,
        is_first_win: bool = False,
    ) -> None:
        """`waits` says that a ranked run of the mode is under way."""
        self._feedback, self._session, self.ending = feedback, session, ending
        self._new_best = new_best
        self.headline = self._headline()
        record, play_again = ending.record, "Play again"
        if session.can_repeat:
            play_again = "Resume your run" if waits else session.next_run
        best = results.describe(session.run.mode, record.result)
        self._badge = "New best" if record.result == record.outcome else f"New best: {best}"
        slot, next_level = session.slot, None
        if slot.mode.duel and session.run.finished:
            is_level = bool(slot.mode.variant_label)
            self._badge = "Level beaten" if is_first_win and is_level else f"Fastest win: {best}"
            next_level = levels.above(slot, [slot.mode]) if is_level else None
        self._page = FinalValues(
            badge=self._badge if new_best else None,
            play_again=play_again,
            has_again=session.can_repeat,
            next_level=f"#{slot.game.name}/{next_level.name}" if next_level else None,
            summary=session.view.summary(),
        )
        self._splits = splits.table(session.run, session.pace, new_best)

    def think(self) -> None:
        self.ending.think()

    def announce(self) -> None:
        run, new_best = self._session.run, self._new_best
        told = ", ".join([self.ending.result, *self.ending.notes])
        self._feedback.sound("win" if run.finished or new_best else "lose")
        self._feedback.buzz(90)
        self._feedback.say(f"Run over. {self.headline}. {told}.{f' {self._badge}.' * new_best}")

    def draw(self, frame: Frame) -> None:
        frame.show(self._page)
        frame.show(self._splits)
        self.ending.draw(frame)

    def click(self, button: Button) -> None:
        self.ending.click(button, self._session.view.highlight())

    def _headline(self) -> str:
        run, rival = self._session.run, self._session.save.rival
        if rival and rival.result is not None:
            ours = results.result_of(run)
            verb = "beat" if results.beats(run.mode, ours, rival.result) else "did not beat"
            theirs = results.describe(run.mode, rival.result)
            return f"You {'matched' if ours == rival.result else verb} {theirs}"
        if run.mode.duel:
            return "You beat the bot" if run.finished else "The bot wins"
        if run.finished:
            return "Goal met" if run.goal else "Finished"
        return self._session.defeat if run.over else "Run ended"
