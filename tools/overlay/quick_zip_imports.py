"""Speeds up `zipimport`, which loads every module in the page. It is installed as `sitecustomize`.

Stock `zipimport` inflates and unmarshals each module twice, the first time only to choose between
source and bytecode. Our archives hold only bytecode, so that step is skipped. It also reopens the
archive for each module, which is slow in a browser, so here each archive is read once.
"""

import zipimport
import zlib
from zipimport import zipimporter

_HEADER_BYTES = 30  # a file's header ends with the lengths of the name and extra that follow it
_archives: dict[str, bytes] = {}


def _read_from_memory(archive: str, entry: tuple[str, int, int, int, int]) -> bytes:
    if archive not in _archives:
        with open(archive, "rb") as file:  # noqa: PTH123 (pathlib is not yet imported)
            _archives[archive] = file.read()
    _, deflated, size, _, offset = entry[:5]
    data, start = _archives[archive], offset + _HEADER_BYTES
    start += sum(int.from_bytes(data[at : at + 2], "little") for at in (start - 4, start - 2))
    stored = data[start : start + size]
    return zlib.decompress(stored, -zlib.MAX_WBITS) if deflated else stored


def _bytecode_filename(self: zipimporter, fullname: str) -> str:
    path = f"{self.archive}/{self.prefix}{fullname.rpartition('.')[2]}"
    return f"{path}/__init__.pyc" if self.is_package(fullname) else f"{path}.pyc"


zipimporter.get_filename = _bytecode_filename  # type: ignore[method-assign]
zipimport._get_data = _read_from_memory  # type: ignore[attr-defined]
