"""Decides what a set of attack rows is: which kind of weapon, or a shield, a body part or a spell."""

from collections.abc import Set
from typing import NamedTuple

from sunder_bridge.sheets.infer.modes import ParsedAttack
from sunder_bridge.sheets.infer.sources import ItemSource
from sunder_bridge.sheets.parse import names
from sunder_bridge.sheets.parse.figures import clauses
from sunder_bridge.sheets.parse.lexicon import Lexicon, Term, tokens
from sunder_bridge.sheets.parse.text import name_key

_PHYSICAL = ("cr", "cut", "imp")
_NO_WEAPON = ("natural", "shield", "none")


class Identity(NamedTuple):
    """What a thing is, the word that says so, and whether that is a guess."""

    kind: str
    """A weapon kind, `shield`, or `none` for what is no weapon."""
    term: Term | None = None
    guessed: bool = False


class ListedNames(NamedTuple):
    """The names in the sheet's other lists, which attack rows may come from."""

    spells: Set[str]
    traits: Set[str]


def identify(
    source: ItemSource, attacks: list[ParsedAttack], listed: ListedNames, lexicon: Lexicon
) -> Identity:
    """Decides what a thing is: by its name, then the sheet's other lists, then its figures."""
    term = names.head(source.name, lexicon)
    has_st = any(attack.strength.minimum for attack in attacks)
    if term and term.own:
        return Identity(_by_hands(term.value, attacks), term)
    if source.equipment is None and not (has_st and term and term.value not in _NO_WEAPON):
        key = name_key(source.name)
        if key in listed.spells and not (
            term and term.value not in ("natural", "none") and _is_wielded(attacks, term)
        ):
            return Identity("none")
        if key in listed.traits and not (term and term.value in ("shield", "none")):
            return Identity("natural" if any(attack.type for attack in attacks) else "none")
    # A sword called Wolf's Fang has a minimum ST, which no fang has.
    is_made = has_st and source.equipment is not None
    if term and not (
        is_made and (term.material == "body" or term.value == "none") and _does_physical_damage(attacks)
    ):
        return Identity(_by_hands(term.value, attacks), term, term.translated)
    return _identify_unnamed(source, attacks, lexicon)


def _does_physical_damage(attacks: list[ParsedAttack]) -> bool:
    return any(attack.type in _PHYSICAL for attack in attacks)


def _is_wielded(attacks: list[ParsedAttack], term: Term) -> bool:
    return any(
        attack.block if term.value == "shield" else attack.parry and attack.type in _PHYSICAL
        for attack in attacks
    )


def _by_hands(kind: str, attacks: list[ParsedAttack]) -> str:
    """An axe that takes both hands is a two-handed one, and a bayonet that does is fixed to a rifle."""
    if attacks and all(attack.strength.two_handed for attack in attacks):
        return {"axe": "two_handed_axe", "knife": "spear"}.get(kind, kind)
    return kind


def _identify_unnamed(source: ItemSource, attacks: list[ParsedAttack], lexicon: Lexicon) -> Identity:
    """For a name that says nothing: go by the notes, then the modes' names, then the figures."""
    usages = [term for attack in attacks[:8] if (term := names.head(attack.usage, lexicon))]
    if any(term.value == "shield" for term in usages):
        return Identity("shield", guessed=True)
    if _is_held(source, attacks):
        described = (
            names.is_one(clause, lexicon) for clause in clauses(source.notes)[:3] if len(clause) < 120
        )
        for term in (*described, *usages):
            if term and term.value not in ("natural", "none"):
                return Identity(_by_hands(term.value, attacks), term, guessed=True)
    if any(attack.block for attack in attacks) and not any(attack.parry for attack in attacks):
        return Identity("shield", guessed=True)
    if not _does_physical_damage(attacks):
        return Identity(
            "natural" if not source.equipment and any(attack.type for attack in attacks) else "none"
        )
    if not _is_held(source, attacks) or (
        len(usages) == len(attacks) and {t.group for t in usages} == {"body"}
    ):
        return Identity("natural", guessed=not usages)
    return Identity(_by_shape(source, attacks), guessed=True)


def _is_held(source: ItemSource, attacks: list[ParsedAttack]) -> bool:
    if source.equipment or "weapon" in tokens(source.name):
        return True
    return any(
        attack.strength.minimum
        or attack.row.weight
        or attack.parry_marks
        or (attack.parsed and attack.parsed.motion == "swing")
        or (attack.said and attack.said.value == "swing" and not attack.usage.lower().startswith("slash"))
        or (attack.parry and attack.reach and attack.reach[0] > 0)
        for attack in attacks
    )


def _by_shape(source: ItemSource, attacks: list[ParsedAttack]) -> str:
    types = {attack.type for attack in attacks}
    reaches = [attack.reach for attack in attacks if attack.reach] or [(1, 1)]
    shortest, longest = min(low for low, _ in reaches), max(high for _, high in reaches)
    two_handed = all(attack.strength.two_handed for attack in attacks)
    unbalanced = any("u" in attack.parry_marks for attack in attacks)
    weight = source.equipment.weight if source.equipment else None
    swung = "cut" in types or any(attack.said and attack.said.value == "swing" for attack in attacks)
    if (shortest == 0 and longest <= 1 and types & {"cut", "imp"}) or (
        weight and weight <= 1 and "cut" in types
    ):
        return "knife"
    if any("f" in attack.parry_marks for attack in attacks):
        return "fencing"
    if "imp" in types and not swung:
        return "spear"
    if two_handed and longest >= 2 and unbalanced and len(attacks) > 1 and "cut" in types:
        return "polearm"
    if "cut" in types and not unbalanced:
        return "sword"
    if types == {"cr"} and two_handed and len(attacks) > 1 and not unbalanced:
        return "staff"
    return "two_handed_axe" if two_handed else "axe"
