"""Writes the service worker: a list of every other file, and then the script from web/worker."""

import json
from collections.abc import Mapping, Sequence

from game.cli.listing import write_listing
from tools.site.bundle import bundle_worker


def service_worker(files: Mapping[str, bytes], not_for_players: Sequence[str] = ()) -> str:
    """Return sw.js. It changes whenever a file does, which is how browsers notice an update.

    The files in `not_for_players` are listed, but not stored for offline play.
    """
    skipped = f"self.blockyardNotForPlayers = {json.dumps(not_for_players)};\n"
    return write_listing(files) + skipped + bundle_worker()
