"""Caches for what users send, which are bounded by the memory that they hold."""

import gc
import sys
from collections.abc import Callable
from hashlib import blake2b
from threading import Lock
from types import FunctionType, ModuleType
from typing import ParamSpec, TypeVar

from cachetools import LRUCache, cached

P = ParamSpec("P")
T = TypeVar("T")

_ENTRY_BYTES = 300
"""An entry's key and its places in the cache, so that even empty results fill it."""
_SHARED = (type, ModuleType, FunctionType)


def cached_within(most_bytes: int, source: Callable[P, bytes]) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """Keeps a function's latest results, by a digest of the `source` of each. One too large is not kept."""

    def key(*args: P.args, **kwargs: P.kwargs) -> bytes:
        return blake2b(source(*args, **kwargs), digest_size=32).digest()

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        cache: LRUCache[bytes, T] = LRUCache(most_bytes, lambda result: _ENTRY_BYTES + bytes_held(result))
        return cached(cache, key, Lock())(function)

    return decorate


def bytes_held(root: object) -> int:
    """Adds up an object and all that it refers to. The length of a sheet's text says little of that."""
    seen: dict[int, object] = {}
    level = [root]
    while level:
        new = {id(one): one for one in level if id(one) not in seen and not isinstance(one, _SHARED)}
        seen |= new
        level = gc.get_referents(*new.values())
    return sum(map(sys.getsizeof, seen.values()))
