"""`python3 -m tools.puzzles GAME` makes the puzzles that the game lacks, and grades all."""

import argparse
import importlib

from game.app.catalogue import GAMES
from tools.puzzles import shipped


def main() -> None:
    parser = argparse.ArgumentParser("python3 -m tools.puzzles", description=__doc__)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument(
        "--anew",
        nargs="+",
        default=[],
        metavar="PACK",
        help="make these packs again; never one that is released, whose ids players hold",
    )
    options = parser.parse_args()
    game = GAMES[options.game]
    if unknown := set(options.anew) - {pack.id for pack in game.packs}:
        parser.error(f"{game.title} has no pack called {min(unknown)}")
    maker = importlib.import_module(f"tools.puzzles.{game.name}.packs")
    difficulty = importlib.import_module(f"tools.puzzles.{game.name}.difficulty")
    shipped.complete(game, maker.make, difficulty.points, options.anew)


if __name__ == "__main__":
    main()
