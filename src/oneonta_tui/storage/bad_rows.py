"""Finds the damaged rows of a stored file, by trying each in a file that has no other.

A *way* is the keys that lead to some rows, with `*` for every item. Rows may hold smaller rows.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, TypeAlias

_Ways: TypeAlias = Sequence[tuple[str, ...]]
_IS_ROW = ()  # A way that has come to its end.


def without_bad_rows(node: Any, ways: _Ways, check: Callable[[Any], object]) -> Any:
    """`check` raises ValueError for a bad node."""
    if not _has_rows(node, ways):
        return node
    frame = _without_rows(node, ways)

    def check_alone(key: Any, item: object) -> object:
        return check({**frame, key: item} if isinstance(node, dict) else [item])

    kept = {}
    for key, item, onward in _items(node, ways):
        with suppress(ValueError):
            if _IS_ROW in onward:
                check_alone(key, _without_rows(item, onward))
            kept[key] = without_bad_rows(item, onward, partial(check_alone, key))
    return _like(node, kept)


def _without_rows(node: Any, ways: _Ways) -> Any:
    if not _has_rows(node, ways):
        return node
    others = (each for each in _items(node, ways) if _IS_ROW not in each[2])
    return _like(node, {key: _without_rows(item, onward) for key, item, onward in others})


def _has_rows(node: object, ways: _Ways) -> bool:
    return isinstance(node, dict | list) and any(ways)


def _items(node: Any, ways: _Ways) -> Iterator[tuple[Any, Any, _Ways]]:
    for key, item in node.items() if isinstance(node, dict) else enumerate(node):
        yield key, item, [way[1:] for way in ways if way and way[0] in ("*", key)]


def _like(node: object, items: dict[Any, Any]) -> Any:
    return items if isinstance(node, dict) else [*items.values()]
