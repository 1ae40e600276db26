"""Follows a dotted path, as Foundry names a place in a document."""

from collections.abc import Mapping
from typing import Any


def value_at(data: object, path: str) -> Any:
    """Gives what lies at the path, or None if any step of it is missing."""
    for key in path.split("."):
        if not isinstance(data, Mapping):
            return None
        data = data.get(key)
    return data


def set_at(data: dict[str, Any], path: str, value: Any) -> None:
    """Puts a value at a dotted path, making any step that is missing."""
    *parents, last = path.split(".")
    for key in parents:
        data = data.setdefault(key, {})
    data[last] = value
