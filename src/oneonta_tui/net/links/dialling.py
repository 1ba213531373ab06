"""What may be dialled."""

import re

from oneonta_tui.net.links.link import LinkError
from oneonta_tui.text import quoted

LONGEST_NUMBER = 36  # With ATDT, the 40 characters that every modem's command line holds.


def dial_command(number: str) -> bytes:
    """Raises LinkError for anything but a number, which could smuggle in another command."""
    bare = re.sub(r"[ ().-]", "", number)
    if not (re.fullmatch("[PTpt]?[0-9*#,Ww]+", bare) and re.search("[0-9]", bare)):
        raise LinkError(
            f"{quoted(number)} cannot be dialled. Use digits, * and #, a comma for a pause, "
            "W to wait for a tone, and P first for pulses."
        )
    if len(bare) > LONGEST_NUMBER:
        raise LinkError(f"{quoted(number)} is too long. Use at most {LONGEST_NUMBER} digits.")
    bare = bare.upper()
    return f"ATD{'' if bare[0] in 'PT' else 'T'}{bare}".encode()
