import pytest

from game.cli import hosting
from game.cli.listing import WORKER, write_listing
from game.cli.main import main
from game.cli.publish import publish


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Stand a tiny site of some version in for the one that a wheel holds."""

    def install(version):
        files = {"index.html": version.encode(), f"assets/game-{version}.whl": b""}
        publish(files | {WORKER: write_listing(files).encode()}, tmp_path / version)
        monkeypatch.setattr(hosting, "PACKED_SITE", tmp_path / version)

    return install


@pytest.fixture
def out(tmp_path):
    (tmp_path / "out" / "assets").mkdir(parents=True)
    return tmp_path / "out"


def contents(folder):
    return {path.name: path.read_text() for path in folder.rglob("*") if path.is_file()}


def test_an_export_replaces_an_earlier_one_and_nothing_else(install, out):
    (out / "CNAME").touch()
    (out / "assets" / "theirs-0123456789ab.js").touch()
    for version in ("1", "2"):
        install(version)
        assert main(["export", str(out)]) == 0
    left = contents(out)
    assert set(left) == {"CNAME", "theirs-0123456789ab.js", "game-2.whl", "index.html", WORKER}
    assert left["index.html"] == "2"


@pytest.mark.parametrize("name", ["index.html", WORKER])
def test_another_sites_file_is_overwritten_only_by_force(install, out, name, capsys):
    install("1")
    (out / name).write_text("theirs")
    assert main(["export", str(out)]) == 1
    assert f"would overwrite {name}" in capsys.readouterr().err
    assert contents(out) == {name: "theirs"}
    assert main(["export", "--force", str(out)]) == 0
    assert contents(out) == contents(hosting.PACKED_SITE)


def test_an_edited_page_is_not_overwritten(install, out):
    install("1")
    main(["export", str(out)])
    (out / "index.html").write_text("edited")
    assert main(["export", str(out)]) == 1
    assert contents(out)["index.html"] == "edited"


def test_a_file_in_place_of_the_folder_gets_a_message(install, out, capsys):
    install("1")
    (out / "file").touch()
    assert main(["export", str(out / "file")]) == 1
    assert "Could not write the site" in capsys.readouterr().err


def test_a_checkout_points_to_the_build_script(capsys):
    assert main(["serve"]) == 1
    assert "python3 build.py serve" in capsys.readouterr().err
