"""A return code: what a guest types before the @, in place of having a key."""

import re
import secrets

from oneonta_tui.net.seat_codes import CODE_LETTERS, as_seat_code

# Left to itself, ssh sends the name of an account, and those do not begin with a digit.
_DIGITS = "".join(filter(str.isdigit, CODE_LETTERS))
_WHOLE = re.compile(f"[{_DIGITS}][{CODE_LETTERS}]{{9}}")
_MISTYPED = re.compile(r"\d\w{3,5}-\w{4,6}")


def new_return_code() -> str:
    letters = (secrets.choice(CODE_LETTERS) for _ in range(9))
    return as_return_code(secrets.choice(_DIGITS) + "".join(letters))


def as_return_code(typed: str) -> str:
    """In its proper spelling; empty if it was not meant for one."""
    code = "".join(typed.upper().replace("-", "").split())
    is_meant = _WHOLE.fullmatch(code) or (_MISTYPED.fullmatch(typed) and not as_seat_code(typed))
    return f"{code[:5]}-{code[5:]}" if is_meant else ""
