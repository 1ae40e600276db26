"""Makes weapons, shields, natural and ranged attacks of a sheet's rows."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import cast, get_args

from sunder_bridge.sheets.corrections import MAX_POUNDS, CorrectionIndex
from sunder_bridge.sheets.errors import Problem
from sunder_bridge.sheets.infer import shields
from sunder_bridge.sheets.infer.kinds import Identity, ListedNames, identify
from sunder_bridge.sheets.infer.modes import (
    BasicDamage,
    ParsedAttack,
    WeaponFacts,
    make_mode,
    mode_ids,
    parse_attack,
)
from sunder_bridge.sheets.infer.prices import price_of
from sunder_bridge.sheets.infer.skills import SkillMatcher
from sunder_bridge.sheets.infer.sources import ItemSource
from sunder_bridge.sheets.infer.strikes import StrikeReader
from sunder_bridge.sheets.model import Item, Mode, Role
from sunder_bridge.sheets.parse import names
from sunder_bridge.sheets.parse.damage import means_no_damage
from sunder_bridge.sheets.parse.figures import stated
from sunder_bridge.sheets.parse.lexicon import Lexicon, Term, tokens
from sunder_bridge.sheets.parse.text import name_key
from sunder_bridge.sheets.rows import AttackRow, EquipmentRow
from sunder_bridge.text.message import Message
from sunder_rules import Missile, Quality, Shield, Weapon, WeaponKind, item_dr

_BLADES = ("sword", "knife", "fencing")
_LAUNCHER_POUNDS = Fraction(3)
_POUNDS_BY_ST = ((6, 1), (8, 2), (10, 3), (11, 4), (12, 6), (13, 12))


@dataclass(frozen=True, slots=True)
class ItemReader:
    """What the whole sheet has to say about each of its items."""

    lexicon: Lexicon
    basic_damage: BasicDamage
    listed: ListedNames
    defenses: shields.Defenses
    skills: SkillMatcher
    strikes: StrikeReader
    corrections: CorrectionIndex
    has_bodkins: bool
    problems: list[Problem]

    def items(self, source: ItemSource) -> Iterator[Item]:
        """Yields a source's melee item, its ranged item, or both for a weapon that can be thrown."""
        melee = self._melee(source) if source.melee or not source.ranged else None
        if melee:
            yield melee
        if source.ranged:
            yield self._ranged(source, melee)

    def _melee(self, source: ItemSource) -> Item:
        fixes = self.corrections.of(source.id)
        attacks = [parse_attack(row, self.basic_damage, self.lexicon) for row in source.melee]
        identity = identify(source, attacks, self.listed, self.lexicon)
        if fixes.get("kind", identity.kind) != identity.kind:
            identity = Identity(fixes["kind"])
        modes = self._modes(source, attacks, identity)
        role: Role = "weapon"
        if identity.kind in ("shield", "none"):
            role = "shield" if identity.kind == "shield" else "other"
        elif identity.kind == "natural" and source.equipment is None:
            role = "natural"
        item = self._item(source, role, modes)
        if role == "other":
            return replace(item, corrected=tuple(fixes))
        for mode in modes:
            if mode.damage is None and not means_no_damage(mode.written_damage):
                self.problems.append(
                    Problem(mode.label, Message("sheet-bad_damage", written=repr(mode.written_damage[:60])))
                )
        term = identity.term or self._typical(identity.kind)
        made = (
            self._shield(item, source, fixes)
            if role == "shield"
            else self._weapon(item, source, identity, term)
        )
        guessed = ["kind"] if identity.guessed else []
        guessed += [*made.guessed, *(field for mode in modes for field in mode.guessed)]
        return replace(
            made,
            training=self.skills.training(item.name, "Shield" if role == "shield" else term.skill, modes),
            guessed=tuple(field for field in dict.fromkeys(guessed) if field not in fixes),
            corrected=tuple(fixes),
        )

    def _item(self, source: ItemSource, role: Role, modes: tuple[Mode, ...]) -> Item:
        return Item(
            source.id,
            source.name,
            role,
            modes,
            count=source.count,
            equipped=source.equipped,
            carried=source.carried,
            price=price_of(source, self.corrections),
        )

    def _typical(self, kind: str) -> Term:
        groups = self.lexicon["arms"].groups
        named = {"natural": "body", "fencing": "rapier", "two_handed_axe": "great_axe"}.get(kind, kind)
        return groups[named]

    def _modes(self, source: ItemSource, attacks: list[ParsedAttack], identity: Identity) -> tuple[Mode, ...]:
        weapon = WeaponFacts.of(identity.kind, identity.term, attacks, self.basic_damage)
        # A thrown weapon's corrections are those of its melee rows.
        is_thrown = identity.kind == "ranged" and bool(source.melee)
        whole = {} if is_thrown else self.corrections.of(source.id)
        modes = []
        for mode_id, each in zip(mode_ids(attacks), attacks, strict=True):
            mode = make_mode(
                mode_id, each, weapon, whole | self.corrections.of(source.id, mode_id), self.lexicon
            )
            mode = self.strikes.with_follow_ups(
                mode, each.row.notes, each.parsed.unread if each.parsed else ""
            )
            modes.append(self.strikes.unarmed(mode) if identity.kind == "natural" else mode)
        return tuple(modes)

    def _is_unbreakable(self, source: ItemSource) -> bool:
        corrected = self.corrections.of(source.id).get("unbreakable")
        return corrected == "yes" if corrected else names.unbreakable(source.name, source.notes, self.lexicon)

    def _weight(self, source: ItemSource) -> Fraction | None:
        if corrected := self.corrections.of(source.id).get("weight"):
            return Fraction(corrected)
        rows: list[EquipmentRow | AttackRow] = [source.equipment] if source.equipment else []
        for row in rows + source.melee[:1]:
            if row.weight and row.weight <= MAX_POUNDS:
                return row.weight
            if row.weight != 0 and row.written_weight:
                self.problems.append(
                    Problem(source.name, Message("sheet-bad_weight", written=row.written_weight))
                )
        return None

    def _build(
        self, source: ItemSource, usual_material: str
    ) -> tuple[Quality, str, dict[str, int], list[str]]:
        """Quality, material, any stated DR and HP, and which of these are guesses."""
        fixes = self.corrections.of(source.id)
        quality = names.quality(source.name, source.notes, self.lexicon)
        material = names.material(source.name, source.notes, self.lexicon)
        figures = stated(source.name, source.notes) | {
            key: int(fixes[key]) for key in ("dr", "hp") if key in fixes
        }
        doubts = {
            "quality": quality is not None and quality.translated,
            "material": material is None or material.translated,
            "dr": "dr" not in figures,
            "hp": not figures.get("hp"),
        }
        return (
            cast(Quality, fixes.get("quality", quality.value if quality else "good")),
            fixes.get("material", material.value if material else usual_material),
            figures,
            [field for field, doubt in doubts.items() if doubt],
        )

    def _weapon(self, item: Item, source: ItemSource, identity: Identity, term: Term) -> Item:
        kind, weight = cast(WeaponKind, identity.kind), self._weight(source)
        reach = max((mode.reach for mode in item.modes), default=1)
        if kind == "natural":
            # With no weight of its own, the rules weigh the limb.
            body = Weapon(kind, weight or Fraction(0), item.name, reach=reach)
            return replace(item, weapon=body, material=term.material or "steel")
        quality, material, figures, guessed = self._build(source, term.material or "steel")
        min_st = next((mode.min_st for mode in item.modes if mode.min_st), None)
        weapon = Weapon(
            kind,
            weight or _likely_weight(term, item.name, min_st if identity.term is None else None),
            item.name,
            min_st=min_st,
            reach=reach,
            quality=quality,
            dr=figures.get("dr"),
            hp=figures.get("hp") or None,
            unbreakable=self._is_unbreakable(source),
            traps_blades=bool({"sai", "jitte", "jutte"} & set(tokens(item.name))),
        )
        if weapon.dr is None and kind in _BLADES and material in ("wood", "bone", "leather"):
            weapon = weapon._replace(dr=item_dr(weapon._replace(kind="staff")))
        if not weight:
            guessed.insert(0, "weight")
        return replace(item, weapon=weapon, material=material, guessed=tuple(guessed))

    def _shield(self, item: Item, source: ItemSource, fixes: Mapping[str, str]) -> Item:
        weight = self._weight(source)
        quality, material, figures, guessed = self._build(source, "wood")
        db, db_guessed = shields.defense_bonus(source, item.modes, weight, self.defenses, self.lexicon)
        db = int(fixes.get("db", db))
        in_scores, unsure = shields.db_in_scores(db, item.modes, self.defenses)
        described = f"{item.name}; {source.notes}"
        flags = {
            "db_in_scores": in_scores,
            "rimmed": bool(self.lexicon["rim"].terms(described)),
            "buckler": "buckler" in tokens(item.name) or "buckler" in tokens(" ".join(item.row_names)),
        }
        flags |= {flag: fixes[flag] == "yes" for flag in flags if flag in fixes}
        shield = Shield(
            weight or shields.usual_weight(db),
            db,
            item.name,
            quality,
            rimmed=flags["rimmed"],
            reinforced="reinforced" in tokens(described),
            metal=self.lexicon["material"].groups[material].metal,
            buckler=flags["buckler"],
            unbreakable=self._is_unbreakable(source),
        )
        doubts = {"weight": not weight, "db": db_guessed, "db_in_scores": unsure}
        return replace(
            item,
            shield=shields.with_toughness(shield, source, figures),
            material=material,
            db_in_scores=flags["db_in_scores"],
            guessed=(*(field for field, doubt in doubts.items() if doubt), *guessed),
        )

    def _ranged(self, source: ItemSource, melee: Item | None) -> Item:
        attacks = [parse_attack(row, self.basic_damage, self.lexicon) for row in source.ranged]
        item = self._item(source, "ranged", self._modes(source, attacks, Identity("ranged")))
        if source.equipment is None and name_key(source.name) in self.listed.spells:
            return replace(item, role="other", missile="shot")
        missile = self._missile(source, item.modes, melee)
        if melee or source.equipment is None:
            weapon = melee.weapon if melee else None
            return replace(
                item, weapon=weapon, missile=missile, training=self.skills.training("", "", item.modes)
            )
        quality, material, figures, guessed = self._build(source, "steel" if missile == "thrown" else "wood")
        weight = self._weight(source)
        if not weight:
            guessed.insert(0, "weight")
        term = names.head(item.name, self.lexicon)
        fixes = self.corrections.of(source.id)
        kind = term.value if term and missile == "thrown" and term.skill else "staff"
        kind = fixes["kind"] if fixes.get("kind") in get_args(WeaponKind) else kind
        weapon = Weapon(
            cast(WeaponKind, kind),
            weight or _LAUNCHER_POUNDS,
            item.name,
            min_st=item.modes[0].min_st,
            quality=quality,
            dr=figures.get("dr"),
            hp=figures.get("hp") or None,
            missile=missile != "thrown",
            unbreakable=self._is_unbreakable(source),
        )
        return replace(
            item,
            weapon=weapon,
            material=material,
            missile=missile,
            training=self.skills.training(item.name, "", item.modes),
            guessed=tuple(field for field in guessed if field not in fixes),
            corrected=tuple(fixes),
        )

    def _missile(self, source: ItemSource, modes: tuple[Mode, ...], melee: Item | None) -> Missile:
        said = f"{source.name} {modes[0].name}"
        found = {term.value for term in self.lexicon["missile"].terms(said)}
        damage = modes[0].damage
        if found and damage and damage.type in ("imp", "pi", "cut"):
            # Bodkins turn a bow's impaling into piercing.
            is_bodkin = (
                "bodkin" in found or damage.type == "pi" or (self.has_bodkins and damage.type == "imp")
            )
            return "bodkin" if is_bodkin and (damage.type == "imp" or damage.divisor > 1) else "arrow"
        term = names.head(source.name, self.lexicon)
        is_weapon = (melee is not None and melee.breakable) or (term is not None and bool(term.skill))
        is_shot = damage is not None and damage.type not in ("cr", "cut", "imp")
        return "thrown" if "thrown" in tokens(said) or (is_weapon and not is_shot) else "shot"


def shoots_bodkins(carried: Iterable[EquipmentRow]) -> bool:
    """Tells whether every arrow to hand is a bodkin."""
    to_hand = (set(tokens(row.name)) for row in carried if row.equipped and not row.is_container)
    arrows = [words for words in to_hand if words & {"arrow", "arrows", "bolt", "bolts"}]
    return bool(arrows) and all("bodkin" in words for words in arrows)


def _likely_weight(term: Term, name: str, min_st: int | None) -> Fraction:
    """A weight for a weapon that has none: by its minimum ST if its name says nothing, or else its kind."""
    if min_st:
        return Fraction(
            next((lb for st, lb in _POUNDS_BY_ST if min_st <= st), min(min_st**2 // 15, MAX_POUNDS))
        )
    words = set(tokens(name))
    scale = 2 if words & {"huge", "giant", "oversized", "massive"} else 1
    return (
        Fraction(term.weight) * scale / (2 if words & {"small", "tiny"} and term.group != "smallsword" else 1)
    )
