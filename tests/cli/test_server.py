import gzip
import threading
from http.client import HTTPConnection

import pytest

from game.cli.server import CannotServeError, SiteServer


@pytest.fixture
def server(tmp_path):
    site = tmp_path / "site"
    site.mkdir()
    for name in ("index.html", "a b.js", "python.wasm", "game.whl"):
        (site / name).write_text(name)
    (tmp_path / "outside.txt").write_text("not the site's")
    with SiteServer(site, base_path="/games/") as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def get(server, path, headers=None):
    connection = HTTPConnection("127.0.0.1", server.port)
    connection.request("GET", path, headers=headers or {})
    return connection.getresponse()


@pytest.mark.parametrize(
    ("path", "content_type", "body"),
    [
        ("/games/?from=home", "text/html; charset=utf-8", b"index.html"),
        ("/games/a%20b.js", "text/javascript; charset=utf-8", b"a b.js"),
        ("/games/python.wasm", "application/wasm", b"python.wasm"),
        ("/games/game.whl", "application/octet-stream", b"game.whl"),
    ],
)
def test_files_come_with_their_type(server, path, content_type, body):
    response = get(server, path)
    assert (response.getheader("Content-Type"), response.read()) == (content_type, body)


def test_gzip_is_used_where_it_is_accepted_and_helps(server):
    accept = {"Accept-Encoding": "gzip, br"}
    assert gzip.decompress(get(server, "/games/python.wasm", accept).read()) == b"python.wasm"
    assert get(server, "/games/game.whl", accept).read() == b"game.whl"


@pytest.mark.parametrize(
    "path", ["/index.html", "/games/nothing", "/games/../outside.txt", "/games/%00"]
)
def test_only_the_sites_files_are_served(server, path):
    assert get(server, path).status == 404


def test_a_busy_port_is_named(server, tmp_path):
    with pytest.raises(CannotServeError, match=f"Port {server.port} is in use"):
        SiteServer(tmp_path, port=server.port)


def test_an_impossible_port_is_named(tmp_path):
    with pytest.raises(CannotServeError, match="no port 70000"):
        SiteServer(tmp_path, port=70_000)
