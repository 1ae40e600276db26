"""A sheet is read once and asked the same few things at every blow, so it remembers its answers."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

Lookup = TypeVar("Lookup", bound=Callable[..., Any])
_MOST_REMEMBERED = 256


def remembered(lookup: Lookup) -> Lookup:
    """For a function of a frozen value. Unlike `lru_cache` it never hashes the value, and ends with it."""
    name = f"_{lookup.__name__}_answers"

    @wraps(lookup)
    def recall(self: object, *args: Any, **named: Any) -> Any:
        if named:
            return lookup(self, *args, **named)
        try:
            return self.__dict__[name][args]
        except KeyError:
            answers = self.__dict__.setdefault(name, {})
        if len(answers) >= _MOST_REMEMBERED:
            answers.clear()
        answer = answers[args] = lookup(self, *args)
        return answer

    return cast(Lookup, recall)
