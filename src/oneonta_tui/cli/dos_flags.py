"""The one-letter flags of the DOS game, and what a shell makes of the `*` among them."""

import glob
import re
from collections.abc import Iterator

LONG_FLAGS = {
    "s": "--no-sound",
    "m": "--mono",
    "c": "--color",
    "d": "--no-mouse",
    "*": "--no-intro",
}

_FLAGS = re.compile(r"(?:[-/]?[smcd*])+", re.IGNORECASE | re.ASCII)
_BEFORE_STAR = re.compile(r"(?:[-/]?[smcd]){0,4}[-/]?", re.IGNORECASE | re.ASCII)


def long_flags(word: str) -> list[str]:
    """What `MS`, `-ms` or `/S/M` stands for; empty if the word is not DOS flags."""
    if not _FLAGS.fullmatch(word):
        return []
    return [LONG_FLAGS[letter] for letter in word.lower() if letter in LONG_FLAGS]


def readings(words: list[str]) -> list[list[str]]:
    """What may have been typed before the shell expanded a `*`, the likeliest first.

    All of a folder's names in a row are no accident, so they come before the words as they
    stand. One name alone may well be meant, as a FILE for one, so it comes after.
    """
    found = sorted(_expansions(words), key=lambda each: (-each[1], -len(each[2])))
    several: list[list[str]] = []
    single: list[list[str]] = []
    as_given = words
    for start, count, pattern in found:
        # The long flags, unlike the pattern, cannot be taken for a FILE.
        typed = [*words[:start], *long_flags(pattern), *words[start + count :]]
        (several if count > 1 else single).append(typed)
        if count == 1 and pattern == "*" and long_flags(words[start]):
            # Beside a lone file named `s`, nothing tells `s` from `*`. Obey both.
            as_given = [LONG_FLAGS["*"], *words]
    return [*several, as_given, *single]


def _expansions(words: list[str]) -> Iterator[tuple[int, int, str]]:
    """Each run of words that is just what a pattern of flags matches: start, length, pattern."""
    prefixes = set()
    for word in words:
        longest = match[0] if (match := _BEFORE_STAR.match(word)) else ""
        prefixes |= {longest[:size] for size in range(len(longest) + 1)}
    for prefix in sorted(prefixes):
        pattern = prefix + "*"
        for names in _matches(pattern):
            if len(names) == 1 and not _is_plainly_flags(prefix):
                continue
            for start in range(len(words) - len(names) + 1):
                # As a set, since each shell and locale sorts in its own way.
                if words[start] in names and set(words[start : start + len(names)]) == names:
                    yield start, len(names), pattern


def _matches(pattern: str) -> set[frozenset[str]]:
    """The names that a shell gives for the pattern, with dot files hidden or not."""
    found = (glob.glob(pattern, include_hidden=hidden) for hidden in (False, True))  # noqa: PTH207
    return {frozenset(names) for names in found if names}


def _is_plainly_flags(prefix: str) -> bool:
    """A lone `save.json` or `docs` is far likelier a mistake than what is left of `s*` or `d*`."""
    return prefix in ("", "-") or (len(prefix) > 1 and prefix.isupper())
