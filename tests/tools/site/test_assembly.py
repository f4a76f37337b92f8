import io
import json
import re
import struct
from zipfile import ZipFile, ZipInfo

import pytest

from game.app.catalogue import DESCRIPTION
from game.cli.listing import fingerprint, read_listing
from tools.lock import locked
from tools.paths import BUILD_LOCK, WEB
from tools.process import BuildError
from tools.site.assembly import build_site
from tools.site.bytecode import compile_game
from tools.site.interpreter import check_interpreter, trimmed_interpreter
from tools.site.manifest import THEME_COLOURS

pytestmark = pytest.mark.build

SITE_URL = "https://example.org/yard/"
HASHED_NAME = re.compile(r".+-([0-9a-f]{12}|[0-9A-Z]{8})\.\w+")  # ours, or esbuild's


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("built")
    build_site(folder, SITE_URL)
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


def test_all_but_four_files_are_named_by_their_content(site):
    fixed = {"index.html", "manifest.webmanifest", "notices.txt", "sw.js"}
    assert {path.name for path in site.iterdir()} == fixed | {"assets"}
    assert all(HASHED_NAME.fullmatch(path.name) for path in (site / "assets").iterdir())


def test_the_page_links_only_to_its_own_files(site):
    links = re.findall(r'(?:href|src)="([^"#]+)"', (site / "index.html").read_text("utf-8"))
    assert links
    assert [link for link in links if not (site / link).is_file()] == []


def test_a_link_preview_has_words_and_a_picture_at_an_absolute_address(site):
    page = (site / "index.html").read_text("utf-8")
    tags = dict(re.findall(r'<meta \w+="((?:og|twitter):[\w:]+)" content="([^"]*)">', page))
    assert tags["og:title"] == "Blockyard: BlockDoku, Block Drop"
    assert (tags["og:description"], tags["twitter:card"]) == (
        str(DESCRIPTION),
        "summary_large_image",
    )
    assert tags["og:image"].startswith(f"{SITE_URL}assets/")
    picture = (site / tags["og:image"].removeprefix(SITE_URL)).read_bytes()
    stated = int(tags["og:image:width"]), int(tags["og:image:height"])
    assert struct.unpack_from(">II", picture, offset=16) == stated == (1200, 630)
    # A blank one is far smaller, and some chat programs skip a larger one.
    assert 30_000 < len(picture) < 300_000


def test_the_wheel_is_bytecode_without_the_command_line(site):
    [wheel] = site.glob("assets/game-*.whl")
    names = ZipFile(io.BytesIO(ZipFile(wheel).read("game.zip"))).namelist()
    assert "game/__init__.pyc" in names
    unwanted = r"\.py$|^game/cli/|__main__|\.dist-info/|py\.typed"
    assert not [name for name in names if re.search(unwanted, name)]


def test_the_standard_library_is_bytecode_and_only_what_is_used(site):
    names = names_in(site, "stdlib-*.zip")
    assert all(name.endswith(".pyc") for name in names)
    assert {"traceback.pyc", "encodings/cp437.pyc"} <= names
    assert not {"unittest/__init__.pyc", "pydoc.pyc", "opcode.pyc"} & names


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


def test_the_worker_lists_every_file(site):
    files = {path.relative_to(site).as_posix(): path for path in site.rglob("*.*")}
    hashes = {name: fingerprint(path.read_bytes()) for name, path in files.items()}
    assert read_listing(site) == hashes


def test_the_manifest_fits_any_path_and_its_icons_are_as_stated(site):
    manifest = json.loads((site / "manifest.webmanifest").read_bytes())
    assert "id" not in manifest
    assert manifest["start_url"] == manifest["scope"] == "./"
    kinds = {(icon["sizes"], icon["purpose"]) for icon in manifest["icons"]}
    assert kinds == {("192x192", "any"), ("512x512", "any"), ("512x512", "maskable")}
    for icon in manifest["icons"]:
        width, height = struct.unpack_from(">II", (site / icon["src"]).read_bytes(), offset=16)
        assert f"{width}x{height}" == icon["sizes"]


def test_the_theme_colours_are_those_of_the_paper():
    papers = re.findall(r"--paper: (#\w+)", (WEB / "styles" / "theme.css").read_text("utf-8"))
    assert set(papers) == set(THEME_COLOURS.values())


def test_a_change_to_pyodides_private_calls_fails_the_build(site):
    interpreter, [stdlib] = trimmed_interpreter(), site.glob("assets/stdlib-*")
    changed = interpreter.emscripten.replace(b"getExpectedKeys", b"expectedKeys")
    with pytest.raises(BuildError, match=r"private_calls\.js"):
        check_interpreter(interpreter._replace(emscripten=changed), stdlib.read_bytes())


def test_a_standard_module_that_needs_the_extras_fails_the_build(tmp_path):
    stdlib = compile_source(tmp_path, "import csv").stdlib
    with locked(BUILD_LOCK), pytest.raises(BuildError, match=r"needs the extras\.\n.*unused\.js"):
        check_interpreter(trimmed_interpreter(), stdlib)
