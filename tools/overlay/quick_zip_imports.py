"""Speeds up `zipimport`, which loads every module in the page. It is installed as `sitecustomize`.

Stock `zipimport` inflates and unmarshals each module twice, the first time only to choose between
source and bytecode. Our archives hold only bytecode, so that step is skipped. It also reopens the
archive for each module, which is slow in a browser, so here each archive is opened once.
"""

import io
import zipimport
import zlib
from zipimport import zipimporter

_HEADER_BYTES = 30  # a file's header ends with the lengths of the name and extra that follow it
_archives: dict[str, io.FileIO | io.BytesIO] = {}


def _open(archive: str) -> io.FileIO | io.BytesIO:
    file = io.FileIO(archive)
    if not archive.startswith("/lib/python"):  # the standard library is /lib/python314.zip
        return file
    # A snapshot keeps memory but no files. It has imported all of the game, but not of the library.
    with file:
        return io.BytesIO(file.readall())


def _read_from_open_archive(archive: str, entry: tuple[str, int, int, int, int]) -> bytes:
    if archive not in _archives:
        _archives[archive] = _open(archive)
    _, deflated, size, _, offset = entry[:5]
    file = _archives[archive]
    file.seek(offset)
    header = file.read(_HEADER_BYTES)
    file.seek(sum(int.from_bytes(part, "little") for part in (header[-4:-2], header[-2:])), 1)
    stored = file.read(size)
    return zlib.decompress(stored, -zlib.MAX_WBITS) if deflated else stored


def _bytecode_filename(self: zipimporter, fullname: str) -> str:
    path = f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}"
    return f"{path}/__init__.pyc" if self.is_package(fullname) else f"{path}.pyc"


zipimporter.get_filename = _bytecode_filename  # type: ignore[method-assign]
zipimport._get_data = _read_from_open_archive  # type: ignore[attr-defined]
