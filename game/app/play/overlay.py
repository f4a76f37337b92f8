"""The words that show around a board in play: the goal, advice, first-time hints and countdown."""

from collections.abc import Iterator

from game.app.play.cards import quick_switch
from game.app.play.cards.lessons import Lessons
from game.app.play.cards.quick_switch import QuickSwitch
from game.app.play.commands import Commands
from game.app.play.phases import LIVE, Phase
from game.app.storage.settings import Settings
from game.kit.core.goal import Goal
from game.kit.ui.frame import Frame
from game.kit.ui.geometry import Box
from game.kit.ui.page import Seam, Values
from game.kit.ui.words import task

_PHASES_WITH_SWITCH = (Phase.START, Phase.PAUSED)


class SpareRoomValues(Values):
    spare_room_is_used: bool  # a hint or an offer covers what the game shows there


class StandingValues(Values):
    standing: str
    standing_box: Box


class GoalValues(Values):
    goal: str
    goal_note: str | None
    goal_box: Box


class CountValues(Values):
    count: str
    count_box: Box


class LessonValues(Values):
    lesson: str
    lesson_box: Box


class Overlay:
    def __init__(self, commands: Commands, settings: Settings) -> None:
        self.flow, self.slot, self._commands = commands.flow, commands.flow.slot, commands
        self._lessons = Lessons(self.slot.game, settings, self.flow.device)
        self.switch = QuickSwitch(self.slot.game, settings, self.flow.device)
        self._lesson: LessonValues | None = None

    @staticmethod
    def seams() -> Iterator[Seam]:
        yield Seam(LIVE, values=(CountValues, StandingValues, GoalValues))
        yield Seam([*LIVE, Phase.PAUSED, Phase.STUCK], values=(LessonValues,))
        yield Seam(LIVE, values=(quick_switch.OfferValues, SpareRoomValues))
        yield Seam(_PHASES_WITH_SWITCH, values=(quick_switch.SwitchValues,))

    def update(self) -> None:
        is_playing = self.flow.phase is Phase.PLAYING
        self._lesson = self._next_lesson(is_playing)
        if is_playing:
            self.switch.update(self.flow.session.run.pieces, is_teaching=bool(self._lesson))

    def draw(self, frame: Frame) -> tuple[Box | None, ...]:
        """Draw the words, and return the boxes that they take."""
        flow = self.flow
        if (until := self._commands.hold_reminder_until) is not None:
            frame.wake_at(until)
        if flow.phase in _PHASES_WITH_SWITCH and (switch := self.switch.values()):
            frame.show(switch)
        if self._lesson:
            frame.show(self._lesson)
        if not flow.live:
            return ()
        words_box = self._draw_live(frame)
        is_used = words_box is not None and words_box == flow.session.view.spare_room()
        frame.show(SpareRoomValues(spare_room_is_used=is_used))
        return words_box, self._draw_goal(frame, words_box)

    def _draw_live(self, frame: Frame) -> Box | None:
        """Draw what shows during play, and return the box of any hint or offer."""
        flow, view = self.flow, self.flow.session.view
        if note := " · ".join(self._notes()):
            frame.show(StandingValues(standing=note, standing_box=view.layout.board))
        if flow.phase is Phase.COUNTDOWN:
            frame.show(CountValues(count=str(flow.count), count_box=view.layout.board))
            frame.animate()
            return None
        if self._lesson:
            return self._lesson["lesson_box"]
        if self.switch.is_offering:
            frame.show(quick_switch.OfferValues(quick_offer_box=view.spare_room()))
            return view.spare_room()
        return None

    def _notes(self) -> list[str]:
        return self.flow.session.notes

    def _draw_goal(self, frame: Frame, words_box: Box | None) -> Box | None:
        """Draw the goal unless a hint is in its way, and return its box if it was drawn."""
        view, goal = self.flow.session.view, self.flow.session.run.goal
        if not goal or not (box := view.goal_box()) or (words_box and words_box.meets(box)):
            return None
        words, note = self._goal_words(goal)
        frame.show(GoalValues(goal=words, goal_note=note or None, goal_box=box))
        return box

    def _goal_words(self, goal: Goal) -> tuple[str, str]:
        """Return the goal's text, and the note that goes under it."""
        return task(goal, self.slot.game.goals), self.flow.session.view.goal_progress()

    def _next_lesson(self, is_playing: bool) -> LessonValues | None:
        """Choose the words over the board: a restart reminder, advice, or a first-time hint."""
        view = self.flow.session.view
        advice = view.advice or view.mode_advice()
        words = None
        if self._commands.hold_reminder_until is not None:
            words = "Keep holding to restart."
        elif is_playing:
            words = (advice and advice.text) or self._first_time_hint()
        if words:
            words = self.flow.device.fill_in_keys(self.slot.game, words)
            return LessonValues(lesson=words, lesson_box=view.hint_box())
        return None

    def _first_time_hint(self) -> str | None:
        return self._lessons.current(self.flow.session)
