"""What the page's templates know about the games."""

from game.app.catalogue import GAMES
from game.app.storage import settings, transfer
from game.doku.rules.pieces import DRAWINGS
from game.drop.rules.pieces import KINDS
from tools.page import pictures


def context() -> dict[str, object]:
    return {
        "games": GAMES,
        "pictures": pictures,
        "most_file_bytes": transfer.MOST_BYTES,
        "setting_groups": settings.GROUPS,
        "doku_pieces": DRAWINGS,
        "drop_pieces": KINDS,
    }
