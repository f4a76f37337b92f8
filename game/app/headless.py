"""Playing scenarios with no page: one JSON object in, one state out."""

from game.app.catalogue import GAMES
from game.app.replays import links
from game.kit.core.replay import Replay, final_run
from game.kit.core.validation import Fields, InputError, Json, parse_json, quote

_SET_UP = ("queue", "piece", "lines")  # with a board, what a link cannot carry


def play(scenario: Json) -> Json:
    """The state at the end of a scenario. A bad one, or an illegal move, raises InputError."""
    fields = Fields(scenario, "a scenario")
    game = GAMES[fields.one_of("game", GAMES)]
    mode = game.modes[fields.one_of("mode", game.modes, default=next(iter(game.modes)))]
    seed = fields.raw("seed", 0)
    if type(seed) is not int:
        raise InputError(f"seed must be a whole number, not {quote(seed)}")
    run = game.play_scenario(fields, mode, seed)
    from_seed_alone = "board" not in fields and not any(fields.data.get(it) for it in _SET_UP)
    link = links.encode(Replay(game, mode, seed, run.moves)) if from_seed_alone else None
    analysis = game.analyse(run) if fields.flag("analyse") else {}
    return run.state() | analysis | ({"link": f"#{link}"} if link else {})


def replay(link: str) -> Json:
    """The state at the end of a replay link. One that cannot be opened raises InputError."""
    opened = links.decode(link)
    return final_run(opened).state() | {"link": f"#{links.address_in(link)}"}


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
