"""On the start and pause cards, each player has a box with their name, device and keys."""

from game.app.duo.inputs import DuoInputs
from game.app.duo.seating import Seating
from game.kit.core.duel import MatchOptions, player_name
from game.kit.core.messages import gettext
from game.kit.features import GuideRow, HasTwoPlayers
from game.kit.ui.page import Field, Values


class KeyCap(Values):
    name: str


class KeyRow(Values):
    label: str
    keys: list[KeyCap]


class SeatValues(Values):
    name: str
    typed_name: Field
    usual_name: str
    handicap: Field
    status: str
    is_ready: bool
    is_free: bool
    is_taken: bool
    keys: list[KeyRow]


def status(seating: Seating, seat: int, by_touch: bool) -> str:
    source = seating.sources[seat]
    if seating.is_away(seat):
        return gettext("Press a button on your gamepad")
    if isinstance(source, int):
        return gettext("Gamepad {number}", number=source + 1)
    if source:
        return gettext("Touch") if source == "touch" else gettext("Keyboard")
    return gettext("Tap to join") if by_touch else gettext("Press a key or button to join")


class SeatCards:
    def __init__(self, game: HasTwoPlayers, seating: Seating, inputs: DuoInputs) -> None:
        self._game, self._seating, self._inputs = game, seating, inputs
        self.typed: dict[int, str] = {}  # by seat, since a name loses a space at its end

    def values(self, seat: int, options: MatchOptions, by_touch: bool) -> SeatValues:
        seating = self._seating
        source = seating.sources[seat]
        has_gestures = source == "touch" or (source == "" and by_touch)
        keys = self._inputs.key_names(seat)

        def controls(row: GuideRow) -> list[str]:
            return [str(row.gesture)] if has_gestures else [keys[name] for name in row.actions]

        return SeatValues(
            name=options.shown_names[seat],
            typed_name=Field(self.typed.get(seat, options.names[seat])),
            usual_name=player_name(seat),
            handicap=Field(options.handicaps[seat]),
            status=status(seating, seat, by_touch),
            is_ready=seating.is_ready(seat),
            is_free=source == "",
            is_taken=source != "",
            keys=[
                KeyRow(label=str(row.label), keys=[KeyCap(name=name) for name in controls(row)])
                for row in self._game.key_guide
            ],
        )
