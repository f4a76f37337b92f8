"""On this screen the player moves, resizes or hides a game's touch buttons, called pads."""

import math
from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from game.app import titles
from game.app.catalogue import GAMES
from game.app.input.device import Device
from game.app.screen import Screen
from game.app.storage.settings import Settings
from game.kit.controls import SHARED_ACTIONS
from game.kit.core.messages import gettext
from game.kit.core.start import Start
from game.kit.core.validation import Json
from game.kit.features import HasPads
from game.kit.game import SomeGame
from game.kit.pads import PadPlan, Pads
from game.kit.ui.events import TAP_SLOP, Blur, Button, Event, Focus, Key, Pointer, Resize
from game.kit.ui.feedback import Feedback
from game.kit.ui.frame import Frame, Layers
from game.kit.ui.geometry import Box, Viewport
from game.kit.ui.page import Seam, Values

_STEP = 16  # px
_GROWTH = 1.1
_ARROWS = {"ArrowLeft": (-1, 0), "ArrowRight": (1, 0), "ArrowUp": (0, -1), "ArrowDown": (0, 1)}


class Do(StrEnum):
    PICK = auto()
    SMALLER = auto()
    LARGER = auto()
    HIDE = auto()
    USUAL_PLACES = auto()


# These go by what is printed on the key. With Shift down that is unknown, so "Equal" is a code.
_SIZE_KEYS = {"-": Do.SMALLER, "+": Do.LARGER, "=": Do.LARGER, "Equal": Do.LARGER}


class Handle(Values):
    box: Box | None
    picked: str


class ZoneRow(Values):
    box: Box


class PadEditorValues(Values):
    game: str
    handles: dict[str, Handle]  # by action
    zones: list[ZoneRow]
    panel_box: Box
    carrying: bool
    pads_title: str
    pads_note: str
    pads_hidden: bool
    hide: str
    has_hints: bool
    has_undo: bool


class _Drag(NamedTuple):
    start: Pointer
    name: str
    before: Pads
    box: Box | None = None  # where the button has been dragged; None while this may be a tap


