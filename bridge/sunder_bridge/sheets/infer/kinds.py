"""Decides what a set of attack rows is: which kind of weapon, or a shield, a body part or a spell."""

import re
from typing import NamedTuple

from sunder_bridge.sheets.infer.shape import LIKE, PHYSICAL, Shape
from sunder_bridge.sheets.infer.sources import ItemSource
from sunder_bridge.sheets.infer.standard import StandardWeapon, all_standard, family, standard_named
from sunder_bridge.sheets.infer.wielder import Wielder
from sunder_bridge.sheets.parse import names
from sunder_bridge.sheets.parse.figures import clauses
from sunder_bridge.sheets.parse.lexicon import Lexicon, Term, tokens
from sunder_bridge.sheets.parse.text import name_key

NO_WEAPON = ("natural", "shield", "none")
_POWERED = ("force_sword", "modern_baton", "power_tool")
_SHIELD_PAGES = re.compile(r"\b(?:(?:bs?|б) ?287|lt ?11[4-6])\b", re.IGNORECASE)
# Between these, a wielder's weapons are made to a man's size.
_MAN_SIZED = range(8, 18)
_UNLIKE = 4


class Identity(NamedTuple):
    """What a thing is, the word that says so, and whether that is a guess."""

    kind: str
    """A weapon kind, `shield`, or `none` for what is no weapon."""
    term: Term | None = None
    guessed: bool = False
    standard: StandardWeapon | None = None
    """The usual weapon that it is most like."""
    is_named: bool = False
    """Its name is that standard weapon's."""
    overruled: str = ""
    """The kind that its name gives, if its figures say otherwise."""
    is_launcher: bool = False
    """It is a bow or gun, and these rows are blows with it."""


def identify(source: ItemSource, shape: Shape, wielder: Wielder, lexicon: Lexicon) -> Identity:
    """Decides what a thing is: by its name, unless the sheet's other lists or its figures say otherwise."""
    term = names.head(source.name, lexicon)
    if term and term.own:
        return Identity(_by_hands(term.value, shape), term)
    if listed := _listed_elsewhere(source, term, shape, wielder):
        return listed
    if _is_launcher(source, term, shape, lexicon):
        group = "spear" if "imp" in shape.types else "rifle_butt" if shape.two_handed else "pistol_butt"
        butt = lexicon["arms"].groups[group]
        return Identity(_by_hands(butt.value, shape), butt, guessed=True, is_launcher=True)
    if term is None or _is_only_a_title(source, term, shape):
        return _identify_unnamed(source, shape, wielder, lexicon)
    if term.group == "cloak" and not _is_fighting_cloak(source, shape):
        return Identity("none", term, guessed=True)
    if term.value in NO_WEAPON:
        is_odd = term.material == "body" and bool(source.equipment or shape.weight)
        return Identity(term.value, term, term.translated or is_odd or source.implied)
    return _identify_named(source, term, shape, wielder, lexicon)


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


def _is_only_a_title(source: ItemSource, term: Term, shape: Shape) -> bool:
    """A sword called Wolf's Fang has a minimum ST, which no fang has."""
    if term.group == "rock":
        # A Stone Hurler's rock only crushes, and a Heartstone may be anything.
        return shape.types != {"cr"} or bool(shape.min_st and shape.parry_marks)
    is_made = bool(source.equipment or shape.weight or "u" in shape.parry_marks or shape.fences)
    names_no_object = term.material == "body" or term.value == "none"
    return bool(shape.min_st and is_made and names_no_object and shape.types & PHYSICAL)


def _is_fighting_cloak(source: ItemSource, shape: Shape) -> bool:
    """A Cloak of Flames is an aura, but a garment has a row only because one can fight with it."""
    return any(attack.block for attack in shape.attacks) or (source.equipment is not None and not shape.types)


