"""One ASCII character for each character, so that nothing moves."""

from unicodedata import normalize

_GROUPS = {
    "S": "♠",
    "H": "♥",
    "D": "♦",
    "C": "♣",
    "-": "─━–—",
    "=": "═≡",
    "|": "│┃║",
    " ": "▐▌",
    '"': "▀“”",
    "m": "▄",
    "#": "█▓■",
    ":": "▒░",
    ".": "·∙…",
    "*": "•☼",
    ">": "►→»",
    "<": "◄←«",
    "^": "↑▲",
    "v": "↓▼√",
    "o": "☺○°ø",
    "@": "☻",
    "'": "‘’",
    "x": "×",
    "O": "Ø",
    "l": "ł",
    "L": "Ł",
}
_SUBSTITUTES = {char: plain for plain, chars in _GROUPS.items() for char in chars}


def in_ascii(char: str) -> str:
    """The empty second half of a wide character becomes a second `?`."""
    if char in _SUBSTITUTES:
        return _SUBSTITUTES[char]
    if "─" <= char <= "╿":
        return "+"
    base = normalize("NFD", char)[:1]
    is_accented_letter = base.isascii() and base.isalpha()
    return base if is_accented_letter or " " <= char <= "~" else "?"