class PadEditor(Screen):
    name = "buttons"

    def __init__(
        self, game: SomeGame, settings: Settings, device: Device, feedback: Feedback
    ) -> None:
        assert isinstance(game, HasPads)
        self._game, self._settings, self._device, self._feedback = game, settings, device, feedback
        run = game.new_run(Start(game.name, game.main_modes[0]))
        self._view, _ = game.stage(run, settings.preferences)
        self._labels = {action.name: action.label for action in game.actions}
        self._picked: str | None = None
        self._focused = ""
        self._drag: _Drag | None = None

    @classmethod
    def seams(cls) -> Iterator[Seam]:
        games = {name: game for name, game in GAMES.items() if game.pads}
        pads = [action for game in games.values() for action in game.pads]
        values = PadEditorValues, titles.StageValues
        yield Seam([cls.name], values=values, keys={"handles": pads}, actions=[*Do], zones=pads)
        # The game's own buttons show as they will in play, but are inert.
        yield Seam([cls.name], actions=[action.name for action in SHARED_ACTIONS])
        for name, game in games.items():
            yield game.seam()._replace(screens=[cls.name], game=name)

    @property
    def _viewport(self) -> Viewport:
        """The viewport as a touch screen, so that the buttons show for a mouse too."""
        return self._device.viewport._replace(touch=True)

    @property
    def _plan(self) -> PadPlan:
        return self._game.pad_plan(self._viewport, self._settings.preferences)

    @property
    def _pads(self) -> Pads:
        return self._plan.read(self._settings.preferences)

    def handle(self, event: Event) -> None:
        match event:
            case Pointer(secondary=False):
                self._point(event)
            case Key(down=True, ctrl=False, system=False):
                self._press(event)
            case Button():
                self._do(event.action, event.value)
            case Focus(zone=zone):
                self._focused = zone
            case Resize() | Blur():
                self._drag = None

    def _point(self, pointer: Pointer) -> None:
        """Drag a button with one pointer. A tap picks it, and a press elsewhere unpicks it."""
        drag = self._drag
        if pointer.phase == "down" and not (drag and drag.start.id != pointer.id):
            pads = self._pads
            under = (action for action, box in pads.items() if box.holds(pointer.x, pointer.y))
            name = next(under, None)
            self._drag = _Drag(pointer, name, pads) if name else None
            if not name:
                self._picked = None
        elif not drag or drag.start.id != pointer.id:
            return
        elif pointer.phase == "move":
            self._drag_by(drag, pointer.x - drag.start.x, pointer.y - drag.start.y)
        else:
            self._drag = None
            if pointer.phase == "up" and not drag.box:
                self._do(Do.PICK, drag.name)

    def _drag_by(self, drag: _Drag, right: float, down: float) -> None:
        if drag.box or math.hypot(right, down) >= TAP_SLOP:
            box = drag.before[drag.name]
            box = box._replace(x=box.x + right, y=box.y + down)
            self._drag = drag._replace(box=box)
            self._store(self._plan.moved(drag.before, drag.name, *box.middle))

    def _press(self, key: Key) -> None:
        pads, name = self._pads, self._focused or self._picked
        if action := _SIZE_KEYS.get(key.printed or key.code):
            self._picked = name
            self._do(action)
        elif key.code in _ARROWS and name and name in pads:
            right, down = _ARROWS[key.code]
            self._picked = name
            self._store(self._plan.stepped(pads, name, right * _STEP, down * _STEP))
            self._speak_place(name)

    def _do(self, action: str, value: str = "") -> None:
        plan, pads = self._plan, self._pads
        hidden = plan.settings.hidden
        match action:
            case Do.PICK if value in pads:
                self._picked = None if value == self._picked else value
            case Do.SMALLER | Do.LARGER if pads:
                name = self._picked if self._picked in pads else None
                self._store(plan.resized(pads, name, _GROWTH ** (1 if action == Do.LARGER else -1)))
                self._speak_place(name or next(iter(pads)))
            case Do.HIDE:
                self._picked = None
                self._settings.change(hidden.name, not self._settings.preferences[hidden])
            case Do.USUAL_PLACES:
                self._picked = None
                self._settings.put_back(plan.settings.every)
                self._feedback.say(gettext("The buttons are back in their usual places."))

    def _store(self, pads: Pads) -> None:
        if pads != self._pads:
            self._settings.change_all(self._plan.written(pads))

    def _speak_place(self, name: str) -> None:
        x, y, width, height = map(round, self._pads[name])
        self._feedback.say(
            gettext(
                "{button}: {width} wide, {height} high, {x} from the left, {y} from the top.",
                button=self._labels[name],
                width=width,
                height=height,
                x=x,
                y=y,
            )
        )

    def update(self, now: float) -> None:
        self._view.arrange(self._viewport, buttons=True)

    def draw(self, frame: Frame) -> None:
        view, plan, pads, drag = self._view, self._plan, self._pads, self._drag
        view.draw(Layers(frame, "main"))
        frame.show(view.page_values())
        frame.show(
            titles.StageValues(
                shape=view.layout.shape,
                stats_box=view.layout.stats,
                stats=view.readouts(),
                board_label=gettext("This is how {game} will look.", game=self._game.title),
            )
        )
        carried = {drag.name: drag.box} if drag and drag.box else {}
        marked = carried or {self._picked}
        frame.show(
            PadEditorValues(
                game=self._game.name,
                handles={
                    name: Handle(box=box, picked="true" if name in marked else "false")
                    for name, box in (pads | carried).items()
                },
                zones=[ZoneRow(box=zone) for zone in plan.zones],
                panel_box=plan.free,
                carrying=bool(carried),
                pads_title=str(plan.settings.title),
                pads_note=self._note(pads),
                pads_hidden=not pads,
                hide=gettext("Hide") if pads else gettext("Show"),
                has_hints=view.run.start.mode.hints,
                has_undo=view.run.start.mode.undo,
            )
        )
        if self._focused or self._picked:
            frame.captured = tuple(_ARROWS)

    def _note(self, pads: Pads) -> str:
        if not pads:
            return gettext("The buttons are hidden. Touch the board to play.")
        if self._picked:
            return gettext("Change this button’s size, or tap it again to change all.")
        return gettext("Drag a button to move it. Tap it to change only its size.")

    def state(self) -> Json:
        return {"layout": {**self._view.places(), "buttons": self._pads}}
