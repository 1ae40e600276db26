"""Decides what a set of attack rows is: which kind of weapon, or a shield, a body part or a spell."""

import re

from sunder_bridge.sheets.infer.by_figures import identify_by_figures, kind_by_hands, most_like, rules_out
from sunder_bridge.sheets.infer.by_name import identify_by_name
from sunder_bridge.sheets.infer.identity import NO_WEAPON, Identity
from sunder_bridge.sheets.infer.shape import PHYSICAL, Shape
from sunder_bridge.sheets.infer.sources import ItemSource
from sunder_bridge.sheets.infer.wielder import Wielder
from sunder_bridge.sheets.parse import names
from sunder_bridge.sheets.parse.figures import clauses
from sunder_bridge.sheets.parse.lexicon import Lexicon, Term, tokens
from sunder_bridge.sheets.parse.text import name_key

_SHIELD_PAGES = re.compile(r"\b(?:(?:bs?|б) ?287|lt ?11[4-6])\b", re.IGNORECASE)
_MOST_OVER_SWING = 5


def identify(source: ItemSource, shape: Shape, wielder: Wielder, lexicon: Lexicon) -> Identity:
    """Decides what a thing is: by its name, unless the sheet's other lists or its figures say otherwise."""
    term = names.head(source.name, lexicon)
    if term and term.own:
        return Identity(kind_by_hands(term.value, shape), term)
    if listed := _listed_elsewhere(source, term, shape, wielder):
        return listed
    if _is_launcher(source, term, shape, lexicon):
        return _as_struck_with(shape, lexicon)
    if term is None or _is_only_a_title(source, term, shape):
        return _identify_unnamed(source, shape, wielder, lexicon)
    if _is_named_for_a_body_part(term, shape):
        found = _identify_unnamed(source, shape, wielder, lexicon)
        return found._replace(guessed=True, overruled="" if found.kind == "natural" else "natural")
    if term.group == "cloak" and not _is_fighting_cloak(source, shape):
        return Identity("none", term, guessed=True)
    if term.value not in NO_WEAPON:
        return identify_by_name(source, term, shape, wielder, lexicon)
    # A Pommel Strike may be made with a weapon, and a claw that has a weight may be one.
    is_some_blow = term.weak and len(tokens(source.name)) > 1
    is_odd = term.material == "body" and bool(source.equipment or shape.weight or is_some_blow)
    return Identity(term.value, term, term.translated or is_odd or source.implied)


def _listed_elsewhere(
    source: ItemSource, term: Term | None, shape: Shape, wielder: Wielder
) -> Identity | None:
    """A row with no equipment may be that of a spell or a trait."""
    is_weapon = term is not None and term.value not in NO_WEAPON and not term.weak
    if source.equipment or source.implied or (shape.min_st and is_weapon):
        return None
    key = name_key(source.name)
    if key in wielder.spells and not (term and _is_wielded(shape, term)):
        return Identity("none")
    if key in wielder.traits and not (term and term.value in ("shield", "none")):
        # It may as well be Signature Gear as a blade that is built in.
        return Identity("natural" if shape.types else "none", guessed=is_weapon)
    return None


def _is_wielded(shape: Shape, term: Term) -> bool:
    return term.value not in ("natural", "none") and any(
        attack.block if term.value == "shield" else attack.parry and attack.type in PHYSICAL
        for attack in shape.attacks
    )


def _is_launcher(source: ItemSource, term: Term | None, shape: Shape, lexicon: Lexicon) -> bool:
    """A gun mostly goes by its maker's name, and is known by what it shoots."""
    if not shape.types & PHYSICAL:
        return False
    shoots = any(re.search(r"\bpi\b", row.damage) for row in source.ranged)
    return names.is_launcher(source.name, lexicon) or (
        shoots and source.equipment is not None and (term is None or term.value in NO_WEAPON)
    )


def _as_struck_with(shape: Shape, lexicon: Lexicon) -> Identity:
    """A gun crushes with its butt, and cuts or stabs with whatever is fixed to it."""
    if shape.types & {"cut", "imp"}:
        return identify_by_figures(shape, lexicon)._replace(standard=None, is_launcher=True)
    butt = lexicon["arms"].groups["rifle_butt" if shape.two_handed else "pistol_butt"]
    return Identity(kind_by_hands(butt.value, shape), butt, guessed=True, is_launcher=True)


