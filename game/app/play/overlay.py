"""The words around a board in play: the goal, tips and advice, the countdown and the footer.

Each takes one of the view's rooms, so that it covers no block, piece or control, and no other
words. A notice or a job's progress bar takes a room too.
"""

import math
from collections.abc import Iterable, Iterator
from functools import partial

from game.app.play.cards import quick_switch
from game.app.play.cards.lessons import Lessons
from game.app.play.cards.quick_switch import QuickSwitch
from game.app.play.commands import Commands
from game.app.play.phases import LIVE, Phase
from game.app.storage.settings import Settings
from game.kit.core.goal import Goal
from game.kit.core.messages import gettext, side_by_side
from game.kit.ui.frame import Frame
from game.kit.ui.geometry import Box
from game.kit.ui.page import Seam, Values
from game.kit.ui.rooms import HeightAt, Room, height_of
from game.kit.ui.words import task

_PHASES_WITH_SWITCH = (Phase.START, Phase.PAUSED)
_JOB_DELAY_MS = 300  # as in web/styles/messages.css


class RoomValues(Values):
    hides_title: bool
    hides_small_readouts: bool
    messages_box: Box | None  # for notices and jobs; without it they take a strip of the screen
    messages_have_room: bool


class StreakRow(Values):
    label: str


class FooterValues(Values):
    standing: str | None
    streaks: list[StreakRow]
    footer_box: Box


class GoalValues(Values):
    goal: str
    goal_note: str | None
    goal_box: Box
    goal_is_tight: bool


class CountValues(Values):
    count: str
    count_box: Box


class LessonValues(Values):
    lesson: str
    lesson_box: Box
    lesson_is_tight: bool


