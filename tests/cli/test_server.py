import threading
from contextlib import suppress
from http.client import HTTPConnection

import pytest

from game.cli.errors import CommandError
from game.cli.file_server import FileServer


@pytest.fixture
def port(tmp_path):
    """The port of a server for a small site, beside which lies a file that is not the site's."""
    site = tmp_path / "site"
    (site / "assets").mkdir(parents=True)
    for name in ("index.html", "a b.js", "assets/python.wasm", "notices.txt"):
        (site / name).write_text(name)
    (tmp_path / "outside.txt").write_text("not the site's")
    with FileServer(site, "127.0.0.1", 0) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server.server_address[1]
        server.shutdown()


def get(port, path):
    connection = HTTPConnection("127.0.0.1", port)
    connection.request("GET", path)
    return connection.getresponse()


@pytest.mark.parametrize(
    ("path", "content_type", "body"),
    [
        ("/?from=home", "text/html", b"index.html"),
        ("/a%20b.js", "text/javascript", b"a b.js"),
        ("/assets/python.wasm", "application/wasm", b"assets/python.wasm"),
        ("/notices.txt", "text/plain; charset=utf-8", b"notices.txt"),
    ],
)
def test_files_come_with_their_type(port, path, content_type, body):
    response = get(port, path)
    assert (response.getheader("Content-Type"), response.read()) == (content_type, body)


def test_only_files_that_are_named_by_their_content_are_cached(port):
    assert get(port, "/").getheader("Cache-Control") == "no-store"
    assert get(port, "/assets/python.wasm").getheader("Cache-Control") == "max-age=600"


@pytest.mark.parametrize("path", ["/nothing", "/../outside.txt", "/%2e%2e/outside.txt"])
def test_only_the_sites_files_are_served(port, path):
    assert get(port, path).status == 404


def test_an_impossible_file_name_gets_nothing_and_prints_no_traceback(port, capsys):
    with suppress(ConnectionError):  # the server may simply hang up
        assert get(port, "/%00").status == 404
    assert get(port, "/").status == 200
    assert capsys.readouterr().err == ""


def test_a_busy_port_is_named(port, tmp_path):
    with pytest.raises(CommandError, match=f"Port {port} is in use"):
        FileServer(tmp_path, "127.0.0.1", port)


def test_an_impossible_port_is_named(tmp_path):
    with pytest.raises(CommandError, match="no port 70000"):
        FileServer(tmp_path, "127.0.0.1", 70_000)
