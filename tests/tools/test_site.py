import io
import re
from zipfile import ZipFile, ZipInfo

import pytest

from tools.bytecode import compile_game
from tools.lock import locked
from tools.paths import BUILD_LOCK
from tools.process import BuildError
from tools.site import HASHED_NAME, build_site, publish


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built")
    build_site(folder)
    return folder


def names_in(site, pattern):
    [archive] = site.glob(f"assets/{pattern}")
    return set(ZipFile(archive).namelist())


def compile_source(folder, source):
    wheel = folder / "sample-1-py3-none-any.whl"
    with ZipFile(wheel, "w") as archive:
        archive.writestr(ZipInfo("sample/__init__.py"), source)
    with locked(BUILD_LOCK):
        return compile_game(wheel)


def test_all_but_the_page_and_notices_is_named_by_its_content(site):
    assert {path.name for path in site.iterdir()} == {"index.html", "notices.txt", "assets"}
    assert all(HASHED_NAME.fullmatch(path.name) for path in (site / "assets").iterdir())


def test_the_page_links_only_to_its_own_files(site):
    links = re.findall(r'(?:href|src)="([^"#]+)"', (site / "index.html").read_text("utf-8"))
    assert links
    assert [link for link in links if not (site / link).is_file()] == []


def test_the_wheel_is_bytecode_without_the_command_line(site):
    names = names_in(site, "game-*.whl")
    assert "game/__init__.pyc" in names
    assert not [name for name in names if re.search(r"\.py$|^game/cli/|__main__", name)]


def test_the_standard_library_is_bytecode_and_only_what_is_used(site):
    names = names_in(site, "stdlib-*.zip")
    assert all(name.endswith(".pyc") for name in names)
    assert {"traceback.pyc", "encodings/cp437.pyc"} <= names
    assert not {"unittest/__init__.pyc", "pydoc.pyc"} & names


def test_an_import_inside_a_function_is_shipped(tmp_path):
    bytecode = compile_source(tmp_path, "def later():\n    from html import parser")
    assert "html/parser.pyc" in ZipFile(io.BytesIO(bytecode.stdlib)).namelist()


def test_a_module_that_cannot_be_imported_fails_the_build(tmp_path):
    with pytest.raises(BuildError, match="No module named 'numpy'"):
        compile_source(tmp_path, "import numpy")


def test_the_notices_cover_what_is_handed_out(site):
    text = (site / "notices.txt").read_text("utf-8")
    for licence in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "SIL Open Font"):
        assert licence in text


def test_a_rebuild_removes_old_assets_and_nothing_else(tmp_path):
    publish({"assets/game-000000000000.whl": b"", "assets/mine.png": b"", "CNAME": b""}, tmp_path)
    publish({"assets/game-111111111111.whl": b""}, tmp_path)
    left = {path.name for path in tmp_path.rglob("*") if path.is_file()}
    assert left == {"game-111111111111.whl", "mine.png", "CNAME"}
