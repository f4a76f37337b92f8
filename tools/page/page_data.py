"""What the page's templates know about the games."""

from game.app.catalogue import GAMES
from game.app.pages import menu, settings
from game.app.storage import transfer
from tools.page import pictures


def context() -> dict[str, object]:
    return {
        "games": GAMES,
        "modes_shown": menu.MODES_SHOWN,
        "pictures": pictures,
        "most_file_bytes": transfer.MOST_BYTES,
        "setting_groups": settings.groups(),
    }