def _by_hands(kind: str, shape: Shape) -> str:
    """An axe that takes both hands is a two-handed one, and a bayonet that does is fixed to a rifle."""
    return {"axe": "two_handed_axe", "knife": "spear"}.get(kind, kind) if shape.two_handed else kind


def _identify_named(
    source: ItemSource, term: Term, shape: Shape, wielder: Wielder, lexicon: Lexicon
) -> Identity:
    named = [] if term.translated else standard_named(source.name, term, lexicon)
    standard = shape.nearest(named) or _most_like(term, shape)
    is_doubtful = term.translated or term.weak or _names_another(source.name, term, lexicon)
    if not (source.equipment or shape.min_st or shape.weight):
        is_element = term.group not in _POWERED and bool(lexicon["element"].terms(source.name))
        if _is_no_object(source, term, shape, wielder, is_element=is_element, is_standard=bool(named)):
            return Identity("natural" if shape.types else "none", guessed=True)
        is_some_blade = not named and bool(re.search(r"(?i)blades?\b", source.name))
        is_doubtful |= is_element or is_some_blade or wielder.is_handless or not shape.types
    kind = _by_hands(term.value, shape)
    if other := _by_figures_instead(kind, standard, shape, wielder, lexicon):
        return other._replace(overruled=kind)
    if family(kind) == "axe" and not shape.two_handed:
        kind, is_open = _axe_with_no_dagger(source.name, term, standard if named else None, shape)
        is_doubtful |= is_open
    return Identity(kind, term, is_doubtful, standard, is_named=bool(named))


def _axe_with_no_dagger(
    name: str, term: Term, named: StandardWeapon | None, shape: Shape
) -> tuple[str, bool]:
    """Tells which kind of axe a thing is when no row is marked for two hands, and whether that is a guess."""
    if named and named.term.value != term.value and not shape.min_st:
        # The books' warhammer takes both hands, but a stat block's may be used with a shield.
        return (term.value if shape.reach and shape.reach[1] <= 1 else named.term.value), True
    if term.value == "axe" or named:
        return term.value, False
    # A spade may be a digger's or a soldier's.
    is_short = term.group == "great_axe" and shape.weight is not None and shape.weight <= 4
    return ("axe", True) if is_short else (term.value, not re.search(r"(?i)great|two", name))


def _names_another(name: str, term: Term, lexicon: Lexicon) -> bool:
    """Whether one row serves weapons of two kinds, as `Axe or Spear` does."""
    others = (names.head(part, lexicon) for part in re.split(r"(?i) or |/", name)[1:4])
    return any(other and other.value != term.value for other in others)


def _most_like(term: Term, shape: Shape) -> StandardWeapon | None:
    """Finds which knife is meant by `Knife`. With no ST to go by, only damage that fits exactly will do."""
    if term.group == "rock":
        return None
    by_group = [weapon for weapon in all_standard() if weapon.term.group == term.group]
    if shape.min_st:
        kin = [weapon for weapon in all_standard() if weapon.term.value == term.value]
        found = shape.nearest((*by_group, *kin))
        return found if found and shape.distance(found) <= LIKE else None
    able = [weapon for weapon in by_group if shape.types <= {blow.type for blow in weapon.blows}]
    return next((weapon for weapon in able[:3] if shape.distance(weapon) <= 0), None)


def _is_no_object(
    source: ItemSource, term: Term, shape: Shape, wielder: Wielder, *, is_element: bool, is_standard: bool
) -> bool:
    """A spirit's Windblade and a demon's Fiery Whip are named for weapons, and are part of their owners."""
    is_energy = not shape.types & PHYSICAL
    if term.group in _POWERED or (source.mention.name and not is_energy):
        return False
    pierces = any(attack.parsed and attack.parsed.damage.divisor > 1 for attack in shape.attacks)
    if is_element:
        return is_energy or pierces or wielder.is_handless
    return wielder.is_handless and (is_energy or not is_standard)


