"""The names of the keys that send control codes or escape sequences.

One table serves every terminal, because TERM is often not the terminal's true name.
"""

CONTROLS = {
    b"\r": "enter",
    b"\n": "enter",
    b"\t": "tab",
    b"\x08": "backspace",
    b"\x7f": "backspace",
    b"\x0c": "redraw",
}

_F_KEYS = [f"f{number}" for number in range(1, 11)]
_ARROWS = ["up", "down", "right", "left", "home", "end"]
_EDITING = ["home", "delete", "end", "pageup", "pagedown", "home", "end"]


def _family(form: str, codes: str, names: list[str]) -> dict[bytes, str]:
    pairs = zip(codes.split(), names, strict=True)
    return {b"\x1b" + form.format(code).encode(): name for code, name in pairs}


_COMMON = {
    **_family("[{}", "A B C D H F", _ARROWS),
    **_family("O{}", "A B C D H F", _ARROWS),
    **_family("[{}~", "1 3 4 5 6 7 8", _EDITING),
    **_family("O{}", "P Q R S T U V W X Y", _F_KEYS),
    **_family("[{}~", "11 12 13 14 15 17 18 19 20 21", _F_KEYS),
    b"\x1b[Z": "backtab",
    # The Linux console.
    **_family("[[{}", "A B C D E", _F_KEYS[:5]),
    # A keypad that another program left in application mode.
    **_family("O{}", "p q r s t u v w x y j k l m n o M", [*"0123456789*+,-./", "enter"]),
}
_VT100 = _family("O{}", "t u v l w x", _F_KEYS[4:])


def sequences(term: str) -> dict[bytes, str]:
    """A VT100 has only four function keys, and borrows the rest from its keypad."""
    return _COMMON | _VT100 if term.startswith(("vt100", "vt102")) else _COMMON
