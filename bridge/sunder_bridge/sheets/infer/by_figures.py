"""Tells a weapon's kind from its figures, which hold in any language and outrank its name."""

from sunder_bridge.sheets.infer.identity import Identity
from sunder_bridge.sheets.infer.shape import LIKE, Shape
from sunder_bridge.sheets.infer.standard import StandardWeapon, all_standard, family
from sunder_bridge.sheets.infer.wielder import Wielder
from sunder_bridge.sheets.parse.lexicon import Lexicon, Term

# Distances at which a weapon is another's twin, and at which it can't be that weapon.
_TWIN, _UNLIKE = 0.5, 4
_COMMONEST = 3


def kind_by_hands(kind: str, shape: Shape) -> str:
    """Gives the kind that the grip shows: in two hands an axe is a great one, and a bayonet is on a rifle."""
    return {"axe": "two_handed_axe", "knife": "spear"}.get(kind, kind) if shape.two_handed else kind


def identify_by_figures(shape: Shape, lexicon: Lexicon) -> Identity:
    """Takes the standard weapon that it is like, or one for the skill that fits, or else its outline."""
    # Whatever only crushes is far likelier a club than a practice sword.
    usual = [one for one in all_standard() if one.term.group != "wooden_sword"]
    if shape.types == {"cr"}:
        usual = [one for one in usual if all(blow.type == "cr" for blow in one.blows)]
    standard = shape.nearest(usual) if shape.weight or (shape.min_st and shape.parry_marks) else None
    if standard is None or shape.distance(standard) > LIKE:
        standard = shape.nearest(one for one in usual if one.term.skill in shape.skills and shape.may_be(one))
    term = standard.term if standard else lexicon["arms"].groups[_outline(shape)]
    return Identity(kind_by_hands(term.value, shape), term, guessed=True, standard=standard)


def _outline(shape: Shape) -> str:
    """The group of the vocabulary that a weapon's reach, Parry and types of damage suggest."""
    shortest, longest = shape.reach or (1, 1)
    unbalanced, edged = "u" in shape.parry_marks, bool(shape.types & {"cut", "imp"})
    if "f" in shape.parry_marks and not (shortest == 0 and "cut" in shape.types):
        return "rapier" if edged else "fencing_stick"
    is_light = shape.weight is not None and shape.weight <= 1
    # A shortsword may stab in close combat, but needs room to cut.
    needs_room = any(one.type == "cut" and one.reach and one.reach[0] for one in shape.attacks)
    if edged and longest <= 1 and (is_light or (shortest == 0 and not needs_room)):
        return "knife"
    if "imp" in shape.types and not shape.is_swung:
        return "spear"
    if edged and unbalanced and longest >= 2 and (len(shape.types) > 1 or shortest > 1):
        return "polearm"
    if edged and shape.two_handed and shortest > 1:
        # No sword is too long to use at one yard.
        return "polearm"
    if shape.types == {"cr"} and unbalanced and shape.over_swing <= -2:
        return "whip"
    if unbalanced and longest - shortest >= 2 and not edged:
        return "flail"
    if "cut" in shape.types and not unbalanced:
        return "great_sword" if shape.two_handed else "sword"
    if shape.types == {"cr"} and shape.two_handed and longest >= 2 and shape.parry_marks and not unbalanced:
        return "staff"
    return "great_axe" if shape.two_handed else "axe"


def most_like(term: Term, shape: Shape) -> StandardWeapon | None:
    """Finds which knife is meant by `Knife`. With no ST to go by, only damage that fits exactly will do."""
    if term.group == "rock":
        return None
    by_group = [weapon for weapon in all_standard() if weapon.term.group == term.group]
    if shape.min_st:
        kin = [weapon for weapon in all_standard() if weapon.term.value == term.value]
        found = shape.nearest((*by_group, *kin))
        return found if found and shape.distance(found) <= LIKE else None
    able = [weapon for weapon in by_group if shape.may_be(weapon)][:_COMMONEST]
    return next((weapon for weapon in able if shape.distance(weapon) <= 0), None)


def overrule(kind: str, shape: Shape, wielder: Wielder, lexicon: Lexicon) -> Identity | None:
    """Gives what a weapon's figures make of it, if they can't be those of the kind that its name gives."""
    if rules_out(kind, shape, wielder):
        found = identify_by_figures(shape, lexicon)
        return found._replace(overruled=kind) if found.kind != kind else None
    if not (shape.min_st and shape.weight and shape.parry_marks):
        return None
    if any(shape.distance(one) < _UNLIKE for one in all_standard() if one.term.value == kind):
        return None
    # A Staff of Ra that has a mace's weight, ST and damage is a mace.
    alike = (one for one in all_standard() if (one.min_st, one.pounds) == (shape.min_st, shape.weight))
    twin = shape.nearest(alike)
    if twin is None or twin.term.value == kind or shape.distance(twin) > _TWIN:
        return None
    return Identity(twin.term.value, twin.term, guessed=True, standard=twin, overruled=kind)


def rules_out(kind: str, shape: Shape, wielder: Wielder) -> bool:
    """Tells whether no weapon of a kind has such figures."""
    if shape.fences:
        # A main-gauche fences, and is still a knife.
        return kind not in ("fencing", "knife")
    if kind == "fencing":
        is_heavy = (shape.min_st or 0) >= 10 and "cut" in shape.types
        return is_heavy and bool(shape.parry_marks) and "f" not in shape.parry_marks
    if kind == "staff":
        return bool(shape.parry_marks and shape.types) and shape.types <= {"cut", "imp"}
    if kind == "whip":
        # In Spanish, a garrote is a cudgel.
        return shape.types == {"cr"} and shape.over_swing > 1
    # A giant's knife has the reach and ST of a man's sword.
    return wielder.is_man_sized and _is_the_wrong_size(kind, shape)


def _is_the_wrong_size(kind: str, shape: Shape) -> bool:
    if shape.reach is None or not shape.types & {"cr", "cut", "imp"}:
        return False
    (shortest, longest), st = shape.reach, shape.min_st or 0
    if kind == "sword":
        is_slight = st <= 7 if st else shape.types == {"cut"} and shape.over_swing <= -2
        return shortest == 0 and longest <= 1 and (is_slight or bool(shape.weight and shape.weight <= 1))
    if kind == "knife":
        is_heavy = st >= 8 and bool(shape.parry_marks) if st else shape.over_swing >= 0
        return shortest > 0 and (longest > 1 or (is_heavy and "cut" in shape.types))
    if kind == "spear":
        return shape.two_handed and any(one.type == "cut" and one.motion == "swing" for one in shape.attacks)
    return family(kind) == "axe" and shape.two_handed and shortest >= 2
