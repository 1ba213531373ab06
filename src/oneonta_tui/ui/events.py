"""What the player does, once the terminal's bytes are decoded."""

from typing import Literal, TypeAlias

from msgspec import Struct


class Key(Struct, frozen=True):
    """One code point as typed, or one of these names:

    enter esc backspace delete tab up down left right home end pageup pagedown f1 ... f10
    and, not from the keyboard, redraw and link
    """

    name: str


class Mouse(Struct, frozen=True):
    """`left` and `right` are presses; `release` ends a press of the left button."""

    action: Literal["left", "right", "release", "wheel_up", "wheel_down"]
    x: int  # From 0.
    y: int


class Paste(Struct, frozen=True):
    """Text for a text box, on one line. It never acts as keys."""

    text: str


Input: TypeAlias = Key | Mouse | Paste
