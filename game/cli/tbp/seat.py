"""The referee's side of the protocol: it tells one bot about its well, and takes its moves."""

from game.cli.tbp import messages
from game.cli.tbp.program import ForfeitError, Program
from game.drop.coach import bitboard, reach
from game.drop.coach.routes import PieceState
from game.drop.coach.versus.planner import Place, Situation
from game.drop.coach.versus.player import situation_of, taps_to
from game.drop.rules.moves import Tap
from game.drop.rules.playfield import Playfield
from game.drop.ruleset import NEXT_COUNT
from game.kit.core.thinking import answer
from game.kit.core.validation import InputError, JsonValue

_MOST_TRIED = 200  # of one suggestion's moves


class ProgramSeat:
    def __init__(self, command: str, patience: float) -> None:
        self.name = ""  # the bot's own, once it has told it
        self._command, self._patience = command, patience
        self._program: Program | None = None
        self._is_playing = False
        self._move: JsonValue = None  # the last, as the bot wrote it
        self._believed = Situation(0, "")  # what the bot expects after that move

    def _ready(self) -> Program:
        """Return the bot's program, after starting and greeting it if it is not running."""
        if not self._program:
            self._program = program = Program(self._command, self._patience)
            name = program.expect("info").data.get("name")
            self.name = "".join(filter(str.isprintable, name))[:40] if isinstance(name, str) else ""
            program.send({"type": "rules"})
            program.expect("ready")
        return self._program

    def begin(self, field: Playfield) -> None:
        """Send the bot the whole position. That is also the only way to tell it of garbage."""
        program = self._ready()
        if self._is_playing:
            program.send({"type": "stop"})
        program.send(messages.start(field))
        self._is_playing = True

    def presses(self, field: Playfield) -> list[Tap]:
        """Ask the bot for moves, and return the taps for the first one that is legal."""
        program = self._ready()
        program.send({"type": "suggest"})
        try:
            moves, causes = program.expect("suggestion").items("moves"), []
        except InputError as error:
            raise ForfeitError(f"It suggested no legal move. {error}") from None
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
        cause = f"Its first move was refused. {causes[0]}" if causes else "Its list is empty."
        raise ForfeitError(f"It suggested no legal move. {cause}")

    def confirm_move(self, field: Playfield) -> None:
        """Tell the bot that its move was played, or begin again if the result would surprise it."""
        situation, believed = situation_of(field, NEXT_COUNT), self._believed
        same_back_to_back = situation.streak.back_to_back == believed.streak.back_to_back
        if situation.stack != believed.stack or not same_back_to_back:
            self.begin(field)
            return
        program = self._ready()
        program.send({"type": "play", "move": self._move})
        for piece in situation.pieces[len(believed.pieces) :]:
            program.send({"type": "new_piece", "piece": piece})

    def close(self, politely: bool = True) -> None:
        """End the bot's program. A later round starts it again."""
        program, self._program = self._program, None
        if program and politely and self._is_playing:
            program.send({"type": "stop"})
        self._is_playing = False
        if program:
            program.close(politely)


def _legal(field: Playfield, place: Place) -> Place:
    """Return the place with its real spin, if a spin is asked for. Raise if it is unreachable."""
    stack, is_in_play = bitboard.of_well(field.well), place.kind == field.piece.kind
    places = reach.places(stack, place.kind, field.piece if is_in_play else None)
    if place.cells not in places:
        why = "overlaps a block" if place.cells & stack else "cannot come to rest there"
        raise InputError(f"The {place.kind} {why}.")
    return place._replace(spin=places[place.cells] if place.spin else "")
