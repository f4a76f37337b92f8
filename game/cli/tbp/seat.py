"""The referee's side of the protocol: it tells one bot about its well, and takes its moves."""

import time
from pathlib import PurePath
from typing import NamedTuple

from game.cli.tbp import messages
from game.cli.tbp.program import ForfeitError, Program, words_of
from game.drop.coach import bitboard, reach
from game.drop.coach.routes import PieceState
from game.drop.coach.versus.planner import Place, Situation
from game.drop.coach.versus.player import situation_of, taps_to
from game.drop.rules.moves import Tap
from game.drop.rules.playfield import Playfield
from game.drop.ruleset import NEXT_COUNT
from game.kit.core.duel import tidy_name
from game.kit.core.thinking import answer
from game.kit.core.validation import InputError, JsonValue

_MOST_TRIED = 200  # of one suggestion's moves
_ASK_AGAIN_SECONDS = 0.01  # after an empty suggestion


class Timing(NamedTuple):
    """A bot's time, in real seconds."""

    think: float  # at least, from being told a position to being asked for a move
    patience: float  # at most, for each answer


class ProgramSeat:
    def __init__(self, command: str, timing: Timing) -> None:
        self.name = _name_in(command)  # until the bot tells its own
        self._command, self._timing = command, timing
        self._running: Program | None = None
        self._is_playing = False
        self._told_at = 0.0  # when it was given its present position
        self._move: JsonValue = None  # the last, as the bot wrote it
        self._believed = Situation(0, "")  # what the bot expects after that move

    @property
    def _program(self) -> Program:
        assert self._running, "get_ready comes first"
        return self._running

    async def get_ready(self) -> None:
        """Start the bot's program and greet it, or else end the game that it is still playing."""
        if self._running:
            self._stop()
            return
        self._running = program = await Program.start(self._command, self._timing.patience)
        name = (await program.expect("info")).data.get("name")
        self.name = (isinstance(name, str) and tidy_name(name)) or self.name
        program.send(messages.RULES)
        await program.expect("ready")

    def begin(self, field: Playfield) -> None:
        """Send the bot the whole position. That is also the only way to tell it of garbage."""
        self._stop()
        self._program.send(messages.start(field))
        self._is_playing, self._told_at = True, time.monotonic()

    def _stop(self) -> None:
        if self._is_playing:
            self._program.send({"type": "stop"})
        self._is_playing = False

    async def presses(self, field: Playfield) -> list[Tap]:
        """Let the bot think, ask it for moves, and return the taps for the first legal one."""
        await self._program.let_run(self._told_at + self._timing.think - time.monotonic())
        moves, causes = await self._suggested_moves(), []
        for move in moves[:_MOST_TRIED]:
            try:
                claimed = messages.read_move(move)
                believed = messages.after(situation_of(field, NEXT_COUNT), claimed)
                place = _legal(field, claimed)
            except InputError as error:
                causes.append(str(error))
                continue
            self._move, self._believed = move, believed
            return answer(taps_to(field.well, PieceState(field.piece), place))
        raise ForfeitError(f"It suggested no legal move. Its first move was refused. {causes[0]}")

    async def _suggested_moves(self) -> list[JsonValue]:
        """Ask until there are some. A bot that thinks in the background may have none yet."""
        patience = self._timing.patience
        deadline = time.monotonic() + patience
        while time.monotonic() < deadline:
            self._program.send({"type": "suggest"})
            try:
                if moves := (await self._program.expect("suggestion")).items("moves"):
                    return moves
            except InputError as error:
                raise ForfeitError(f"It suggested no legal move. {error}") from None
            await self._program.let_run(_ASK_AGAIN_SECONDS)
        raise ForfeitError(
            f"It suggested no legal move. Its list was still empty after {patience:g} s."
        )

    def confirm_move(self, field: Playfield) -> None:
        """Tell the bot that its move was played, or begin again if the result would surprise it."""
        situation, believed = situation_of(field, NEXT_COUNT), self._believed
        same_back_to_back = situation.streak.back_to_back == believed.streak.back_to_back
        if situation.stack != believed.stack or not same_back_to_back:
            self.begin(field)
            return
        self._program.send({"type": "play", "move": self._move})
        for piece in situation.pieces[len(believed.pieces) :]:
            self._program.send({"type": "new_piece", "piece": piece})
        self._told_at = time.monotonic()

    async def close(self, politely: bool = True) -> None:
        """End the bot's program. A later round starts it again."""
        self._stop()
        if self._running:
            await self._running.close(politely)
        self._running = None  # only now, so that an interrupted closing is done again


def _name_in(command: str) -> str:
    """Return the command without its folders. A link is shared, and they may name a person."""
    try:
        words = words_of(command)
    except ValueError:
        words = command.split()
    return tidy_name(" ".join(PurePath(word).name for word in words))


def _legal(field: Playfield, place: Place) -> Place:
    """Return the place with its real spin, if a spin is asked for. Raise if it is unreachable."""
    stack, is_in_play = bitboard.of_well(field.well), place.kind == field.piece.kind
    places = reach.places(stack, place.kind, field.piece if is_in_play else None)
    if place.cells not in places:
        why = "overlaps a block" if place.cells & stack else "cannot come to rest there"
        raise InputError(f"The {place.kind} {why}.")
    return place._replace(spin=places[place.cells] if place.spin else "")
