"""What the page's templates know about the games."""

from game.app import transfer
from game.app.catalogue import GAMES
from game.app.key_names import key_list
from game.doku.pieces import DRAWINGS
from game.drop.pieces import KINDS
from tools import pictures


def context() -> dict[str, object]:
    return {
        "games": GAMES,
        "pictures": pictures,
        "most_file_bytes": transfer.MOST_BYTES,
        "key_list": key_list,
        "doku_pieces": DRAWINGS,
        "drop_pieces": KINDS,
    }
