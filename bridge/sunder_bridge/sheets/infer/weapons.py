"""Gives an item the weapon that the rules take, once it is known what the item is."""

from collections.abc import Mapping
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple, cast, get_args

from sunder_bridge.sheets.infer.builds import Build, has_list_price, quality_by_price, read_build
from sunder_bridge.sheets.infer.identity import NO_WEAPON, Identity
from sunder_bridge.sheets.infer.shape import Shape
from sunder_bridge.sheets.infer.sources import ItemSource
from sunder_bridge.sheets.infer.standard import standard_named
from sunder_bridge.sheets.infer.weights import Weight, likely_heft
from sunder_bridge.sheets.infer.wielder import Wielder
from sunder_bridge.sheets.model import Form, Item
from sunder_bridge.sheets.parse import names
from sunder_bridge.sheets.parse.lexicon import Lexicon, Term, tokens
from sunder_rules import Weapon, WeaponKind, estimated_min_st, item_dr

_BLADES = ("sword", "knife", "fencing")
_LAUNCHER_POUNDS = Fraction(3)
_BUTTS = ("rifle_butt", "pistol_butt")


class Clues(NamedTuple):
    """All that has been found out about one thing, and the GM's corrections of it."""

    source: ItemSource
    identity: Identity
    shape: Shape
    weight: Weight | None
    """As the sheet states it."""
    wielder: Wielder
    fixes: Mapping[str, str]
    lexicon: Lexicon

    def weighed(self, likely: Fraction) -> Weight:
        """Gives the corrected weight, or else the stated one, or else this guess."""
        if "weight" in self.fixes:
            return Weight(Fraction(self.fixes["weight"]))
        return self.weight or Weight(likely, guessed=True)


def typical(kind: str, identity: Identity, lexicon: Lexicon) -> Term:
    """Gives the words that a thing was known by, or the usual ones for a kind that it was not read as."""
    if identity.term and identity.kind == kind:
        return identity.term
    group = {"natural": "body", "fencing": "rapier", "two_handed_axe": "great_axe"}.get(kind, kind)
    return lexicon["arms"].groups[group]


def as_weapon(item: Item, kind: str, clues: Clues) -> Item:
    """Makes a melee weapon of an item, or a part of the body."""
    source, identity, shape, lexicon = clues.source, clues.identity, clues.shape, clues.lexicon
    term = typical(kind, identity, lexicon)
    reach = max((mode.reach for mode in item.modes), default=1)
    if kind == "natural":
        # With no weight of its own, the rules weigh the limb.
        body = Weapon("natural", clues.weighed(Fraction(0)).pounds, item.name, reach=reach)
        return replace(item, weapon=body, material=term.material or "steel")
    heft = likely_heft(item.name, typical(identity.kind, identity, lexicon), identity, shape, clues.wielder)
    likely_st = (
        estimated_min_st(shape.weight) if shape.weight and shape.weight != heft.pounds else heft.min_st
    )
    build = read_build(
        source,
        term.material or "steel",
        clues.fixes,
        lexicon,
        priced_as=quality_by_price(source, identity.standard, is_english=identity.is_named),
        at_list_price=has_list_price(source, identity.standard),
        is_energy=identity.term is not None and identity.term.group == "force_sword",
    )
    form: Form = ""
    if kind == identity.kind:
        is_gun = identity.is_launcher or term.group in _BUTTS
        form = "missile_weapon" if is_gun else "object" if term.group == "rock" else ""
    min_st = next((mode.min_st for mode in item.modes if mode.min_st), likely_st)
    made = _made(item, kind, clues.weighed(heft.pounds), build, form, min_st)
    assert made.weapon
    weapon = made.weapon._replace(
        reach=reach, traps_blades=bool({"sai", "jitte", "jutte"} & set(tokens(item.name)))
    )
    if weapon.dr is None and kind in _BLADES and build.material in ("wood", "bone", "leather", "plastic"):
        weapon = weapon._replace(dr=item_dr(weapon._replace(kind="staff")))
    return replace(made, weapon=weapon)


def as_missile_weapon(item: Item, clues: Clues) -> Item:
    """Makes a weapon of equipment that has only ranged rows: a bow, a gun, or something to throw."""
    term = names.head(item.name, clues.lexicon) if item.missile == "thrown" else None
    form: Form = "object" if item.missile == "thrown" else "missile_weapon"
    # It has the DR of a staff, and leaves no remnant of one.
    kind, likely = "staff", _LAUNCHER_POUNDS
    material = "wood" if item.missile in ("arrow", "bodkin") else "steel"
    if term and term.skill and term.value not in NO_WEAPON:
        kind, form, material = term.value, form if term.group == "rock" else "", term.material or "steel"
        standard = next(iter(standard_named(item.name, term, clues.lexicon)), None)
        identity = Identity(kind, term, standard=standard, is_named=True)
        likely = likely_heft(item.name, term, identity, clues.shape, clues.wielder).pounds
    if clues.fixes.get("kind") in get_args(WeaponKind):
        kind, form = clues.fixes["kind"], form if form == "missile_weapon" else ""
    build = read_build(clues.source, material, clues.fixes, clues.lexicon)
    return _made(item, kind, clues.weighed(likely), build, form, item.modes[0].min_st)


def _made(item: Item, kind: str, weight: Weight, build: Build, form: Form, min_st: int | None) -> Item:
    weapon = Weapon(
        cast(WeaponKind, kind),
        weight.pounds,
        item.name,
        min_st=min_st,
        quality=build.quality,
        dr=build.figures.get("dr"),
        hp=build.figures.get("hp") or None,
        missile=bool(form),
        unbreakable=build.unbreakable,
    )
    guessed = ("weight", *build.guessed) if weight.guessed else build.guessed
    return replace(item, weapon=weapon, material=build.material, form=form, guessed=guessed)