def _is_only_a_title(source: ItemSource, term: Term, shape: Shape) -> bool:
    """A sword called Wolf's Fang has a minimum ST, which no fang has."""
    if term.group == "rock":
        # A Stone Hurler's rock only crushes, and a Heartstone may be anything.
        return shape.types != {"cr"} or bool(shape.min_st and shape.parry_marks)
    is_made = bool(source.equipment or shape.weight or "u" in shape.parry_marks or shape.fences)
    names_no_object = term.material == "body" or term.value == "none"
    return bool(shape.min_st and is_made and names_no_object and shape.types & PHYSICAL)


def _is_named_for_a_body_part(term: Term, shape: Shape) -> bool:
    """What has a weight and parries at arm's length is held, though it be called Sting."""
    is_at_length = shape.reach is not None and shape.reach[1] > 0
    return term.group == "body" and bool(
        shape.weight and shape.parry_marks and is_at_length and shape.types & PHYSICAL
    )


def _is_fighting_cloak(source: ItemSource, shape: Shape) -> bool:
    """A Cloak of Flames is an aura, but a garment has a row only because one can fight with it."""
    return any(attack.block for attack in shape.attacks) or (source.equipment is not None and not shape.types)


def _identify_unnamed(source: ItemSource, shape: Shape, wielder: Wielder, lexicon: Lexicon) -> Identity:
    """For a name that says nothing: go by the notes, then the modes' names, then the figures."""
    attacks = shape.attacks
    # A `Stab` is no German staff.
    usages = [
        term
        for attack in attacks[:8]
        if (term := names.head(attack.usage, lexicon)) and not (term.translated and attack.said)
    ]
    if any(term.value == "shield" for term in usages):
        return Identity("shield", guessed=True)
    is_held = _is_held(source, shape, wielder)
    if is_held:
        described = (
            names.is_one(clause, lexicon) for clause in clauses(source.notes)[:3] if len(clause) < 120
        )
        for term in (*described, *usages):
            if term and term.value not in ("natural", "none") and term.group not in ("cloak", "rock"):
                kind = kind_by_hands(term.value, shape)
                if not rules_out(kind, shape, wielder):
                    return Identity(kind, term, guessed=True, standard=most_like(term, shape))
    if _blocks_as_a_shield(source, shape):
        is_cloak = not shape.types and shape.reach == (0, 1)
        return Identity("shield", lexicon["arms"].groups["cloak"] if is_cloak else None, guessed=True)
    if not shape.types & PHYSICAL and not (source.equipment and shape.min_st and shape.parry_marks):
        return Identity("natural" if shape.types and not source.equipment else "none", guessed=is_held)
    if not is_held:
        return Identity("natural", guessed=not usages)
    if len(usages) == len(attacks) and {term.group for term in usages} == {"body"}:
        return Identity("natural", guessed=bool(shape.min_st))
    if source.equipment and shape.reach == (0, 0) and shape.types == {"cr"} and not shape.min_st:
        return Identity("natural", lexicon["arms"].groups["fist_load"], guessed=True)
    return identify_by_figures(shape, lexicon)


def _blocks_as_a_shield(source: ItemSource, shape: Shape) -> bool:
    """Some flails can block too, but they have a ST."""
    if source.equipment and _SHIELD_PAGES.search(source.equipment.page) and not shape.min_st:
        return True
    blocks = any(attack.block for attack in shape.attacks)
    return blocks and not (
        shape.parry_marks and (shape.min_st or shape.types - {"cr"} or not source.equipment)
    )


def _is_held(source: ItemSource, shape: Shape, wielder: Wielder) -> bool:
    if source.equipment or shape.min_st or shape.weight or "weapon" in tokens(source.name):
        return True
    if wielder.is_handless:
        return False
    # A body strikes at about thrust, and it takes a haft or a blade to do more than swing.
    is_at_length = shape.reach is not None and shape.reach[0] > 0
    is_levered = is_at_length and shape.types <= {"cr", "cut"} and 1 <= shape.over_swing <= _MOST_OVER_SWING
    if is_levered or (shape.skills and shape.reach != (0, 0)):
        return True
    return any(
        attack.parry_marks
        or (attack.motion == "swing" and not attack.usage.lower().startswith("slash"))
        or (attack.parry and attack.reach and attack.reach[0] > 0)
        for attack in shape.attacks
    )
