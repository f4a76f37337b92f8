"""Writes zips with libdeflate. The result is an ordinary zip, 3% smaller than zlib's best.

The zip's headers are written here because `zipfile` cannot take data that is already deflated.
"""

import io
import struct
import zlib
from collections.abc import Mapping
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import deflate

_TIGHTEST = 12
_VERSION = 20  # zip 2.0, the first version with deflate
_DATE = 1 << 5 | 1  # 1 January 1980: a fixed date, so that the same files give the same bytes


def zipped_whole(files: Mapping[str, bytes], inner_name: str) -> bytes:
    """Return a zip whose one file is an uncompressed zip of `files`.

    A zip compresses each file by itself. Many small files are a quarter smaller as one.
    """
    inner = io.BytesIO()
    with ZipFile(inner, "w") as archive:
        for name, content in files.items():
            entry = ZipInfo(name)
            entry.create_system = 0  # or the bytes would depend on the machine
            archive.writestr(entry, content)
    return zipped({inner_name: inner.getvalue()})


def zipped(files: Mapping[str, bytes]) -> bytes:
    """Return a zip of `files`, which maps each name to its content."""
    body, directory, count = b"", b"", len(files)
    for name, content in files.items():
        path = name.encode("ascii")
        packed = bytes(deflate.deflate_compress(content, _TIGHTEST))
        sizes = len(packed), len(content), len(path)
        # These fields appear both in the file's own header and in the central directory.
        shared = struct.pack(
            "<5H3I2H", _VERSION, 0, ZIP_DEFLATED, 0, _DATE, zlib.crc32(content), *sizes, 0
        )
        where = struct.pack("<3H2I", 0, 0, 0, 0, len(body))
        directory += b"PK\1\2" + struct.pack("<H", _VERSION) + shared + where + path
        body += b"PK\3\4" + shared + path + packed
    end = struct.pack("<4H2IH", 0, 0, count, count, len(directory), len(body), 0)
    return body + directory + b"PK\5\6" + end
