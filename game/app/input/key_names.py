"""Keys are known by position codes such as "KeyZ". This module names them for the player."""

from collections.abc import Iterable, Mapping

PAD = "Pad"
_PAD_NAMES = (
    *("A", "B", "X", "Y", "LB", "RB", "LT", "RT"),
    *("Select", "Start", "L3", "R3", "↑", "↓", "←", "→"),
)
_NAMES = {f"{PAD}{number}": f"Pad {name}" for number, name in enumerate(_PAD_NAMES)} | {
    "ArrowLeft": "←",
    "ArrowRight": "→",
    "ArrowUp": "↑",
    "ArrowDown": "↓",
    "Escape": "Esc",
    "Backquote": "`",
    "Minus": "-",
    "Equal": "=",
    "BracketLeft": "[",
    "BracketRight": "]",
    "Backslash": "\\",
    "Semicolon": ";",
    "Quote": "'",
    "Comma": ",",
    "Period": ".",
    "Slash": "/",
    "ControlLeft": "Left Ctrl",
    "ControlRight": "Right Ctrl",
    "ShiftLeft": "Left Shift",
    "ShiftRight": "Right Shift",
}


def key_name(code: str, layout: Mapping[str, str]) -> str:
    """Return the key's name. `layout` has what this keyboard prints on its keys, where known."""
    if code.startswith("Numpad"):
        return f"Num {code.removeprefix('Numpad')}"
    if code.startswith("Digit"):
        return code.removeprefix("Digit")
    if code.startswith(PAD):
        return _NAMES.get(code, code)
    if printed := layout.get(code, "").strip():
        return printed.upper() if len(printed.upper()) == 1 else printed
    return _NAMES.get(code) or code.removeprefix("Key")


def key_list(codes: Iterable[str], layout: Mapping[str, str]) -> str:
    listed = ", ".join(key_name(code, layout) for code in codes)
    for pair in ("Ctrl", "Shift"):
        listed = listed.replace(f"Left {pair}, Right {pair}", pair)
    return listed or "No key"
