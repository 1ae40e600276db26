"""Decides what a thing is whose name has a weapon in it, and how far that name can be trusted."""

import re

from sunder_bridge.sheets.infer.by_figures import identify_by_figures, kind_by_hands, most_like, overrule
from sunder_bridge.sheets.infer.identity import Identity
from sunder_bridge.sheets.infer.shape import PHYSICAL, Shape
from sunder_bridge.sheets.infer.sources import ItemSource
from sunder_bridge.sheets.infer.standard import StandardWeapon, family, standard_named, standard_translated
from sunder_bridge.sheets.infer.wielder import Wielder
from sunder_bridge.sheets.parse import names
from sunder_bridge.sheets.parse.lexicon import Lexicon, Term

_POWERED = ("force_sword", "modern_baton", "power_tool")
# A monster's own lash, chain or branch goes by the same word as a man's.
_VAGUE_GROUPS = ("whip", "flail", "club", "rock")
_BLADE = re.compile(r"(?i)blades?\b")
_LIMB = re.compile(
    r"(?i)\b(?:tail|tongue|tentacle|tendril|arm|wing|limb|stinger|mandible|pincer|proboscis|ovipositor|snout)s?\b"
)
_TROPHY = re.compile(r"(?i)\b(?:tusk|horn|antler|fang|tooth|claw|talon|beak|spine|quill|sting)s?\b")
_BUILT_IN = re.compile(r"(?i)\b(?:built[- ]?in|integra(?:l|ted)|implant(?:ed)?)\b")
_SAYS_TWO_HANDS = re.compile(r"(?i)great|two")
_MOST_FOR_ONE_HAND = 6


def identify_by_name(
    source: ItemSource, term: Term, shape: Shape, wielder: Wielder, lexicon: Lexicon
) -> Identity:
    """Starts from `term`, the weapon that the name gives."""
    named = [] if term.translated else standard_named(source.name, term, lexicon)
    standard = (
        shape.nearest(named)
        or shape.nearest(standard_named(source.mention.name, term, lexicon))
        or (standard_translated(source.name, term, shape.two_handed) if term.translated else None)
        or most_like(term, shape)
    )
    is_doubtful = term.translated or term.weak or _names_another(source.name, term, lexicon)
    is_doubtful |= not named and _has_another_skill(term, shape, lexicon)
    if _BUILT_IN.search(source.name) and not (source.equipment or shape.weight):
        return Identity("natural" if shape.types else "none", guessed=True)
    # A row with none of a weapon's figures may be a program or a song that is named for one.
    is_doubtful |= not (shape.types or shape.min_st or shape.weight or shape.reach or shape.parry_marks)
    if not (source.equipment or shape.min_st or shape.weight or term.group in _POWERED):
        is_vague = not named and (term.group in _VAGUE_GROUPS or bool(_BLADE.search(source.name)))
        is_element = bool(lexicon["element"].terms(source.name))
        if _is_no_object(source, shape, wielder, is_vague=is_vague, is_element=is_element):
            return Identity("natural" if shape.types else "none", guessed=True)
        is_doubtful |= is_vague or is_element or wielder.is_handless or not shape.types & PHYSICAL
        # A Tusk Spear may be made of a tusk, or be one.
        is_doubtful |= bool(_TROPHY.search(source.name))
        # Only its Parry tells a fencer's saber from a horseman's.
        is_doubtful |= term.group == "saber" and not shape.fences
    kind = kind_by_hands(term.value, shape)
    if term.value == "knife" != kind and not (term.translated or "bayonet" in source.name.lower()):
        found = identify_by_figures(shape, lexicon)
        return found._replace(overruled="knife")
    if other := overrule(kind, shape, wielder, lexicon):
        return other
    if family(kind) == "axe" and not shape.two_handed:
        kind, is_open = _axe_with_no_dagger(source.name, term, standard, shape, wielder)
        is_doubtful |= is_open
        if kind == "two_handed_axe" and not (standard and standard.two_handed) and term.value != kind:
            group = lexicon["arms"].groups["great_club" if term.material == "wood" else "great_axe"]
            return Identity(kind, group, guessed=True)
    return Identity(kind, term, is_doubtful, standard, is_named=bool(named))


def _names_another(name: str, term: Term, lexicon: Lexicon) -> bool:
    """Whether one row serves weapons of two kinds, as `Axe or Spear` does."""
    others = (names.head(part, lexicon) for part in re.split(r"(?i) or |/", name)[1:4])
    return any(other and other.value != term.value for other in others)


def _has_another_skill(term: Term, shape: Shape, lexicon: Lexicon) -> bool:
    """Whether each skill at the rows' level is for another kind of weapon. A club is used with any."""
    if not shape.skills or term.material == "wood" or term.skill in shape.skills:
        return False
    kinds = {family(one.value) for one in lexicon["arms"].groups.values() if one.skill in shape.skills}
    return bool(kinds) and family(term.value) not in kinds


def _is_no_object(
    source: ItemSource, shape: Shape, wielder: Wielder, *, is_vague: bool, is_element: bool
) -> bool:
    """A spirit's Windblade and a demon's Fiery Whip are named for weapons, and are part of their owners."""
    is_energy = not shape.types & PHYSICAL
    if source.mention.name and not is_energy:
        return False
    if _LIMB.search(source.name) and "pole arm" not in source.name.lower():
        return True
    pierces = any(attack.parsed and attack.parsed.damage.divisor > 1 for attack in shape.attacks)
    if is_element:
        return is_energy or pierces or wielder.is_handless
    return wielder.is_handless and (is_energy or is_vague)


def _axe_with_no_dagger(
    name: str, term: Term, standard: StandardWeapon | None, shape: Shape, wielder: Wielder
) -> tuple[str, bool]:
    """Tells which kind of axe a thing is when no row is marked for two hands, and whether that is a guess."""
    is_long = shape.reach is not None and shape.reach[1] >= 2
    if term.value == "two_handed_axe":
        if _SAYS_TWO_HANDS.search(name) or (standard and standard.name in name.lower()):
            return term.value, False
        # A spade may be a digger's or a soldier's.
        is_short = shape.weight is not None and shape.weight <= 4 and wielder.is_man_sized
        return "axe" if is_short else term.value, True
    if standard and standard.two_handed and not shape.min_st:
        # The books' warhammer takes both hands, but a stat block's may be used with a shield.
        return "two_handed_axe" if is_long or shape.reach is None else "axe", True
    if is_long and wielder.is_man_sized and (shape.weight or not shape.min_st):
        return "axe" if (shape.weight or 99) <= _MOST_FOR_ONE_HAND else "two_handed_axe", True
    return "axe", False
