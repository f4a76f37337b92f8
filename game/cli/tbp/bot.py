"""`game tbp`: Blockyard's Versus bot, answering another program over the protocol."""

import json
import sys
from collections.abc import Iterable
from typing import TextIO

from game import __version__
from game.cli.tbp import messages
from game.cli.tbp.thinkers import BackgroundThinker, Thinker
from game.drop.coach import bitboard
from game.drop.coach.versus import options
from game.drop.coach.versus.judgement import stack_cost
from game.drop.coach.versus.levels import TOP
from game.drop.coach.versus.planner import Place, Situation
from game.drop.rules.pieces import KINDS
from game.drop.ruleset import NEXT_COUNT
from game.kit.core.validation import Fields, InputError, Json, parse_json

_FALLBACKS = 4  # more moves, for a game whose rules refuse the first


def serve(lines: Iterable[bytes], out: TextIO, *, repeatable: bool = False) -> None:
    """Answer messages until `quit` or the end of the input. Bad ones are reported on stderr.

    The bot thinks while it waits for them, unless it is to be `repeatable`.
    """

    def send(message: Json) -> None:
        print(json.dumps(message), file=out, flush=True)

    about: Json = {"name": "Blockyard", "version": __version__, "author": "Blockyard"}
    send({"type": "info", **about, "features": []})
    bot = _Bot(Thinker() if repeatable else BackgroundThinker())
    try:
        for line in filter(bytes.strip, lines):
            try:
                message = Fields(parse_json(line.decode(errors="replace")))
                if message.data.get("type") == "quit":
                    return
                if reply := bot.handle(message):
                    send(reply)
            except InputError as error:
                print(f"A message was ignored. {error}", file=sys.stderr, flush=True)
    finally:
        bot.stop()


class _Bot:
    def __init__(self, thinker: Thinker) -> None:
        self._thinker = thinker
        self._situation: Situation | None = None  # while a game is on

    def handle(self, message: Fields) -> Json | None:
        """Act on one message, and return the reply if it needs one."""
        match message.data.get("type"):
            case "rules":
                return {"type": "ready"}
            case "suggest":
                return {"type": "suggestion", "moves": [*map(messages.move, self._suggestions())]}
            case "start":
                self.stop()
                self._move_to(messages.read_start(message))
            case "stop":
                self.stop()
            case "new_piece" if self._situation:
                pieces = self._situation.pieces + message.one_of("piece", KINDS)
                self._move_to(self._situation._replace(pieces=pieces))
            case "play" if self._situation:
                place = messages.read_move(message.raw("move"))
                self._move_to(messages.after(self._situation, place))
        return None

    def stop(self) -> None:
        """End the game that is on, and any thinking about it."""
        self._situation = None
        self._thinker.forget()

    def _move_to(self, situation: Situation) -> None:
        self._situation = situation
        self._thinker.foresee(_seen(situation))

    def _suggestions(self) -> list[Place]:
        """Return the planner's choice, followed by the tidiest few other places for the piece."""
        if not (self._situation and self._situation.pieces):
            return []
        situation = _seen(self._situation)
        if not (best := self._thinker.choose(situation)):
            return []

        def cost(place: Place) -> int:
            return stack_cost(TOP.weights, bitboard.cleared(situation.stack | place.cells)[0])

        kind = situation.pieces[0]
        places = options.every(situation.stack, kind)
        others = {Place(kind, cells, spin) for cells, spin in places.items()} - {best}
        return [best, *sorted(sorted(others), key=cost)[:_FALLBACKS]]


def _seen(situation: Situation) -> Situation:
    """Return the situation with no more pieces than a player is shown."""
    return situation._replace(pieces=situation.pieces[: 1 + NEXT_COUNT])
