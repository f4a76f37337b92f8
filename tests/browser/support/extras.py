"""Python that needs the part of the wasm which the games never load, and its right result."""

# Each of these runs code or reads tables that are in the extras.
USE_THE_EXTRAS = r"""
import _codecs_jp, _sha2, unicodedata
[
    unicodedata.name("盤"),
    unicodedata.normalize("NFD", "é"),
    _codecs_jp.getcodec("shift_jis").encode("盤")[0].hex(),
    _sha2.sha256(b"").hexdigest()[:8],
    _sha2.sha256.__doc__[:18],
]
"""
FROM_THE_EXTRAS = [
    "CJK UNIFIED IDEOGRAPH-76E4",
    "e\u0301",
    "94d5",
    "e3b0c442",
    "Return a new SHA-2",
]
