"""Getting a replay to the viewer, and out to other people."""

from collections.abc import Iterator
from contextlib import contextmanager

from game.app.navigation import LONG_REPLAY, Navigator, Watch
from game.app.notices import Notices
from game.app.storage import links
from game.kit.core.replay import Replay
from game.kit.core.start import PUZZLE, Mode, Position
from game.kit.core.thinking import Thinking
from game.kit.core.validation import InputError
from game.kit.game import SomeGame
from game.kit.ui.effects import Effects
from game.kit.ui.events import Copied, File

FILE_NAME = "blockyard-replay.txt"


class Sharing:
    def __init__(self, navigator: Navigator, effects: Effects, notices: Notices) -> None:
        self._navigator, self._effects, self._notices = navigator, effects, notices

    def watch(self, watch: Watch) -> None:
        fits = len(watch.link) <= links.LONGEST_URL and watch.link.startswith(links.PREFIX)
        self._navigator.navigate(watch.link if fits else LONG_REPLAY, watch)

    def watch_replay(
        self, replay: Replay[Mode], review_from: int | None = None, caption: str = ""
    ) -> None:
        if link := links.encode(replay):
            self.watch(Watch(link, review_from, caption))
        else:
            self._notices.tell("This run is too long for the viewer.")

    def open_file(self, file: File) -> None:
        links.decode(file.text)  # so that a bad one is refused without leaving the page
        self.watch(Watch(links.address_in(file.text), is_open=False))

    def share(self, link: str, words: str) -> None:
        url = self._url(link)
        if len(url) <= links.LONGEST_URL:
            self._effects.share(words, url)
        else:
            self._effects.download(FILE_NAME, url + "\n")
            self._notices.warn(
                "This run is too long for a link, so it is a file. Open it in Records."
            )

    def copy(self, words: str, address: str) -> None:
        self._effects.copy(f"{words}\n{self._url(address)}")

    def copy_position(self, game: SomeGame, position: Position) -> None:
        """In the game's notation."""
        with self._telling_of_errors(game):
            self._effects.copy(game.notation().write(position))

    def copying_replay(self, game: SomeGame, replay: Replay[Mode]) -> Thinking[None]:
        """In the game's notation."""
        with self._telling_of_errors(game):
            self._effects.copy((yield from game.notation().write_replay(replay)))

    @contextmanager
    def _telling_of_errors(self, game: SomeGame) -> Iterator[None]:
        try:
            yield
        except InputError as error:
            self._notices.warn(f"This cannot be a {game.notation_name}: {error}.")

    def report(self, outcome: Copied) -> None:
        if outcome.refused:
            self._effects.download(_file_name(outcome.text), outcome.text + "\n")
            self._notices.warn("The browser would not copy it, so it is saved as a file.")
        else:
            self._notices.tell("Copied. Paste it anywhere.")

    def _url(self, address: str) -> str:
        return f"{self._navigator.site}#{address}"


def _file_name(copied: str) -> str:
    """By the address that it ends with, if any: a Daily's result ends with that of its day."""
    _, has_address, address = copied.rpartition("#")
    if address.startswith(links.PREFIX):
        return FILE_NAME
    if not has_address or address.startswith((links.POSITION_PREFIX, PUZZLE)):
        return "blockyard-position.txt"
    return f"blockyard-{address.replace('/', '-')}-result.txt"
