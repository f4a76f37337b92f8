"""The licences have a page with a Back button, because an installed app has none of its own."""

from collections.abc import Iterator

from game.app.screen import Screen
from game.kit.core.messages import gettext
from game.kit.ui.effects import Effects
from game.kit.ui.page import Seam

FILE = "notices.txt"


class Licences(Screen):
    name = "licences"

    def __init__(self, effects: Effects) -> None:
        self._effects = effects

    @classmethod
    def seams(cls) -> Iterator[Seam]:
        yield Seam([cls.name])

    def enter(self) -> None:
        """Fetch the text. It is not part of the page, as few visits need it."""
        failure = gettext("The licences did not load. They are in the file {file}.", file=FILE)
        self._effects.fill("licence-text", FILE, failure)
