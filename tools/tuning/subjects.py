"""Every set of weights that is tuned, by its name on the command line."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib import import_module

from game.app.catalogue import GAMES
from game.cli.errors import CommandError
from tools.tuning import search
from tools.tuning.subject import Subject

SUBJECTS: dict[str, Subject] = {
    name: subject
    for game in GAMES
    for name, subject in import_module(f"tools.tuning.games.{game}").SUBJECTS.items()
}


def retune(name: str, seed: int) -> None:
    """Tune a set of weights and write their module. The number of cores changes no result."""
    if name not in SUBJECTS:
        raise CommandError(f"There are no weights called {name}: use {', '.join(SUBJECTS)}.")
    subject = SUBJECTS[name]
    with ProcessPoolExecutor() as pool:
        weights = search.tune(subject, seed, pool.map, partial(print, flush=True))
    subject.file.write_text(search.as_module(name, subject, weights, seed), encoding="utf-8")
    print(f"Wrote {subject.file}")
