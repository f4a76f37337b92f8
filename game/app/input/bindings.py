"""Which keys do what. A gamepad's buttons count as keys, named `Pad0` and up."""

from collections.abc import Mapping

from game.app.input.key_names import PAD, key_list, key_name
from game.kit.controls import Action
from game.kit.core.validation import Fields, InputError, Json, quote, sequence
from game.kit.game import SomeGame

MOST_KEYS = 8  # for one action

Keys = dict[str, list[str]]  # by action


class Bindings:
    def __init__(
        self, changed: dict[str, Keys] | None = None, printed: dict[str, str] | None = None
    ) -> None:
        self.changed = changed or {}  # by game
        self.printed = printed or {}  # what this keyboard shows at a position, if not the usual
        self.revision = 0  # rises at every change, so that `Inputs` rebuilds its tables

    def take(self, other: "Bindings") -> None:
        self.changed, self.printed = other.changed, other.printed
        self.revision += 1

    def keys(self, game: SomeGame) -> Keys:
        """An action that a later version adds gets those of its defaults that are still free."""
        chosen = self.changed.get(game.name, {})
        used = {code for codes in chosen.values() for code in codes}
        return {
            action.name: chosen.get(action.name, [it for it in action.keys if it not in used])
            for action in game.actions
        }

    def bind(self, game: SomeGame, action: Action, code: str) -> Action | None:
        """Add a key. Returns the action that it was taken from, if any."""
        loser = self.unbind(game, code)
        keys = self.changed[game.name]
        keys[action.name] = [*keys[action.name], code][-MOST_KEYS:]
        return None if loser == action else loser

    def unbind(self, game: SomeGame, code: str) -> Action | None:
        """Returns the action that had the key, if any."""
        before = self.keys(game)
        self.revision += 1
        self.changed[game.name] = {
            name: [it for it in codes if it != code] for name, codes in before.items()
        }
        return next((it for it in game.actions if code in before[it.name]), None)

    def learn(self, printed: Mapping[str, str]) -> bool:
        """Note what is printed on some keys. Returns whether that changed any key's name."""
        before = dict(self.printed)
        for code, character in printed.items():
            self.printed.pop(code, None)
            if key_name(code, printed) != key_name(code, {}):
                self.printed[code] = character
        self.revision += self.printed != before
        return self.printed != before

    def name(self, code: str) -> str:
        return key_name(code, self.printed)

    def names(self, game: SomeGame, pad: bool = False, most: int = MOST_KEYS) -> dict[str, str]:
        """Each action's keys, or its gamepad buttons, in words."""
        return {
            name: key_list([it for it in codes if it.startswith(PAD) == pad][:most], self.printed)
            for name, codes in self.keys(game).items()
        }

    def snapshot(self) -> Json:
        return {"keys": self.changed, "printed": self.printed}

    @classmethod
    def read(cls, saved: Fields) -> "Bindings":
        games = saved.child("keys")
        changed = {
            game: {
                action: [_short_text(code) for code in sequence(codes, f"the keys of {action}")]
                for action, codes in games.child(game).data.items()
            }
            for game in games.data
        }
        printed = saved.child("printed").data
        return cls(changed, {code: _short_text(character) for code, character in printed.items()})


def _short_text(value: object) -> str:
    if not isinstance(value, str) or len(value) > 32:
        raise InputError(f"{quote(value)} is not a key")
    return value
