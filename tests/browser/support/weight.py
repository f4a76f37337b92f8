"""How much a visit downloads."""

from http.client import HTTPConnection

MOST_BYTES = 2_850_000  # before play, gzipped
MOST_FOR_A_LANGUAGE = 50_000  # on top of that, for any language but English


def bytes_sent(host, paths):
    """The size of the bodies that the host sends for these paths, to a browser that takes gzip."""
    return sum(_size(host, path) for path in set(paths))


def _size(host, path):
    connection = HTTPConnection(*host.server_address)
    try:
        connection.request("HEAD", host.base_path + path, headers={"Accept-Encoding": "gzip"})
        return int(connection.getresponse().headers["Content-Length"])
    finally:
        connection.close()
