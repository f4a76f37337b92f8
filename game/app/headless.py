"""Playing scenarios with no page: one JSON object in, one state out."""

from game.app.catalogue import GAMES
from game.kit.fields import Fields, InputError, Json, parse_json, quote


def play(scenario: Json) -> Json:
    """The state at the end of a scenario. A bad one, or an illegal move, raises InputError."""
    fields = Fields(scenario, "a scenario")
    game = GAMES[fields.one_of("game", GAMES)]
    mode = game.modes[fields.one_of("mode", game.modes, default=next(iter(game.modes)))]
    seed = fields.raw("seed", 0)
    if type(seed) is not int:
        raise InputError(f"seed must be a whole number, not {quote(seed)}")
    return game.play_scenario(fields, mode, seed).state()


def play_line(line: str) -> Json:
    """As `play`, from text, and with `{"error": cause}` in place of an exception."""
    try:
        scenario = parse_json(line)
    except InputError as error:
        return {"error": f"the line cannot be read: {error}"}
    try:
        return play(scenario)
    except InputError as error:
        return {"error": str(error)}
