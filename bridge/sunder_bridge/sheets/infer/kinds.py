"""Decides what a set of attack rows is: which kind of weapon, or a shield, a body part or a spell."""

from collections.abc import Set
from typing import NamedTuple

from sunder_bridge.sheets.infer.holdings import Holding
from sunder_bridge.sheets.infer.modes import Draft
from sunder_bridge.sheets.parse import names
from sunder_bridge.sheets.parse.figures import clauses
from sunder_bridge.sheets.parse.lexicon import Lexicon, Term, tokens
from sunder_bridge.sheets.parse.text import name_key

_PHYSICAL = ("cr", "cut", "imp")
_NO_WEAPON = ("natural", "shield", "none")


class Identity(NamedTuple):
    kind: str
    """A weapon kind, `shield`, or `none` for what is no weapon."""
    term: Term | None = None
    guessed: bool = False


class Known(NamedTuple):
    """The names in the sheet's other lists, which attack rows may come from."""

    spells: Set[str]
    traits: Set[str]


def identify(holding: Holding, rows: list[Draft], known: Known, lexicon: Lexicon) -> Identity:
    term = names.head(holding.name, lexicon)
    has_st = any(row.strength.minimum for row in rows)
    if term and term.own:
        return Identity(_by_hands(term.value, rows), term)
    if holding.equipment is None and not (has_st and term and term.value not in _NO_WEAPON):
        key = name_key(holding.name)
        if key in known.spells and not (
            term and term.value not in ("natural", "none") and _is_wielded(rows, term)
        ):
            return Identity("none")
        if key in known.traits and not (term and term.value in ("shield", "none")):
            return Identity("natural" if any(row.type for row in rows) else "none")
    # A sword called Wolf's Fang has a minimum ST, which no fang has.
    is_made = has_st and holding.equipment is not None
    if term and not (is_made and (term.material == "body" or term.value == "none") and _hurts(rows)):
        return Identity(_by_hands(term.value, rows), term, term.translated)
    return _unnamed(holding, rows, lexicon)


def _hurts(rows: list[Draft]) -> bool:
    return any(row.type in _PHYSICAL for row in rows)


def _is_wielded(rows: list[Draft], term: Term) -> bool:
    return any(row.block if term.value == "shield" else row.parry and row.type in _PHYSICAL for row in rows)


def _by_hands(kind: str, rows: list[Draft]) -> str:
    """An axe that takes both hands is a two-handed one, and a bayonet that does is fixed to a rifle."""
    if rows and all(row.strength.two_handed for row in rows):
        return {"axe": "two_handed_axe", "knife": "spear"}.get(kind, kind)
    return kind


def _unnamed(holding: Holding, rows: list[Draft], lexicon: Lexicon) -> Identity:
    """For a name that says nothing: go by the notes, then the modes' names, then the figures."""
    usages = [term for row in rows[:8] if (term := names.head(row.usage, lexicon))]
    if any(term.value == "shield" for term in usages):
        return Identity("shield", guessed=True)
    if _is_held(holding, rows):
        described = (
            names.is_one(clause, lexicon) for clause in clauses(holding.notes)[:3] if len(clause) < 120
        )
        for term in (*described, *usages):
            if term and term.value not in ("natural", "none"):
                return Identity(_by_hands(term.value, rows), term, guessed=True)
    if any(row.block for row in rows) and not any(row.parry for row in rows):
        return Identity("shield", guessed=True)
    if not _hurts(rows):
        return Identity("natural" if not holding.equipment and any(row.type for row in rows) else "none")
    if not _is_held(holding, rows) or (len(usages) == len(rows) and {t.group for t in usages} == {"body"}):
        return Identity("natural", guessed=not usages)
    return Identity(_by_shape(holding, rows), guessed=True)


def _is_held(holding: Holding, rows: list[Draft]) -> bool:
    if holding.equipment or "weapon" in tokens(holding.name):
        return True
    return any(
        row.strength.minimum
        or row.row.weight
        or row.parry_marks
        or (row.blow and row.blow.motion == "swing")
        or (row.said and row.said.value == "swing" and not row.usage.lower().startswith("slash"))
        or (row.parry and row.reach and row.reach[0] > 0)
        for row in rows
    )


def _by_shape(holding: Holding, rows: list[Draft]) -> str:
    types = {row.type for row in rows}
    reaches = [row.reach for row in rows if row.reach] or [(1, 1)]
    shortest, longest = min(low for low, _ in reaches), max(high for _, high in reaches)
    two_handed = all(row.strength.two_handed for row in rows)
    unbalanced = any("u" in row.parry_marks for row in rows)
    weight = holding.equipment.weight if holding.equipment else None
    swung = "cut" in types or any(row.said and row.said.value == "swing" for row in rows)
    if (shortest == 0 and longest <= 1 and types & {"cut", "imp"}) or (
        weight and weight <= 1 and "cut" in types
    ):
        return "knife"
    if any("f" in row.parry_marks for row in rows):
        return "fencing"
    if "imp" in types and not swung:
        return "spear"
    if two_handed and longest >= 2 and unbalanced and len(rows) > 1 and "cut" in types:
        return "polearm"
    if "cut" in types and not unbalanced:
        return "sword"
    if types == {"cr"} and two_handed and len(rows) > 1 and not unbalanced:
        return "staff"
    return "two_handed_axe" if two_handed else "axe"
