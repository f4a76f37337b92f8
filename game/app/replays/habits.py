"""A habit is a placement on which the player keeps wasting presses in recent runs.

The coach finds the habits, and this module lists them and starts a drill on them.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from game.app.days import DAY_SECONDS, Clock
from game.app.input.device import Device
from game.app.records.record import Record
from game.app.records.records import Records
from game.app.replays.starter import Starter
from game.app.storage import links
from game.app.storage.slots import SaveSlot
from game.kit.coach import Diagnosis, Habit, Played
from game.kit.core.messages import gettext, ngettext, sentences
from game.kit.core.standing import Standing
from game.kit.core.start import Mode, Position, Start
from game.kit.core.thinking import Thinking, within
from game.kit.core.validation import InputError
from game.kit.game import SomeGame
from game.kit.ui.feedback import Feedback
from game.kit.ui.frame import Frame
from game.kit.ui.page import Values
from game.kit.ui.preferences import Preferences

MOST_RUNS = 10


class HabitRow(Values):
    name: str
    outline: str
    colour: str
    cost: str
    pressed: str
    better: str


class HabitValues(Values):
    habits_title: str
    habits: list[HabitRow] | None
    drill: str | None


@dataclass(eq=False, repr=False)
class Habits:
    game: SomeGame
    records: Records
    clock: Clock
    device: Device
    preferences: Preferences
    feedback: Feedback
    starter: Starter
    new_seed: Callable[[], int]
    _found: Diagnosis[Mode] | None = None  # set by `find`

    def find(self) -> Thinking[None]:
        recent = yield from within(self._recent(), 0, 0)
        self._found = found = yield from self.game.coach().habits(recent)
        if found:
            rows = map(self._row, found.habits)
            self.feedback.mention(sentences(_title(found), *map(_spoken, rows)))

    def _recent(self) -> Thinking[list[Played[Mode]]]:
        """Return the player's latest runs that still have a replay, in any mode, newest first."""
        records, now = self.records, self.clock.moment
        listed: list[tuple[SaveSlot, Record]] = []
        for mode in self.game.modes.values():
            slot = SaveSlot(self.game, mode)
            if not (mode.set_up or mode.two_players) and (shelved := records.shelf.items(slot)):
                recent = records.journals.history(slot).recent(now)
                listed += [(slot, record) for record in recent if record.key in shelved]
            yield 0
        # A run dated by a clock that was ahead must not stay the latest.
        listed.sort(key=lambda entry: -entry[1].when if entry[1].when <= now + DAY_SECONDS else 0)
        own = [(slot, run) for slot, run in listed if run.standing is not Standing.PROGRAM]
        played = []
        for slot, record in own[:MOST_RUNS]:
            with suppress(InputError):  # a damaged replay is reported when it is watched
                replay = yield from links.decoding(records.shelf.link(slot, record))
                if replay.start.mode is slot.mode:
                    played.append(Played(replay, record.pieces))
            yield 0
        return played

    def draw(self, frame: Frame) -> None:
        if found := self._found:
            rows = [self._row(habit) for habit in found.habits]
            drill = ngettext("Practise this move", "Practise these moves", len(rows))
            frame.show(
                HabitValues(
                    habits_title=_title(found), habits=rows or None, drill=drill if rows else None
                )
            )

    def _row(self, habit: Habit) -> HabitRow:
        game = self.game
        return HabitRow(
            name=habit.name,
            outline=habit.outline,
            colour=f"var(--{self.preferences.colours(game.palette)[habit.target.kind]})",
            cost=_cost(habit),
            pressed=self.device.fill_in_keys(game, habit.pressed),
            better=self.device.fill_in_keys(game, habit.better),
        )

    def drill(self) -> None:
        """Start an unranked run that asks only for the placements of the habits found."""
        if (found := self._found) and found.habits:
            position = Position(targets=tuple(habit.target for habit in found.habits))
            start = Start(self.game.name, found.trainer, self.new_seed(), position)
            self.starter.start_unranked(self.game.new_run(start), Standing.CUSTOM)


def _title(found: Diagnosis[Mode]) -> str:
    if not found.runs:
        return gettext("Play some more, and the coach will show you what to practise.")
    if not found.habits:
        return ngettext(
            "You had no habit of extra presses in your last game.",
            "You had no habit of extra presses in your last {count} games.",
            found.runs,
        )
    return ngettext(
        "You can use fewer presses. This is from your last game.",
        "You can use fewer presses. This is from your last {count} games.",
        found.runs,
    )


def _cost(habit: Habit) -> str:
    presses = ngettext(
        "In all, this move cost {count} extra press.",
        "In all, this move cost {count} extra presses.",
        habit.wasted,
    )
    if habit.tries == 1:
        return presses
    how_often = ngettext(
        "It happened {count} time out of {tries}.",
        "It happened {count} times out of {tries}.",
        habit.faults,
        tries=habit.tries,
    )
    return sentences(presses, how_often)


def _spoken(row: HabitRow) -> str:
    return gettext(
        "{piece}. {cost} You pressed: {pressed}. Better: {better}.",
        piece=row["name"],
        cost=row["cost"],
        pressed=row["pressed"],
        better=row["better"],
    )
