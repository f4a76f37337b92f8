"""Runs of any length, played quickly by the bots, and storage that holds them."""

from game.app.records.record import Fate
from game.app.storage import links
from game.app.storage.slots import slot_at
from game.app.wiring import Wiring
from game.drop.coach import bot, pilot, routes
from game.drop.rules import finesse
from game.drop.rules.bot_match import BOT_HANDLING
from game.kit.core.replay import Replay
from game.kit.core.thinking import answer
from game.kit.core.validation import Fields
from tests.support.sparring import new_match
from tests.support.tab import TODAY, noon_of


def long_solo_run(pieces, address="drop/practice"):
    slot = slot_at(address)
    run = slot.game.new_run(slot.start(1))
    playing = pilot.play(run, "safety", pace=2)
    while run.pieces < pieces:
        next(playing)
    run.record_elapsed_time()
    return run


def long_match(pieces, level=1, seed=1):
    """Both sides play safely for that many pieces each, and then the player gives up."""
    match = new_match(level, seed)
    match.set_handling(BOT_HANDLING)
    match.set_rival_interval(20)
    while not match.over:
        match.wait(match.time + match.break_left)
        is_trying = match.pieces < pieces
        match.press_for_rival(_safe_taps(match.rival.playfield))
        for tap in _safe_taps(match.playfield) if is_trying else ["hard"]:
            if not match.break_left:
                match.send(tap)
        match.wait(match.time + 400)
    match.record_elapsed_time()
    return match


def _safe_taps(field):
    well, piece = field.well, field.piece
    choice = answer(bot.choose(well, piece.kind, None, False, field.dealer.queue, "safety"))
    taps = []
    for press in (choice and finesse.shortest_route(well, choice.piece)) or ():
        taps += routes.taps_for(well, piece, press)
        piece = well.after_press(piece, press)
    return [*taps, "hard"]


def link_of(run):
    return links.encode(Replay(run.start, run.moves))


def wiring_on(storage, entropy=2**70):
    wiring = Wiring(storage, entropy)
    wiring.clock.set(0, noon_of(TODAY))
    return wiring


def save_of(wiring, run):
    """A save of a copy of the run, as if it had been played on that device."""
    slot = slot_at(f"{run.start.game}/{run.start.mode.name}")
    copy = slot.game.new_run(run.start)
    save = wiring.runs.new(slot, copy)
    copy.restore(Fields(run.snapshot()))
    copy.moves = list(run.moves)
    wiring.runs.keep(save)
    return save


def storage_with(ended, waiting=(), storage=(), entropy=2**70):
    wiring = wiring_on(dict(storage), entropy)
    for run in ended:
        wiring.runs.end(save_of(wiring, run), Fate.OVER if run.over else Fate.ENDED)
    for run in waiting:
        save_of(wiring, run)
    return wiring.store.items
