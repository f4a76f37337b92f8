"""Our bot's side of the protocol."""

import json
import sys
from collections.abc import Iterable
from typing import TextIO

from game import __version__
from game.cli.tbp import messages
from game.drop.coach import bitboard
from game.drop.coach.versus import options
from game.drop.coach.versus.judgement import stack_cost
from game.drop.coach.versus.levels import TOP
from game.drop.coach.versus.planner import Place, Planner, Sight
from game.drop.rules.pieces import KINDS
from game.drop.ruleset import NEXT_COUNT
from game.kit.core.thinking import answer
from game.kit.core.validation import Fields, InputError, Json, parse_json

_FALLBACKS = 4  # more moves, for a game whose rules refuse the first


def serve(lines: Iterable[bytes], out: TextIO) -> None:
    """Until `quit`, or the end of the input. A message that makes no sense is told on stderr."""

    def send(message: Json) -> None:
        print(json.dumps(message), file=out, flush=True)

    about: Json = {"name": "Blockyard", "version": __version__, "author": "Blockyard"}
    send({"type": "info", **about, "features": []})
    bot = _Bot()
    for line in filter(bytes.strip, lines):
        try:
            message = Fields(parse_json(line.decode(errors="replace")), "a message")
            if message.data.get("type") == "quit":
                return
            if reply := bot.hear(message):
                send(reply)
        except InputError as error:
            print(f"A message was ignored: {error}.", file=sys.stderr, flush=True)


class _Bot:
    def __init__(self) -> None:
        self._planner = Planner(TOP.weights, TOP.work)
        self._sight: Sight | None = None  # while a game is on

    def hear(self, message: Fields) -> Json | None:
        match message.data.get("type"):
            case "rules":
                return {"type": "ready"}
            case "suggest":
                return {"type": "suggestion", "moves": [*map(messages.move, self._suggestions())]}
            case "start":
                self._planner, self._sight = Planner(TOP.weights, TOP.work), None
                self._sight = messages.read_start(message)
            case "stop":
                self._sight = None
            case "new_piece" if self._sight:
                pieces = self._sight.pieces + message.one_of("piece", KINDS)
                self._sight = self._sight._replace(pieces=pieces)
            case "play" if self._sight:
                self._sight = messages.after(self._sight, messages.read_move(message.raw("move")))
        return None

    def _suggestions(self) -> list[Place]:
        if not (self._sight and self._sight.pieces):
            return []
        sight = self._sight._replace(pieces=self._sight.pieces[: 1 + NEXT_COUNT])
        if not (best := answer(self._planner.choose(sight))):
            return []

        def cost(place: Place) -> int:
            return stack_cost(TOP.weights, bitboard.cleared(sight.stack | place.cells)[0])

        kind = sight.pieces[0]
        others = {Place(kind, *it) for it in options.every(sight.stack, kind).items()} - {best}
        return [best, *sorted(sorted(others), key=cost)[:_FALLBACKS]]
