"""The service worker: a list of every other file, then the script in web/worker."""

from collections.abc import Mapping

from game.cli.listing import write_listing
from tools.site.bundle import bundle_worker


def service_worker(files: Mapping[str, bytes]) -> str:
    """Any change to a file changes the list, which is how browsers notice an update."""
    return write_listing(files) + bundle_worker()
