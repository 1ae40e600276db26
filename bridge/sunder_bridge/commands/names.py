"""Matches names as people type them: any case, with or without accents, whole or in part."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from difflib import get_close_matches
from typing import TypeVar

from sunder_bridge.commands.grammar import FILLERS
from sunder_bridge.sheets.parse.lexicon import Tokens, tokens
from sunder_bridge.sheets.rolls import location_named
from sunder_bridge.state.errors import Refused
from sunder_bridge.text.message import Message, Text, listing
from sunder_rules import Location
from sunder_rules.book.modifiers import HIT_LOCATIONS

T = TypeVar("T")
Name = TypeVar("Name", bound=str)
_MOST_LISTED = 12

# From the strictest: the same letters; the starts of words; anywhere in the name.
# A number is matched whole, or `Orc 1` would fit `Orc 12`.
_TESTS: tuple[Callable[[Tokens, Tokens], bool], ...] = (
    lambda typed, name: "".join(typed) == "".join(name),
    lambda typed, name: all(
        any(word == part if part.isdecimal() else word.startswith(part) for word in name) for part in typed
    ),
    lambda typed, name: not typed[-1].isdecimal() and "".join(typed) in "".join(name),
)


def numbered(named: Iterable[tuple[str, T]]) -> list[tuple[str, T]]:
    """Numbers namesakes, as `Dagger 1` and `Dagger 2`, so that either can be typed."""
    pairs = list(named)
    totals, seen = Counter(name for name, _ in pairs), Counter[str]()
    result = []
    for name, thing in pairs:
        seen[name] += 1
        result.append((f"{name} {seen[name]}" if totals[name] > 1 else name, thing))
    return result


def matches(typed: str, named: Sequence[tuple[str, T]]) -> list[tuple[str, T]]:
    """Finds the things that the text names, by the strictest test that finds any."""
    if same := [pair for pair in named if pair[0] == typed]:
        return same
    names, whole = [(tokens(pair[0]), pair) for pair in named], tokens(typed)
    for wanted in filter(None, (whole, tuple(word for word in whole if word not in FILLERS))):
        for test in _TESTS:
            if found := [pair for name, pair in names if test(wanted, name)]:
                return found
    return []


def listed(names: Iterable[str]) -> Text:
    """Lists the first few distinct names, with semicolons between them if one holds a comma."""
    distinct = tuple(dict.fromkeys(names))
    shown = distinct if len(distinct) <= _MOST_LISTED else (*distinct[:_MOST_LISTED], "…")
    if any("," in name for name in distinct):
        return Message("name-list", names=shown)
    return listing(shown) if shown else "-"


def nearest(typed: str, names: Iterable[str]) -> str | None:
    """Finds the name that was misspelled, whole or by one of its words: `sheild` for `Medium Shield`."""
    names = list(names)
    folded = {word: name for name in reversed(names) for word in tokens(name) if len(word) > 3}
    folded |= {" ".join(tokens(name)): name for name in names}
    wanted = " ".join(tokens(typed[:100]))
    shuffled = [known for known in folded if sorted(known) == sorted(wanted)]
    close = shuffled or get_close_matches(wanted, folded, n=1)
    return folded[close[0]] if close else None


def choose(typed: str, named: Sequence[tuple[str, T]], what: Text, likely: Container[T] = ()) -> T:
    """Finds the one thing that the text names; of several, the one that is `likely`. Raises Refused.

    A misspelling is never acted on, only answered with a suggestion.
    """
    found = matches(typed, named)
    for choice in (found, [pair for pair in found if pair[1] in likely]):
        if len(choice) == 1:
            return choice[0][1]
    if found:
        key = "name-same" if len({name for name, _ in found}) == 1 else "name-doubtful"
        raise Refused(key, typed=typed[:60], what=what, names=listed(name for name, _ in found))
    if close := nearest(typed, (name for name, _ in named)):
        raise Refused("name-close", typed=typed[:60], what=what, close=close)
    raise Refused("name-unknown", typed=typed[:60], what=what, names=listed(name for name, _ in named))


def keyword(typed: str, known: Iterable[Name], what: str, others: Mapping[str, Name] | None = None) -> Name:
    """Reads one of Sunder's own words. `others` are more ways to say them, which are never listed."""
    named = [(name, name) for name in known]
    if not matches(typed, named):
        meant = {name for _, name in matches(typed, list((others or {}).items()))}
        if len(meant) == 1:
            return meant.pop()
    return choose(typed, named, Message(f"what-{what}"))


def hit_location(typed: str) -> Location:
    """Reads a hit location, also as a sheet has it: `Left Arm`, `Eyes`."""
    return location_named(typed) or keyword(typed, HIT_LOCATIONS, "location")
