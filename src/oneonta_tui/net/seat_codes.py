"""A seat code: short enough to type, and worked out from the token, so it lasts as long."""

import secrets
from hashlib import sha256

# No two of these are easily mistaken for each other, on a screen or over a telephone.
CODE_LETTERS = "ACEFHJKLMPQRTUWXY3479"
_LENGTH = 8
_LASTING = 16  # A token's first digits name the person, and the rest their present machine.


def lasting_part(token: str) -> str:
    return token[:_LASTING]


def seat_code_of(token: str) -> str:
    number = int.from_bytes(sha256(lasting_part(token).encode()).digest(), "big")
    code = "".join(
        CODE_LETTERS[number // len(CODE_LETTERS) ** at % len(CODE_LETTERS)] for at in range(_LENGTH)
    )
    return f"{code[:4]}-{code[4:]}"


def as_seat_code(typed: str) -> str:
    """In its proper spelling; empty if it cannot be one."""
    code = "".join(typed.upper().replace("-", "").split())
    return f"{code[:4]}-{code[4:]}" if len(code) == _LENGTH and {*code} <= {*CODE_LETTERS} else ""


def renewed(token: str) -> str:
    """With the same seat code. The machine that was left cannot then take the seat by itself."""
    return lasting_part(token) + secrets.token_hex(8)
