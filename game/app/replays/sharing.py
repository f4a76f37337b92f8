"""Opens replays in the viewer, and sends links and text to other people."""

from game.app.jobs import Jobs
from game.app.navigation import Navigator, Route, Watch
from game.app.notices import Notices
from game.app.storage import links
from game.kit.core.messages import gettext, sentences
from game.kit.core.replay import Replay
from game.kit.core.start import PUZZLE, Mode, Position
from game.kit.core.thinking import Thinking
from game.kit.core.validation import InputError
from game.kit.features import HasNotation
from game.kit.ui.effects import Effects
from game.kit.ui.events import Copied, File

FILE_NAME = "blockyard-replay.txt"


class Sharing:
    def __init__(
        self, navigator: Navigator, effects: Effects, notices: Notices, jobs: Jobs
    ) -> None:
        self._jobs = jobs
        self._navigator, self._effects, self._notices = navigator, effects, notices

    def watch(self, watch: Watch) -> None:
        """Open the viewer. A link that cannot be an address goes by `Route.LONG_REPLAY`."""
        fits = len(watch.link) <= links.LONGEST_URL and watch.link.startswith(links.PREFIX)
        self._navigator.navigate(watch.link if fits else Route.LONG_REPLAY, watch)

    def watch_replay(
        self, replay: Replay[Mode], review_from: int | None = None, caption: str = ""
    ) -> None:
        def open_link() -> Thinking[None]:
            if link := (yield from links.encoding(replay)):
                self.watch(Watch(link, review_from, caption))
            else:
                self._notices.tell(gettext("This game is too long to watch."))

        self._jobs.run_or_start("watch", gettext("Opening the replay"), open_link(), slices=1)

    def open_file(self, file: File) -> None:
        links.header_of(file.text)  # so that a bad one is refused without leaving the page
        self.watch(Watch(links.address_in(file.text), reveals_moves=False))

    def share(self, link: str, words: str, copies_words: bool = False) -> None:
        """Open the share sheet. A browser without one copies the link, and perhaps the words."""
        url = self._url(link)
        if len(url) <= links.LONGEST_URL:
            self._effects.share(words, url, f"{words}\n{url}" if copies_words else url)
        else:
            self._effects.download(FILE_NAME, url + "\n")
            self._notices.warn(
                gettext(
                    "This game is too long for a link, so it was saved as a file. "
                    "You can open the file in Records."
                )
            )

    def copy_position(self, game: HasNotation[Mode], position: Position) -> None:
        """Copy a position to the clipboard, in the game's notation."""
        try:
            self.copy(game.notation().write(position))
        except InputError as error:
            self.refuse_to_copy(game, error)

    def copy(self, text: str) -> None:
        self._effects.copy(text)

    def refuse_to_copy(self, game: HasNotation[Mode], error: InputError) -> None:
        refusal = gettext("This cannot be copied as a {notation}.", notation=game.notation_name)
        self._notices.warn(sentences(refusal, str(error)))

    def report(self, outcome: Copied) -> None:
        """Tell the player whether copying worked. If it did not, save the text as a file."""
        if outcome.refused:
            self._effects.download(_file_name(outcome.text), outcome.text + "\n")
            self._notices.warn(
                gettext("Your browser could not copy it, so it was saved as a file.")
            )
        else:
            self._notices.tell(gettext("Copied. Now you can paste it in a message."))

    def _url(self, address: str) -> str:
        return f"{self._navigator.site}#{address}"


def _file_name(copied: str) -> str:
    """Name the file for text that could not be copied, by the address that the text ends with."""
    _, has_address, address = copied.rpartition("#")
    if address.startswith(links.PREFIX):
        return FILE_NAME
    if address.startswith(links.RULES_PREFIX):
        return "blockyard-rules.txt"
    if not has_address or address.startswith((links.POSITION_PREFIX, PUZZLE)):
        return "blockyard-position.txt"
    return f"blockyard-{address.replace('/', '-')}-result.txt"