def _by_figures_instead(
    kind: str, standard: StandardWeapon | None, shape: Shape, wielder: Wielder, lexicon: Lexicon
) -> Identity | None:
    """Gives what a weapon's figures make of it, if they can't be those of the kind that its name gives."""
    groups = lexicon["arms"].groups
    if _rules_out(kind, shape, wielder):
        found = _by_figures(shape, lexicon)
        return found if found.kind != kind else None
    if not (shape.min_st and shape.weight and shape.parry_marks):
        return None
    # A Staff of Ra that has a mace's weight, ST and damage is a mace.
    alike = (one for one in all_standard() if (one.min_st, one.pounds) == (shape.min_st, shape.weight))
    twin = shape.nearest(alike)
    if twin is None or twin.term.value == kind or shape.distance(twin) > 0.5:
        return None
    kin = (one for one in all_standard() if one.term.value == kind)
    if min(map(shape.distance, kin), default=0) < _UNLIKE or (
        standard and shape.distance(standard) < _UNLIKE
    ):
        return None
    return Identity(twin.term.value, groups[twin.term.group], guessed=True, standard=twin)


def _rules_out(kind: str, shape: Shape, wielder: Wielder) -> bool:
    # A main-gauche fences, and is still a knife.
    if shape.fences:
        return kind not in ("fencing", "knife")
    if kind == "fencing":
        is_heavy = (shape.min_st or 0) >= 10 and "cut" in shape.types
        return is_heavy and bool(shape.parry_marks) and "f" not in shape.parry_marks
    if kind == "staff":
        return bool(shape.parry_marks and shape.types) and shape.types <= {"cut", "imp"}
    if kind == "whip":
        # In Spanish, a garrote is a cudgel.
        return shape.types == {"cr"} and shape.hardest > wielder.basic_damage.swing.average + 1
    if shape.reach is None or wielder.st not in _MAN_SIZED:
        return False
    (shortest, longest), st = shape.reach, shape.min_st or 0
    if kind == "sword":
        return shortest == 0 and longest <= 1 and (0 < st <= 7 or bool(shape.weight and shape.weight <= 1))
    if kind == "knife":
        return shortest > 0 and (longest > 1 or (st >= 8 and bool(shape.parry_marks)))
    if kind == "spear":
        return shape.two_handed and any(one.type == "cut" and one.motion == "swing" for one in shape.attacks)
    return family(kind) == "axe" and shape.two_handed and shortest >= 2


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
                kind = _by_hands(term.value, shape)
                if not _rules_out(kind, shape, wielder):
                    return Identity(kind, term, guessed=True, standard=_most_like(term, shape))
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
    return _by_figures(shape, lexicon)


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
    return bool(shape.skills and shape.reach != (0, 0)) or any(
        attack.parry_marks
        or (attack.motion == "swing" and not attack.usage.lower().startswith("slash"))
        or (attack.parry and attack.reach and attack.reach[0] > 0)
        for attack in shape.attacks
    )


def _by_figures(shape: Shape, lexicon: Lexicon) -> Identity:
    """The standard weapon that it is like; or one for the skill that it is used with; or its outline."""
    # Whatever only crushes is far likelier a club than a practice sword.
    usual = [one for one in all_standard() if one.term.group != "wooden_sword"]
    standard = shape.nearest(usual) if shape.weight or (shape.min_st and shape.parry_marks) else None
    if standard is None or shape.distance(standard) > LIKE:
        skilled = (one for one in usual if one.term.skill in shape.skills)
        standard = shape.nearest(one for one in skilled if shape.types <= {blow.type for blow in one.blows})
        if standard and (shape.fences != (standard.parry_mark == "f") and shape.parry_marks):
            standard = None
    term = standard.term if standard else lexicon["arms"].groups[shape.likely_group]
    return Identity(_by_hands(term.value, shape), term, guessed=True, standard=standard)
