"""Getting a replay to the viewer, and out to other people."""

from game.app.host import Cue, Host
from game.app.replays import links
from game.kit.ui.events import Copied, File

# A replay too long for an address is held in memory, and watched at this one.
HELD = "replay"
FILE_NAME = "blockyard-replay.txt"


def watch(host: Host, link: str, cue: Cue | None = None) -> None:
    host.cue = cue
    if len(link) <= links.LONGEST_URL and link.startswith(links.PREFIX):
        host.go(link)
    else:
        host.held_link = link
        host.go(HELD)


def is_replay_file(file: File) -> bool:
    return not file.text.lstrip("\ufeff \t\r\n").startswith("{") and links.is_link(file.text)


def open_file(host: Host, file: File) -> None:
    links.decode(file.text)  # so that a bad one is refused without leaving the page
    watch(host, links.address_in(file.text))


def share(host: Host, link: str, words: str) -> None:
    url = f"{host.site}#{link}"
    if len(url) <= links.LONGEST_URL:
        host.effects.share(words, url)
    else:
        host.effects.download(FILE_NAME, url + "\n")
        host.notices.warn("This run is too long for a link, so it is a file. Open it in Records.")


def report(host: Host, outcome: Copied) -> None:
    """The page says how copying went."""
    if not outcome.refused:
        host.notices.tell("Copied. Paste it anywhere.")
    else:
        host.effects.download(FILE_NAME, outcome.text + "\n")
        host.notices.warn("The browser would not copy it, so it is saved as a file.")
