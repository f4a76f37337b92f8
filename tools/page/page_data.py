"""What the page's templates know about the games."""

from game.app.catalogue import GAMES
from game.app.pages import fields
from game.app.transfer import export_file
from game.kit.ui.preferences import HUES
from tools.page import pictures


def context() -> dict[str, object]:
    return {
        "games": GAMES,
        "pictures": pictures,
        "most_file_bytes": export_file.MOST_BYTES,
        "setting_groups": fields.groups(),
        "hues": HUES,
    }
