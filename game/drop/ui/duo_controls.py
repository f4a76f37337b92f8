"""Two players' controls. Each has their own, and this passes every input to the right ones."""

from collections.abc import Mapping

from game.drop.settings import PLAYERS_HANDLING
from game.drop.ui.controls import DropControls
from game.drop.ui.duo_view import DuoView
from game.kit.controls import seat_and_action
from game.kit.ui.events import Pointer
from game.kit.ui.preferences import Preferences


class DuoControls:
    def __init__(self, view: DuoView, preferences: Preferences) -> None:
        self._view = view
        self._players = [
            DropControls(side, player, preferences, handling)
            for side, player, handling in zip(
                view.run.sides, view.players, PLAYERS_HANDLING, strict=True
            )
        ]

    def press(self, action: str) -> None:
        seat, action = seat_and_action(action)
        self._players[seat].press(action)

    def lift(self, action: str) -> None:
        seat, action = seat_and_action(action)
        self._players[seat].lift(action)

    def tap(self, action: str) -> None:
        seat, action = seat_and_action(action)
        self._players[seat].tap(action)

    def tick(self, now: float) -> float | None:
        for player in self._players:
            player.tick(now)
        return now

    def resume(self, held: Mapping[str, float]) -> None:
        held_by: list[dict[str, float]] = [{}, {}]
        for name, ms in held.items():
            seat, action = seat_and_action(name)
            held_by[seat][action] = ms
        for player, actions in zip(self._players, held_by, strict=True):
            player.resume(actions)

    def point(self, pointer: Pointer) -> None:
        """A stroke belongs to the half in which it began, wherever it then goes."""
        if pointer.phase == "down":
            self._players[pointer.x >= self._view.layout.divide].point(pointer)
        else:
            for player in self._players:
                player.point(pointer)

    def drop_pointers(self) -> None:
        for player in self._players:
            player.drop_pointers()

    def release(self) -> None:
        for player in self._players:
            player.release()
