"""Plays scenarios and replays without a page, for the command line and the tests."""

from game.app.catalogue import GAMES, editor_of
from game.app.storage import links
from game.kit.core.replay import Replay, final_run
from game.kit.core.start import Start
from game.kit.core.thinking import answer
from game.kit.core.validation import Fields, InputError, Json, JsonValue, parse_json, wrong_value
from game.kit.features import HasNotation


def play(scenario: JsonValue) -> Json:
    """Return the state at the end of a scenario. Bad input or an illegal move raises InputError."""
    fields = Fields(scenario)
    game = GAMES[fields.one_of("game", GAMES)]
    mode = game.modes[fields.one_of("mode", game.modes, default=next(iter(game.modes)))]
    seed = fields.raw("seed", 0)
    if type(seed) is not int:
        raise wrong_value(seed, "seed", "It must be a whole number.")
    position, options = game.read_position(fields, mode), mode.read_options(fields)
    start = Start(game.name, mode, seed, position, options)
    run = game.new_run(start)
    game.play_scenario(fields, run)
    link = links.encode(Replay(start, run.moves))
    analysis = game.analyse(run) if fields.flag("analyse") else {}
    if fields.flag("solve"):
        if not run.goal:
            raise InputError('The field "solve" needs a goal.')
        analysis["solution"] = editor_of(game).solve_scenario(fields, run)
    return run.state() | analysis | ({"link": f"#{link}"} if link else {})


def replay(link: str) -> Json:
    """Return the state at the end of a replay link. A bad link raises InputError."""
    opened = links.decode(link)
    run = final_run(GAMES[opened.start.game].new_run, opened)
    standing = links.standing_shown(opened, run)
    return run.state() | {"standing": standing.value, "link": f"#{links.address_in(link)}"}


def notate(link: str, notation_name: str) -> str:
    """Return a replay link as text in the named notation, or raise InputError if that fails."""
    opened = links.decode(link)
    game = GAMES[opened.start.game]
    if not isinstance(game, HasNotation) or game.notation_name != notation_name:
        raise InputError(f"It is a replay of {game.title}, which has no {notation_name}.")
    return answer(game.notation().write_replay(opened))


def play_line(line: str) -> Json:
    """Play a scenario given as JSON text. A bad one returns `{"error": cause}`."""
    try:
        scenario = parse_json(line)
    except InputError as error:
        return {"error": f"The line cannot be read. {error}"}
    try:
        return play(scenario)
    except InputError as error:
        return {"error": str(error)}
