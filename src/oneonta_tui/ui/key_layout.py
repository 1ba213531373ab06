"""Takes a key by its place on the keyboard, where its own character could mean nothing.

A terminal sends only characters, so the layout has to be guessed from them.
"""

from locale import LC_CTYPE, setlocale
from unicodedata import decimal, normalize

_QWERTY = "qwertyuiop asdfghjkl zxcvbnm"


def _places(*layouts: str) -> dict[str, str]:
    """Each layout has a dot where its key types no letter of its own."""
    pairs = (pair for layout in layouts for pair in zip(layout, _QWERTY, strict=True))
    return {own: latin for own, latin in pairs if not own.isascii()}


_RUSSIAN = _places("йцукенгшщз фывапролд ячсмить", "........ў. .і....... .......")
_OTHER_SCRIPTS = _places(
    ".ςερτυθιοπ ασδφγηξκλ ζχψωβνμ",
    "..קראטוןםפ שדגכעיחלך זסבהנמצ",
    "ضصثقفغعهخح شسيبلاتنم ئءؤر.ىة",
    ".......... ..ی...... .......",
    "ๆไำพะัีรนย ฟหกดเ้่าส ผปแอิืท",
    "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ ㅁㄴㅇㄹㅎㅗㅓㅏㅣ ㅋㅌㅊㅍㅠㅜㅡ",
)
# Cyrillic in other places: the Serbian N key types the letter of the Russian Y key.
_NOT_RUSSIAN = ("sr", "mk", "bg", "serbian", "macedonian", "bulgarian")

# The French row, and the two keys in which Belgium and the Mac differ from it.
_AZERTY = dict(zip("&é\"'(-è_çà§!", "123456789068", strict=True))
# On other keyboards these are a slip away from Enter, + or a digit.
_EASY_SLIPS = "'-_§!"


class KeyLayout:
    def __init__(self) -> None:
        language = setlocale(LC_CTYPE).lower()
        self._letters = _OTHER_SCRIPTS | ({} if language.startswith(_NOT_RUSSIAN) else _RUSSIAN)
        self._is_azerty = language.startswith(("fr_fr", "fr_be", "french_france", "french_belg"))

    def key_for(self, typed: str, *, is_final: bool) -> str:
        """Where a digit `is_final`, an easy slip counts only once AZERTY has shown itself."""
        key = typed.lower()
        if len(key) != 1:
            return key
        if key in _AZERTY:
            self._is_azerty |= key not in _EASY_SLIPS
            return _AZERTY[key] if self._is_azerty or not is_final else key
        if key.isdecimal():
            return str(decimal(key))
        is_full_width = "\uff01" <= key <= "\uff5e" or key == "\u3000"
        return normalize("NFKC", key) if is_full_width else self._letters.get(key, key)
