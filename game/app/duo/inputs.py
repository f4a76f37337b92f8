"""`DuoInputs` turns each key into one player's action, such as `2:left`."""

from game.app.catalogue import two_players_of
from game.app.duo.seating import SEATS, Seating
from game.app.duo.sitting import KEYBOARD_HALVES, Source
from game.app.input.bindings import Bindings
from game.app.input.inputs import Inputs
from game.app.input.key_names import PAD
from game.kit.controls import APP_ACTIONS, Action, of_seat, seat_and_action
from game.kit.core.messages import gettext
from game.kit.game import SomeGame
from game.kit.ui.events import Button, Key


class DuoInputs(Inputs):
    def __init__(self, game: SomeGame, bindings: Bindings, seating: Seating) -> None:
        super().__init__(game, bindings)
        self._halves, self._seating = two_players_of(game).keyboard_halves, seating
        self._half_keys: dict[str, tuple[int, str]] = {}  # by key, its half and its action
        self._usual_names: dict[str, str] = {}  # by action, the name of its first key
        self._pad_names: dict[str, str] = {}
        self._half_names: dict[str, str] = {}

    def _rebuild(self) -> None:
        super()._rebuild()
        keys = self._bindings.keys(self._halves)
        self._half_keys = {code: seat_and_action(name) for name in keys for code in keys[name]}
        with_ctrl = (f"Ctrl+{code}" for code in self._half_keys if self._plays_with_ctrl(code))
        self.captured = (*self.captured, *self._half_keys, *with_ctrl)
        self._usual_names = self._bindings.first_keys(self._game)
        self._pad_names = self._bindings.first_keys(self._game, pad=True)
        self._half_names = self._bindings.first_keys(self._halves)
        self.introduction = gettext("{game} boards for two players.", game=self._game.title)

    def source_of(self, key: Key) -> Source:
        """Return what the key joins with. All but the left player's keys are the right's."""
        self.update()
        if key.code.startswith(PAD):
            return key.pad
        half, _ = self._half_keys.get(key.code, (1, ""))
        return KEYBOARD_HALVES[half]

    def action_of(self, event: Key | Button) -> Action | None:
        usual = super().action_of(event)
        shared = usual if usual in APP_ACTIONS else None
        if isinstance(event, Button):
            return shared
        source, seating = self.source_of(event), self._seating
        if isinstance(source, int):
            return shared or self._of_seat(seating.seat_of(source), usual)
        if (alone := next(filter(seating.has_usual_keys, SEATS), None)) is not None:
            return shared or self._of_seat(alone, usual)
        if event.code in self._half_keys and not (event.down and self._is_the_browsers(event)):
            _, name = self._half_keys[event.code]
            return self._of_seat(seating.seat_of(source), self._by_name[name])
        return shared

    def _of_seat(self, seat: int | None, action: Action | None) -> Action | None:
        if seat is None or action is None:
            return None
        return action._replace(name=of_seat(seat, action.name))

    def key_names(self, seat: int) -> dict[str, str]:
        """Return the name of the player's first key or gamepad button for each action."""
        source = self._seating.sources[seat]
        if isinstance(source, int):
            return self._pad_names
        if self._seating.has_usual_keys(seat):
            return self._usual_names
        half = KEYBOARD_HALVES.index(source) if source in KEYBOARD_HALVES else seat
        return {name: self._half_names.get(of_seat(half, name), "") for name in self._by_name}
