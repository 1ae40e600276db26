"""Matches names as people type them: any case, with or without accents, whole or in part."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from difflib import get_close_matches
from typing import TypeVar

from sunder_bridge.sheets.lexicon import Tokens, tokens
from sunder_bridge.table.errors import Refused

T = TypeVar("T")
_MOST_LISTED = 12

# From the strictest: the same letters; the starts of words; anywhere in the name.
_TESTS: tuple[Callable[[Tokens, Tokens], bool], ...] = (
    lambda typed, name: "".join(typed) == "".join(name),
    lambda typed, name: all(any(word.startswith(part) for word in name) for part in typed),
    lambda typed, name: "".join(typed) in "".join(name),
)


def numbered(named: Iterable[tuple[str, T]]) -> list[tuple[str, T]]:
    """Two of one name become `Dagger 1` and `Dagger 2`, so that either can be typed."""
    pairs = list(named)
    totals, seen = Counter(name for name, _ in pairs), Counter[str]()
    result = []
    for name, thing in pairs:
        seen[name] += 1
        result.append((f"{name} {seen[name]}" if totals[name] > 1 else name, thing))
    return result


def matches(typed: str, named: Sequence[tuple[str, T]]) -> list[tuple[str, T]]:
    if same := [pair for pair in named if pair[0] == typed]:
        return same
    wanted = tokens(typed)
    for test in _TESTS if wanted else ():
        if found := [pair for pair in named if test(wanted, tokens(pair[0]))]:
            return found
    return []


def listed(names: Iterable[str]) -> str:
    distinct = list(dict.fromkeys(names))
    return ", ".join(distinct[:_MOST_LISTED] + ["…"] * (len(distinct) > _MOST_LISTED)) or "-"


def nearest(typed: str, names: Iterable[str]) -> str | None:
    folded = {name.casefold(): name for name in names}
    close = get_close_matches(typed.casefold()[:100], folded, n=1)
    return folded[close[0]] if close else None


def choose(typed: str, named: Sequence[tuple[str, T]], what: str) -> T:
    """The one thing that the text names. A misspelling is never acted on, only answered with a suggestion."""
    found = matches(typed, named)
    if len(found) == 1:
        return found[0][1]
    if found:
        key = "name.same" if len({name for name, _ in found}) == 1 else "name.doubtful"
        raise Refused(key, typed=typed[:60], what=what, names=listed(name for name, _ in found))
    if close := nearest(typed, (name for name, _ in named)):
        raise Refused("name.close", typed=typed[:60], what=what, close=close)
    raise Refused("name.unknown", typed=typed[:60], what=what, names=listed(name for name, _ in named))
