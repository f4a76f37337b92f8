"""The words around a board in play: the goal, tips and advice, the countdown and the footer.

Each takes one of the view's rooms, so that it covers no block, piece or control, and no other
words. A notice or a job's progress bar has one fixed room, and hides any words that are there.
"""

import math
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain
from typing import NamedTuple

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
    messages_box: Box | None  # for notices and jobs; out of play they take a strip of the screen
    messages_have_room: bool
    messages_are_cut: bool


class StreakRow(Values):
    label: str


class FooterValues(Values):
    standing: str | None  # notes on the run, such as "with help" or a puzzle's title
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
    """Any words that help for a while: a tip, a hint, a reminder or why a move was refused."""

    lesson: str
    lesson_box: Box
    lesson_is_tight: bool


class _Placed(NamedTuple):
    """Where some words went. They stay there for as long as they can, so they can be read."""

    words: object  # with the layout that they were placed in
    room: Room | None
    is_tight: bool = False


_NOWHERE = _Placed(None, None)


class Overlay:
    def __init__(self, commands: Commands, settings: Settings) -> None:
        self.flow, self.slot, self._commands = commands.flow, commands.flow.slot, commands
        self._lessons = Lessons(self.slot.game, settings, self.flow.device)
        self.settings = settings
        self.switch = QuickSwitch(self.slot.game, settings, self.flow.device)
        self._shown: list[Values] = []
        self._taken: list[Room] = []
        self._goal = self._lesson = _NOWHERE
        self._filled_in: dict[str, str] = {}
        self._filled_in_for: object = None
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
        # The offer lies on the board, so it waits while a hint is drawn there.
        self.switch.update(view.run, flow.phase is Phase.PLAYING and not view.advice)
        if view.is_counting_down:
            self._taken.append(Room(box := view.countdown_box()))
            self._shown.append(CountValues(count=str(flow.count), count_box=box))
        if self.switch.is_offering:
            self._taken.append(Room(view.layout.board))
            self._shown.append(quick_switch.OfferValues(quick_offer_box=view.layout.board))
        goal = self._place_goal() if flow.live else None
        lesson = self._place_lesson(self._goal.room if goal else None)
        messages = self._place_messages() if flow.live else None
        # Where two had to take the same place, the one that is gone sooner has it.
        for values, room in (lesson, self._lesson.room), (goal, self._goal.room):
            if values and room and self._is_free(room):
                self._taken.append(room)
                self._shown.append(values)
        if flow.live:
            if self._taken or messages:
                self._shown.append(self._room_values(messages))
            self._place_footer()
        view.words_at = [room.box for room in self._taken]

    def draw(self, frame: Frame) -> Iterable[Box]:
        """Draw the words, and return the box of the readouts if they have replaced them."""
        if (until := self._commands.hold_reminder_until) is not None:
            frame.wake_at(until)
        view = self.flow.session.view
        has_switch = self.flow.phase in _PHASES_WITH_SWITCH
        if has_switch and (switch := self.switch.values(view.controls_note())):
            frame.show(switch)
        if self.flow.phase is Phase.COUNTDOWN:
            frame.animate()
        for values in self._shown:
            frame.show(values)
        if any(room.hides == "readouts" for room in self._taken):
            return [view.layout.stats]
        return ()

    def _with_keys(self, text: str) -> str:
        """Fill in the player's keys, which are looked up again only if they may have changed."""
        device, store = self.flow.device, self.flow.storage.records.store
        if self._filled_in_for != (key := (device.in_use, store.revision)):
            self._filled_in, self._filled_in_for = {}, key
        if text not in self._filled_in:
            self._filled_in[text] = device.fill_in_keys(self.slot.game, text)
        return self._filled_in[text]

    def _is_free(self, room: Room) -> bool:
        return not any(room.box.meets(taken.box) for taken in self._taken)

    def _height(self, texts: Iterable[str], width: float, is_tight: bool = False) -> float:
        viewport = self.flow.device.viewport
        return sum(height_of(text, viewport, width, is_tight) for text in texts if text)

    def _fits(self, texts: Iterable[str], box: Box, is_tight: bool = False) -> bool:
        return self._height(texts, box.width, is_tight) <= box.height

    def _place(
        self,
        last: _Placed,
        texts: tuple[str, ...],
        offer: Callable[[HeightAt], Iterable[Room]],
        *,
        must_show: bool,
        may_move: bool = True,
    ) -> _Placed:
        """Keep words where they were, or else give them the first room that will do.

        Words that had to make way for the piece go where it cannot follow, so they move only once.
        With no room, those that `must_show` replace the readouts.
        """
        view, height_at = self.flow.session.view, partial(self._height, texts)
        words, room = (texts, view, view.layout), last.room
        if is_moving := last.words == words:
            boxes = (offered.box for offered in offer(height_at))
            if room and self._is_free(room) and (room.hides == "readouts" or room.box in boxes):
                return last
            if not may_move:
                return _Placed(words, None)
        for room in offer(height_at):
            is_safe = not (is_moving and room.is_at_risk)
            if is_safe and self._is_free(room) and self._fits(texts, room.box, is_tight=True):
                break
        else:
            room = Room(view.layout.stats, "readouts") if must_show else None
        return _Placed(words, room, bool(room and not self._fits(texts, room.box)))

    def _place_goal(self) -> GoalValues | None:
        view = self.flow.session.view
        if not view.run.goal:
            return None
        words, note = texts = self._goal_words(view.run.goal)
        self._goal = self._place(self._goal, texts, view.goal_rooms, must_show=True)
        _, room, is_tight = self._goal
        return room and GoalValues(
            goal=words, goal_note=note or None, goal_box=room.box, goal_is_tight=is_tight
        )

    def _goal_words(self, goal: Goal) -> tuple[str, str]:
        """Return the goal's text, and the note that goes under it."""
        return task(goal, self.slot.game.goals), self.flow.session.view.goal_progress()

    def _place_lesson(self, goal_room: Room | None) -> LessonValues | None:
        """Show one of these: a restart reminder, why a move was refused, advice, or a tip.

        A tip waits until there is room, and in a race it leaves all the readouts in view. Beside a
        goal it goes rather than moves, so that the two never swap places.
        """
        flow, view = self.flow, self.flow.session.view
        urgent = tip = None
        if self._commands.hold_reminder_until is not None:
            urgent = gettext("Keep pressing to restart.")
        elif flow.takes_moves:
            advice = view.advice or view.mode_advice()
            urgent, tip = view.remark or (advice and advice.text), self._tip()
        if self.switch.is_offering:  # one thing at a time
            tip = None
        view.is_teaching = bool(tip)
        if not (words := urgent or tip):
            self._lesson = _NOWHERE
            return None

        def offer(height_at: HeightAt) -> Iterator[Room]:
            rooms = view.rooms(height_at)
            if urgent or not view.run.mode.race:
                rooms = chain(rooms, [view.small_readouts(flow.device.viewport)])
            return (room for room in rooms if not (goal_room and room.box.meets(goal_room.box)))

        words, may_move = self._with_keys(words), bool(urgent or not goal_room)
        _, room, is_tight = self._lesson = self._place(
            self._lesson, (words,), offer, must_show=bool(urgent), may_move=may_move
        )
        return room and LessonValues(lesson=words, lesson_box=room.box, lesson_is_tight=is_tight)

    def _place_messages(self) -> Box | None:
        """Most jobs end before their progress bar shows, so nothing makes way for one at first."""
        flow = self.flow
        has_job, has_notice = flow.jobs.label, flow.notices.texts_at(flow.clock.now)
        self._job_began = min(self._job_began, flow.now) if has_job else math.inf
        if not (has_job or has_notice):
            return None
        room = flow.session.view.message_room(flow.device.viewport)
        if has_notice or flow.now - self._job_began >= _JOB_DELAY_MS:
            self._taken.append(room)
        return room.box

    def _room_values(self, messages_box: Box | None) -> RoomValues:
        hidden = {room.hides for room in self._taken}
        texts = self.flow.notices.texts_at(self.flow.clock.now)
        is_cut = messages_box and (len(texts) > 1 or not self._fits(texts, messages_box))
        return RoomValues(
            hides_title="title" in hidden,
            hides_small_readouts="small readouts" in hidden,
            messages_box=messages_box,
            messages_have_room=bool(messages_box),
            messages_are_cut=bool(is_cut),
        )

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
