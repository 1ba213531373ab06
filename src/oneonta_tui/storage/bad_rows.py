"""Finds the damaged rows of a stored file, by trying each in a file of its own."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any


def drop_bad_rows(node: Any, way: Sequence[str], check: Callable[[Any], object]) -> None:
    """`check` raises ValueError for a bad node. `way` holds keys, and `*` for every item."""
    step, *rest = way
    if step != "*":
        if isinstance(node, dict) and step in node:
            drop_bad_rows(node[step], rest, lambda inner: check({**node, step: inner}))
        return
    if not isinstance(node, dict | list):
        return

    def check_alone(key: Any, item: object) -> object:
        return check({key: item} if isinstance(node, dict) else [item])

    for key in reversed([*node] if isinstance(node, dict) else range(len(node))):
        if rest:
            drop_bad_rows(node[key], rest, partial(check_alone, key))
            continue
        try:
            check_alone(key, node[key])
        except ValueError:
            del node[key]
