"""The referee's side of the protocol: keeping one bot told of its well, and taking its moves."""

from game.cli.tbp import messages
from game.cli.tbp.program import ForfeitError, Program
from game.drop.coach import bitboard, reach
from game.drop.coach.routes import Stance
from game.drop.coach.versus.planner import Place, Sight
from game.drop.coach.versus.player import sight_of, taps_to
from game.drop.rules.moves import Tap
from game.drop.rules.playfield import Playfield
from game.drop.ruleset import NEXT_COUNT
from game.kit.core.thinking import answer
from game.kit.core.validation import Fields, InputError, JsonValue

_MOST_TRIED = 200  # of one suggestion's moves


class ProgramSeat:
    def __init__(self, command: str, patience: float) -> None:
        self.name = ""  # the bot's own, once it has told it
        self._command, self._patience = command, patience
        self._program: Program | None = None
        self._is_playing = False
        self._move: JsonValue = None  # the last, as the bot wrote it
        self._believed = Sight(0, "")  # what it expects after that

    def _ready(self) -> Program:
        if not self._program:
            self._program = program = Program(self._command, self._patience)
            name = program.expect("info").data.get("name")
            self.name = "".join(filter(str.isprintable, name))[:40] if isinstance(name, str) else ""
            program.send({"type": "rules"})
            program.expect("ready")
        return self._program

    def begin(self, field: Playfield) -> None:
        """Tell it the whole position. That is also how it hears of garbage."""
        program = self._ready()
        if self._is_playing:
            program.send({"type": "stop"})
        program.send(messages.start(field))
        self._is_playing = True

    def presses(self, field: Playfield) -> list[Tap]:
        """For the first of its suggestions that is legal."""
        program = self._ready()
        program.send({"type": "suggest"})
        suggestion, causes = program.expect("suggestion"), []
        for move in _moves_in(suggestion)[:_MOST_TRIED]:
            try:
                claimed = messages.read_move(move)
                believed = messages.after(sight_of(field, NEXT_COUNT), claimed)
                place = _legal(field, claimed)
            except InputError as error:
                causes.append(str(error))
                continue
            self._move, self._believed = move, believed
            return answer(taps_to(field.well, Stance(field.piece), place))
        cause = f"its first fails, as {causes[0]}" if causes else "its list is empty"
        raise ForfeitError(f"suggested no legal move: {cause}")

    def follow(self, field: Playfield) -> None:
        """Its piece has locked, and the round goes on."""
        sight, believed = sight_of(field, NEXT_COUNT), self._believed
        if (sight.stack, sight.chain) != (believed.stack, believed.chain):
            self.begin(field)
            return
        program = self._ready()
        program.send({"type": "play", "move": self._move})
        for piece in sight.pieces[len(believed.pieces) :]:
            program.send({"type": "new_piece", "piece": piece})

    def close(self, politely: bool = True) -> None:
        """A later round starts the program anew."""
        program, self._program = self._program, None
        if program and politely and self._is_playing:
            program.send({"type": "stop"})
        self._is_playing = False
        if program:
            program.close(politely)


def _moves_in(suggestion: Fields) -> list[JsonValue]:
    try:
        return suggestion.items("moves")
    except InputError as error:
        raise ForfeitError(f"suggested no legal move: {error}") from None


def _legal(field: Playfield, place: Place) -> Place:
    """With the spin that it asks for, if the rules give that one."""
    stack, is_in_play = bitboard.of_well(field.well), place.kind == field.piece.kind
    places = reach.places(stack, place.kind, field.piece if is_in_play else None)
    if place.cells not in places:
        why = "overlaps a block" if place.cells & stack else "cannot come to rest there"
        raise InputError(f"{place.kind} {why}")
    return place._replace(spin=places[place.cells] if place.spin else "")
