"""The editor's screen. Its address follows the position, so a reload or Back returns to it."""

from collections.abc import Iterator
from enum import StrEnum, auto

from game.app.catalogue import GAMES
from game.app.days import Clock
from game.app.input.device import Device
from game.app.jobs import Jobs
from game.app.notices import Notices
from game.app.positions.editor import easel, form, pasting
from game.app.positions.editor.draft import LONGEST_QUEUE, Draft
from game.app.positions.editor.easel import Easel
from game.app.positions.editor.form import Form
from game.app.positions.editor.pasting import Pasting
from game.app.positions.editor.verdict import Verdict
from game.app.replays.sharing import Sharing
from game.app.replays.starter import Starter
from game.app.screen import Screen
from game.app.storage import links
from game.kit.controls import UNDO_SHORTCUTS
from game.kit.core.start import NO_POSITION, Mode, Position, Start
from game.kit.core.validation import Json
from game.kit.ui import blocks, sheet
from game.kit.ui.events import Blur, Button, Entry, Event, Focus, Key, Pointer, Resize
from game.kit.ui.feedback import Feedback
from game.kit.ui.frame import Frame, Layers
from game.kit.ui.geometry import Box
from game.kit.ui.page import Seam, Values
from game.kit.ui.preferences import PATTERNS, Preferences
from game.kit.ui.words import Tone, task

# The board has every key. A text field keeps all but the shortcuts, and any other control keeps
# the arrows, Space and Enter.
_BOARD, _TEXT_FIELD = "board", "text"
_EDITORS_KEPT = 8
_ADDRESS_MS = 400  # between changes of the address, since Safari refuses too many


class Do(StrEnum):
    PLAY = auto()
    UNDO = auto()
    REDO = auto()
    MIRROR = auto()
    CLEAR = auto()
    SHARE = auto()
    ADD_PIECE = auto()
    REMOVE_PIECE = auto()
    COPY = auto()
    EARLIER_PAGE = auto()
    LATER_PAGE = auto()


_SHORTCUTS = UNDO_SHORTCUTS | {"Command+Enter": Do.PLAY}


class EditorValues(Values):
    editor_title: str
    easel_box: Box
    sheet_box: Box
    verdict: str
    verdict_tone: Tone | None
    cannot_play: bool
    cannot_undo: bool
    cannot_redo: bool


