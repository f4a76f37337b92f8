"""Zips packed by libdeflate, which are 3% smaller than zlib's best and open as any other."""

import struct
import zlib
from collections.abc import Iterable
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import deflate

_TIGHTEST = 12
_VERSION = 20  # of the format: the first with deflate
_DATE = 1 << 5 | 1  # the format's first day, so that the same files give the same bytes


def repacked(archive: Path, names: Iterable[str] | None = None) -> bytes:
    """With those of its files, or all. `zipfile` cannot be given data that is deflated already."""
    body, directory, count = b"", b"", 0
    with ZipFile(archive) as source:
        for name in source.namelist() if names is None else names:
            content, path = source.read(name), name.encode("ascii")
            packed = bytes(deflate.deflate_compress(content, _TIGHTEST))
            sizes = len(packed), len(content), len(path)
            shared = struct.pack(
                "<5H3I2H", _VERSION, 0, ZIP_DEFLATED, 0, _DATE, zlib.crc32(content), *sizes, 0
            )
            where = struct.pack("<3H2I", 0, 0, 0, 0, len(body))
            directory += b"PK\1\2" + struct.pack("<H", _VERSION) + shared + where + path
            body += b"PK\3\4" + shared + path + packed
            count += 1
    end = struct.pack("<4H2IH", 0, 0, count, count, len(directory), len(body), 0)
    return body + directory + b"PK\5\6" + end
