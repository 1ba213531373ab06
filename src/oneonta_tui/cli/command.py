"""What a command is, and the kinds of value that commands share."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from typing import NoReturn

from msgspec import Struct

from oneonta_tui.text import MOST_DIGITS, printable, quoted


class UsageError(Exception):
    """A command line that cannot be followed. The message says why."""


class Parser(ArgumentParser):
    """Raises UsageError where argparse would print the whole usage and exit."""

    def error(self, message: str) -> NoReturn:
        raise UsageError(printable(message.removeprefix("argument ")))

    def takes_value(self, flag: str) -> bool:
        return self.knows(flag) and self._option_string_actions[flag].nargs != 0

    def knows(self, flag: str) -> bool:
        return flag in self._option_string_actions


class Command(Struct, frozen=True):
    name: str
    summary: str
    add_options: Callable[[Parser], None]
    run: Callable[[Namespace], int]  # Gives the exit status.
    file: str = ""  # The word after it: `FILE` if it needs one, `[FILE]` if it may, or `GAME`.


def ungrouped(text: str) -> str:
    """Our own messages write 10,000, so it may be typed that way."""
    text = text.strip()
    return text.replace(",", "") if re.fullmatch(r"[1-9]\d{0,2}(,\d{3})+", text) else text


def whole_number(low: int, high: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        digits = ungrouped(text)
        if digits.isdecimal() and len(digits) < 20 and low <= int(digits) <= high:
            return int(digits)
        raise ArgumentTypeError(
            f"must be a whole number from {low} to {high:,}, not {quoted(text)}"
        )

    return parse


def parse_seed(text: str) -> int:
    text = ungrouped(text)
    if not text.isdecimal():
        raise ArgumentTypeError(f"must be a whole number, 0 or more, not {quoted(text)}")
    if len(text) > MOST_DIGITS:
        raise ArgumentTypeError(f"must have at most {MOST_DIGITS:,} digits")
    return int(text)
