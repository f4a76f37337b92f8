"""The service worker: a list of every other file, then the script in web/worker."""

import json
from collections.abc import Mapping, Sequence

from game.cli.listing import write_listing
from tools.site.bundle import bundle_worker


def service_worker(files: Mapping[str, bytes], not_for_players: Sequence[str] = ()) -> str:
    """Any change to a file changes the list, which is how browsers notice an update."""
    skipped = f"self.blockyardNotForPlayers = {json.dumps(not_for_players)};\n"
    return write_listing(files) + skipped + bundle_worker()
