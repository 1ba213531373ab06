"""Small helpers for words that people read."""

LONGEST_NAME = 16
MOST_DIGITS = 4000  # Python converts no longer number to or from text.


def printable(text: str) -> str:
    """Text from outside, with anything that a terminal could obey replaced by `?`."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else "?" for char in text)


def clean_name(name: str) -> str:
    """A player's name, as it is stored and shown."""
    return printable(" ".join(name.split())[:LONGEST_NAME]).rstrip()


def quoted(text: str, limit: int = 40) -> str:
    """Text from outside, made safe and short enough for a message."""
    shown = text if len(text) <= limit else text[: limit - 3] + "..."
    return f"'{printable(shown)}'"


def sentence_case(text: str) -> str:
    """Unlike `str.capitalize`, it leaves a card's letters alone."""
    return text[:1].upper() + text[1:]


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if abs(number) == 1 else f"{number} {noun}s"


def signed(number: int) -> str:
    return f"{number:+}" if number else "0"


def decimal(number: float | None, places: int) -> str:
    """Signed, unless it rounds to zero. Nothing for None."""
    if number is None:
        return ""
    return f"{number:+.{places}f}" if round(number, places) else f"{0:.{places}f}"


def percent(chance: float, exact: bool = True) -> str:
    """Never rounded to a certainty that it is not."""
    whole = round(100 * chance)
    if not exact or 1e-9 < chance < 1 - 1e-9:
        whole = min(max(whole, 1), 99)
    return f"{whole}%" if exact else f"about {whole}%"


def listed(words: list[str], last_joint: str = "and") -> str:
    """`a`, `a and b`, `a, b and c`."""
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {last_joint} {words[-1]}"
