"""`game tbp`: Blockyard's Versus bot, answering another program over the protocol."""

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
from game.drop.coach.versus.planner import Place, Planner, Situation
from game.drop.rules.pieces import KINDS
from game.drop.ruleset import NEXT_COUNT
from game.kit.core.thinking import answer
from game.kit.core.validation import Fields, InputError, Json, parse_json

_FALLBACKS = 4  # more moves, for a game whose rules refuse the first


def serve(lines: Iterable[bytes], out: TextIO) -> None:
    """Answer messages until `quit` or the end of the input. Bad ones are reported on stderr."""

    def send(message: Json) -> None:
        print(json.dumps(message), file=out, flush=True)

    about: Json = {"name": "Blockyard", "version": __version__, "author": "Blockyard"}
    send({"type": "info", **about, "features": []})
    bot = _Bot()
    for line in filter(bytes.strip, lines):
        try:
            message = Fields(parse_json(line.decode(errors="replace")))
            if message.data.get("type") == "quit":
                return
            if reply := bot.handle(message):
                send(reply)
        except InputError as error:
            print(f"A message was ignored. {error}", file=sys.stderr, flush=True)


class _Bot:
    def __init__(self) -> None:
        self._planner = Planner(TOP.weights, TOP.work)
        self._situation: Situation | None = None  # while a game is on

    def handle(self, message: Fields) -> Json | None:
        """Act on one message, and return the reply if it needs one."""
        match message.data.get("type"):
            case "rules":
                return {"type": "ready"}
            case "suggest":
                return {"type": "suggestion", "moves": [*map(messages.move, self._suggestions())]}
            case "start":
                self._planner, self._situation = Planner(TOP.weights, TOP.work), None
                self._situation = messages.read_start(message)
            case "stop":
                self._situation = None
            case "new_piece" if self._situation:
                pieces = self._situation.pieces + message.one_of("piece", KINDS)
                self._situation = self._situation._replace(pieces=pieces)
            case "play" if self._situation:
                place = messages.read_move(message.raw("move"))
                self._situation = messages.after(self._situation, place)
        return None

    def _suggestions(self) -> list[Place]:
        """Return the planner's choice, followed by the tidiest few other places for the piece."""
        if not (self._situation and self._situation.pieces):
            return []
        situation = self._situation._replace(pieces=self._situation.pieces[: 1 + NEXT_COUNT])
        if not (best := answer(self._planner.choose(situation))):
            return []

        def cost(place: Place) -> int:
            return stack_cost(TOP.weights, bitboard.cleared(situation.stack | place.cells)[0])

        kind = situation.pieces[0]
        places = options.every(situation.stack, kind)
        others = {Place(kind, cells, spin) for cells, spin in places.items()} - {best}
        return [best, *sorted(sorted(others), key=cost)[:_FALLBACKS]]