class Editor(Screen):
    name = "editor"

    def __init__(
        self,
        start: Start[Mode],
        preferences: Preferences,
        clock: Clock,
        device: Device,
        feedback: Feedback,
        jobs: Jobs,
        notices: Notices,
        sharing: Sharing,
        starter: Starter,
        left_editors: "list[Editor]",
    ) -> None:
        """It joins `left_editors` when the player leaves it, so that Back can return to it."""
        self._game, self._opened = GAMES[start.game], start
        self._preferences, self._clock, self._device = preferences, clock, device
        self._feedback, self._notices, self._sharing = feedback, notices, sharing
        self._starter, self._left_editors = starter, left_editors
        self._draft = Draft(self._game.workbench(), start.position)
        self._easel, self._form = Easel(self._draft, feedback), Form(self._draft, self._game.goals)
        self._verdict = Verdict(self._game, jobs)
        self._pasting = Pasting(self._game, self._draft, jobs)
        self._judged: Position | None = None
        self._address: str | None = None  # None while the one that it was opened at holds
        self._addressed, self._address_due = self._draft.committed, clock.now
        self._zone = ""  # where the focus is
        self._wants_to_play = False

    @classmethod
    def seams(cls) -> Iterator[Seam]:
        values = EditorValues, form.FormValues, pasting.PastingValues
        entries = *form.Name, pasting.TEXT, pasting.PAGE
        zones = _BOARD, _TEXT_FIELD
        yield Seam([cls.name], values=values, actions=[*Do], entries=entries, zones=zones)

    def is_at(self, start: Start[Mode]) -> bool:
        """Whether editing has led to that start, so that undo can go on from there."""
        return self._address is not None and self._address == links.of_position(start)

    def enter(self) -> None:
        self._arrange()
        self._judged = None  # leaving the screen stops the solver
        if len(self._opened.position.queue) > LONGEST_QUEUE and not self._address:
            self._notices.tell(f"The editor takes the first {LONGEST_QUEUE} pieces of this queue.")

    def leave(self) -> None:
        self._easel.release()
        self._form.stop_typing()
        others = [editor for editor in self._left_editors if editor is not self]
        self._left_editors[:] = [self, *others][:_EDITORS_KEPT]

    @property
    def lasting_address(self) -> str | None:
        return self._address

    @property
    def _start(self) -> Start[Mode]:
        """With a goal the seed deals nothing, and would only make the link longer."""
        position = self._draft.committed
        return self._opened._replace(
            seed=0 if position.goal else self._opened.seed, position=position
        )

    def _arrange(self) -> None:
        beside, self._sheet = sheet.split(self._device.viewport, 21, 29)
        self._easel.arrange(beside)

    def handle(self, event: Event) -> None:
        match event:
            case Pointer(secondary=False):
                self._easel.point(event)
            case Key():
                self._press(event)
            case Button():
                self._do(event.action, event.value)
            case Entry(name=pasting.TEXT | pasting.PAGE) if self._game.notation_name:
                self._pasting.enter(event)
            case Entry() if event.name in tuple(form.Name):
                self._form.enter(event)
            case Focus(zone=zone):
                self._zone = zone
            case Resize():
                self._arrange()
            case Blur():
                self._easel.release()
        self._follow_with_address()

    def _press(self, key: Key) -> None:
        if not key.down:
            self._easel.press(key)
        elif key.shortcut in _SHORTCUTS:
            self._do(_SHORTCUTS[key.shortcut])
        elif key.ctrl or key.system or (key.on_control and self._zone == _TEXT_FIELD):
            return
        elif key.code in (*easel.ARROWS, *easel.BRUSH_KEYS):
            if not key.on_control:
                self._easel.press(key)
        elif key.code == "Backspace":
            self._do(Do.REMOVE_PIECE, str(len(self._draft.position.queue) - 1))
        elif key.letter:
            self._do(Do.ADD_PIECE, key.letter)

    def _captured_keys(self) -> tuple[str, ...]:
        """The browser must not also undo typing, or pick from a list by a piece's letter."""
        keys = tuple(_SHORTCUTS)
        if self._zone != _TEXT_FIELD:
            keys += *self._draft.bench.pieces, "Backspace"
        if self._zone == _BOARD:
            keys += *easel.ARROWS, *easel.BRUSH_KEYS
        return keys

    def _do(self, action: str, value: str = "") -> None:
        draft, pieces = self._draft, self._draft.bench.pieces
        self._easel.release()
        self._form.stop_typing()
        match action:
            case Do.PLAY:
                self._wants_to_play = True
            case Do.UNDO:
                draft.undo()
                self._pasting.follow_draft()
            case Do.REDO:
                draft.redo()
                self._pasting.follow_draft()
            case Do.MIRROR:
                draft.mirror()
            case Do.CLEAR:
                draft.change(NO_POSITION)
            case Do.SHARE if link := links.of_position(self._start):
                goal = draft.position.goal
                about = f": {task(goal, self._game.goals).lower()}" if goal else ""
                self._sharing.share(link, f"A {self._game.title} position{about}.")
            case Do.COPY if self._game.notation_name:
                self._sharing.copy_position(self._game, draft.position)
            case Do.EARLIER_PAGE | Do.LATER_PAGE:
                self._pasting.turn(1 if action == Do.LATER_PAGE else -1)
            case Do.ADD_PIECE if value in pieces:
                if draft.add_piece(value):
                    self._feedback.say(f"Piece {len(draft.position.queue)}: {pieces[value].name}.")
                else:
                    self._notices.tell(f"The queue takes up to {LONGEST_QUEUE} pieces.")
            case Do.REMOVE_PIECE if value.isdigit():
                draft.remove_piece(int(value))
                self._feedback.say("Removed.")

    def _follow_with_address(self) -> None:
        """At once before Play, so that Back returns to what was played."""
        position, now = self._draft.committed, self._clock.now
        if position != self._addressed and (now >= self._address_due or self._wants_to_play):
            self._address = links.of_position(self._start) or self._address
            self._addressed, self._address_due = position, now + _ADDRESS_MS

    def update(self, now: float) -> None:
        self._easel.update(now)
        self._follow_with_address()
        if self._judged != self._draft.committed:
            self._judged = self._draft.committed
            self._verdict.judge(self._start)
        if self._wants_to_play and self._verdict.can_play:
            self._starter.set_up(self._start)
        self._wants_to_play = False

    def draw(self, frame: Frame) -> None:
        draft, verdict, colours = (
            self._draft,
            self._verdict,
            self._preferences.colours(self._game.palette),
        )
        blocks.send_sprites(frame, colours, self._preferences[PATTERNS])
        self._easel.draw(Layers(frame, "editor"))
        frame.show(self._form.values(colours))
        if self._game.notation_name:
            frame.show(self._pasting.values())
        frame.show(
            EditorValues(
                editor_title=f"{self._game.title} editor",
                easel_box=self._easel.box,
                sheet_box=self._sheet,
                verdict="Drag on the board to paint." if draft.is_blank else verdict.words,
                verdict_tone=verdict.tone,
                cannot_play=not verdict.can_play,
                cannot_undo=not draft.can_undo,
                cannot_redo=not draft.can_redo,
            )
        )
        frame.captured = self._captured_keys()
        if self._easel.repeat:
            frame.wake_at(self._easel.repeat[1])
        if draft.committed != self._addressed:
            frame.wake_at(self._address_due)
        elif self._address_due == frame.now + _ADDRESS_MS:  # the next frame takes the address up
            frame.animate()

    def state(self) -> Json:
        link = links.of_position(self._start)
        return {
            "game": self._game.name,
            "position": self._draft.position.as_scenario(),
            "link": link and f"#{link}",
            "layout": {"board": self._easel.box},
        }
