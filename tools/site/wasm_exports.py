"""Removes from Pyodide's wasm the exports that no script names.

They are there for native packages to link against, and Blockyard loads none. At every start the
browser would wrap each of the thousands, and Emscripten would enter it in two tables.
"""

import io
import re

_PREAMBLE_BYTES = 8
_EXPORT_SECTION = 7


def without_unused_exports(wasm: bytes, scripts: str) -> bytes:
    """Return the wasm with only the exports that `scripts` names. Other sections are unchanged."""
    named = {name.encode() for name in re.findall(r"[\w$]+", scripts)}
    source, result = io.BytesIO(wasm), bytearray()
    result += source.read(_PREAMBLE_BYTES)
    while kind := source.read(1):
        section = source.read(_read_number(source))
        if kind[0] == _EXPORT_SECTION:
            section = _keep_only(named, io.BytesIO(section))
        result += kind + _number(len(section)) + section
    return bytes(result)


def _keep_only(names: set[bytes], section: io.BytesIO) -> bytes:
    kept = []
    for _ in range(_read_number(section)):
        name = section.read(_read_number(section))
        kind = section.read(1)
        index = _read_number(section)
        if name in names:
            kept.append(_number(len(name)) + name + kind + _number(index))
    return _number(len(kept)) + b"".join(kept)


def _read_number(source: io.BytesIO) -> int:
    """Read a LEB128 number: seven bits a byte, lowest first, the top bit set if more follow."""
    [byte] = source.read(1)
    return byte if byte < 0x80 else byte - 0x80 + (_read_number(source) << 7)


def _number(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value % 0x80 + 0x80]) + _number(value >> 7)
