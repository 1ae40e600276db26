"""The usual weapons, found by name. Their figures are in `vocabulary/standard_weapons.toml`."""

import re
import tomllib
from fractions import Fraction
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from sunder_bridge.sheets.infer.sources import singular
from sunder_bridge.sheets.parse import figures
from sunder_bridge.sheets.parse.lexicon import Lexicon, Term, Topic, built_in, tokens
from sunder_bridge.sheets.parse.names import without_title
from sunder_rules import Formula

_BLOW = re.compile(r"(?:^|, )(sw|thr)?\+?(?:(\d+)d)?([+-]?\d+)? (\w+)")
_MOTIONS = {"sw": "swing", "thr": "thrust"}


class StandardBlow(NamedTuple):
    """One way that a standard weapon strikes."""

    motion: str
    bonus: float
    """What it adds to thrust or swing on average, or with no motion, its whole damage."""
    type: str


class StandardWeapon(NamedTuple):
    """A weapon as it is made for a man."""

    name: str
    term: Term
    pounds: Fraction
    min_st: int
    two_handed: bool
    reach: int
    parry_mark: str
    cents: int
    blows: tuple[StandardBlow, ...]

    def motions(self, damage_type: str) -> set[str]:
        """Gives the motions with which it does a type of damage."""
        return {blow.motion for blow in self.blows if blow.type == damage_type and blow.motion}


def family(kind: str) -> str:
    """Evens out the two kinds of axe, which a name alone does not tell apart."""
    return "axe" if kind == "two_handed_axe" else kind


@cache
def _listed() -> dict[str, Any]:
    source = files("sunder_bridge.sheets.parse").joinpath("vocabulary", "standard_weapons.toml")
    return tomllib.loads(source.read_text("utf-8"))


def _blow(motion: str, dice: str, adds: str, damage_type: str) -> StandardBlow:
    bonus = Formula(int(dice or 0), int(adds or 0))
    return StandardBlow(_MOTIONS.get(motion, ""), float(bonus.average), damage_type)


@cache
def _by_names() -> dict[str, StandardWeapon]:
    weapons = {}
    for group, entries in _listed()["weapons"].items():
        for names, (pounds, st, reach, mark, dollars, blows) in entries.items():
            strength = figures.strength(st)
            weapons[names] = StandardWeapon(
                names.partition(",")[0],
                built_in()["arms"].groups[group],
                Fraction(str(pounds)),
                strength.minimum or 1,
                strength.two_handed,
                reach,
                mark.lower(),
                100 * dollars,
                tuple(_blow(*parts) for parts in _BLOW.findall(blows)),
            )
    return weapons


@cache
def all_standard() -> tuple[StandardWeapon, ...]:
    """Lists them all, the commoner of each group first."""
    return tuple(_by_names().values())


@cache
def _by_last_word() -> dict[str, list[tuple[frozenset[str], StandardWeapon]]]:
    index: dict[str, list[tuple[frozenset[str], StandardWeapon]]] = {}
    for names, weapon in _by_names().items():
        for name in names.split(","):
            words = [singular(word) for word in tokens(name)]
            index.setdefault(words[-1], []).append((frozenset(words), weapon))
    return index


def standard_named(name: str, term: Term, lexicon: Lexicon) -> list[StandardWeapon]:
    """Lists the weapons that a name fits best. `Knife, Large` is one, but `Fire Axe` is not `Axe`."""
    hits = lexicon["arms"].hits(tokens(name))
    least = next((hit.end - hit.start for hit in hits if hit.term == term), 2)
    words = dict.fromkeys(map(singular, tokens(without_title(name))))
    fitting = [
        (len(needed), weapon)
        for word in words
        for needed, weapon in _by_last_word().get(word, ())
        if needed.issubset(words)
        and family(weapon.term.value) == family(term.value)
        and (len(needed) >= least or weapon.term.group == term.group)
    ]
    most = max((count for count, _ in fitting), default=0)
    return [weapon for count, weapon in fitting if count == most]


@cache
def _translations() -> Topic:
    listed = _listed()["translated"].items()
    return Topic((phrase, Term(name, name)) for name, phrases in listed for phrase in phrases.split(","))


def standard_translated(name: str, term: Term, two_handed: bool) -> StandardWeapon | None:
    """Finds the weapon that a name in another language is for. `two_handed` is what its rows are marked."""
    said = {found.value for found in _translations().terms(name)}
    fitting = (one for one in all_standard() if one.name in said and one.term.value == term.value)
    return next((one for one in fitting if one.two_handed or not two_handed), None)