class Overlay:
    def __init__(self, commands: Commands, settings: Settings) -> None:
        self.flow, self.slot, self._commands = commands.flow, commands.flow.slot, commands
        self._lessons = Lessons(self.slot.game, settings, self.flow.device)
        self.switch = QuickSwitch(self.slot.game, settings, self.flow.device)
        self._shown: list[Values] = []
        self._taken: list[Room] = []
        self._notices_have_strip = False
        self._job_began = math.inf

    @staticmethod
    def seams() -> Iterator[Seam]:
        yield Seam(LIVE, values=(CountValues, FooterValues, GoalValues, RoomValues))
        yield Seam([*LIVE, Phase.PAUSED, Phase.STUCK], values=(LessonValues,))
        yield Seam(LIVE, values=(quick_switch.OfferValues,))
        yield Seam(_PHASES_WITH_SWITCH, values=(quick_switch.SwitchValues,))

    def update(self) -> None:
        """Share out the rooms, to the most important words first."""
        flow, view = self.flow, self.flow.session.view
        self._shown, self._taken = [], []
        view.is_counting_down = flow.phase is Phase.COUNTDOWN
        self.switch.update(view.run, flow.phase is Phase.PLAYING)
        if view.is_counting_down:
            self._taken.append(Room(box := view.countdown_box()))
            self._shown.append(CountValues(count=str(flow.count), count_box=box))
        if self.switch.is_offering:
            self._taken.append(Room(view.layout.board))
            self._shown.append(quick_switch.OfferValues(quick_offer_box=view.layout.board))
        goal = self._place_goal() if flow.live else None
        notice_box = self._place_notice() if flow.live else None
        self._place_lesson()
        if flow.live:
            messages_box = self._place_job() or notice_box
            if self._taken or messages_box:
                self._shown.append(self._room_values(messages_box))
            self._place_footer()
        view.words_at = [room.box for room in self._taken]
        if goal and view.words_at.count(goal["goal_box"]) == 1:  # no advice has taken its place
            self._shown.append(goal)

    def draw(self, frame: Frame) -> Iterable[Box]:
        """Draw the words, and return the boxes that they take."""
        if (until := self._commands.hold_reminder_until) is not None:
            frame.wake_at(until)
        if self.flow.phase in _PHASES_WITH_SWITCH and (switch := self.switch.values()):
            frame.show(switch)
        if self.flow.phase is Phase.COUNTDOWN:
            frame.animate()
        for values in self._shown:
            frame.show(values)
        return self.flow.session.view.words_at

    def _height_at(self, text: str) -> HeightAt:
        return partial(height_of, text, self.flow.device.viewport)

    def _first_free(self, rooms: Iterable[Room], height_at: HeightAt) -> Room | None:
        for room in rooms:
            is_free = not any(room.box.meets(taken.box) for taken in self._taken)
            if is_free and height_at(room.box.width) <= room.box.height:
                return room
        return None

    def _room_for(self, height_at: HeightAt) -> Room | None:
        view = self.flow.session.view
        rooms = *view.rooms(height_at, self.flow.device.viewport), Room(view.layout.stats)
        return self._first_free(rooms, height_at)

    def _place_goal(self) -> GoalValues | None:
        view = self.flow.session.view
        if not view.run.goal:
            return None
        words, note = self._goal_words(view.run.goal)

        def height_at(width: float) -> float:
            return sum(self._height_at(text)(width) for text in (words, note) if text)

        room = self._first_free(view.goal_rooms(height_at), height_at) or Room(view.layout.stats)
        self._taken.append(room)
        is_tight = height_at(room.box.width) > room.box.height
        return GoalValues(
            goal=words, goal_note=note or None, goal_box=room.box, goal_is_tight=is_tight
        )

    def _goal_words(self, goal: Goal) -> tuple[str, str]:
        """Return the goal's text, and the note that goes under it."""
        return task(goal, self.slot.game.goals), self.flow.session.view.goal_progress()

    def _beside_a_button(self, text: str) -> HeightAt:
        button, height_at = 2.75 * self.flow.device.viewport.rem, self._height_at(text)
        return lambda width: max(button, height_at(width - 0.7 * button))

    def _place_notice(self) -> Box | None:
        """Give a single notice a room if one will do, so that the board need not move.

        Once notices have taken the strip, they keep it, or the board would move to and fro.
        """
        texts, room = self.flow.notices.texts, None
        if len(texts) == 1 and not self._notices_have_strip:
            room = self._room_for(self._beside_a_button(texts[0]))
        self._notices_have_strip = bool(texts) and not room
        if room:
            self._taken.append(room)
        return room.box if room else None

    def _place_job(self) -> Box | None:
        """Most jobs end before their progress bar shows, so nothing makes way for one at first."""
        flow, label = self.flow, self.flow.jobs.label
        if not label or flow.notices.texts:
            self._job_began = math.inf
            return None
        self._job_began = min(self._job_began, flow.now)
        room = self._room_for(self._beside_a_button(label)) or Room(flow.session.view.layout.stats)
        if flow.now - self._job_began >= _JOB_DELAY_MS:
            self._taken.append(room)
        return room.box

    def _room_values(self, messages_box: Box | None) -> RoomValues:
        hidden = {room.hides for room in self._taken}
        return RoomValues(
            hides_title="title" in hidden,
            hides_small_readouts="small readouts" in hidden,
            messages_box=messages_box,
            messages_have_room=bool(messages_box),
        )

    def _place_lesson(self) -> None:
        """Show one of these: a restart reminder, why a move was refused, advice, or a tip.

        A tip waits until there is room. The others take the readouts' place if they must.
        """
        flow, view = self.flow, self.flow.session.view
        urgent = tip = None
        if self._commands.hold_reminder_until is not None:
            urgent = gettext("Keep holding to restart.")
        elif flow.takes_moves:
            advice = view.advice or view.mode_advice()
            urgent, tip = view.remark or (advice and advice.text), self._tip()
        view.is_teaching = bool(tip)
        if not (words := urgent or tip):
            return
        words = flow.device.fill_in_keys(self.slot.game, words)
        height_at = self._height_at(words)
        if (room := self._room_for(height_at)) or urgent:
            box = room.box if room else view.layout.stats
            self._taken.append(room or Room(box))
            is_tight = height_at(box.width) > box.height
            self._shown.append(LessonValues(lesson=words, lesson_box=box, lesson_is_tight=is_tight))

    def _tip(self) -> str | None:
        return self._lessons.current(self.flow.session)

    def _place_footer(self) -> None:
        view = self.flow.session.view
        notes, streaks = self._notes(), view.streaks()
        if notes or streaks:
            footer = FooterValues(
                standing=side_by_side(*notes) or None,
                streaks=[StreakRow(label=label) for label in streaks],
                footer_box=view.footer_box(),
            )
            self._shown.append(footer)

    def _notes(self) -> list[str]:
        return self.flow.session.notes
