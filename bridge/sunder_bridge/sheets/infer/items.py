"""Makes weapons, shields, natural and ranged attacks of a sheet's rows."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from sunder_bridge.sheets.corrections import CORRECTABLE, CorrectionIndex
from sunder_bridge.sheets.errors import Problem
from sunder_bridge.sheets.infer.identity import NO_WEAPON, Identity
from sunder_bridge.sheets.infer.kinds import identify
from sunder_bridge.sheets.infer.missiles import missile_of
from sunder_bridge.sheets.infer.modes import ParsedAttack, WeaponFacts, make_mode, mode_ids, parse_attack
from sunder_bridge.sheets.infer.prices import price_of
from sunder_bridge.sheets.infer.shape import Shape
from sunder_bridge.sheets.infer.shields import Defenses, as_shield
from sunder_bridge.sheets.infer.skills import SkillMatcher
from sunder_bridge.sheets.infer.sources import ItemSource
from sunder_bridge.sheets.infer.strikes import StrikeReader
from sunder_bridge.sheets.infer.weapons import Clues, as_missile_weapon, as_weapon, typical
from sunder_bridge.sheets.infer.weights import Weight, checked_unit, stated_weight
from sunder_bridge.sheets.infer.wielder import Wielder
from sunder_bridge.sheets.model import Item, Mode, Role
from sunder_bridge.sheets.parse.damage import means_no_damage
from sunder_bridge.sheets.parse.lexicon import Lexicon
from sunder_bridge.sheets.parse.text import name_key
from sunder_bridge.sheets.rows import AttackRow
from sunder_bridge.text.message import Message, term

_CORRECTABLE = CORRECTABLE["weapon"].keys() | CORRECTABLE["shield"].keys()


@dataclass(frozen=True, slots=True)
class ItemReader:
    """What the whole sheet has to say about each of its items.

    Each guess is made from the sheet alone, so that correcting one figure moves no other.
    """

    lexicon: Lexicon
    wielder: Wielder
    defenses: Defenses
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
        of_weight: list[Problem] = []
        weight = stated_weight(source, of_weight)
        shape = self._shape(source, source.melee, weight)
        read = identify(source, shape, self.wielder, self.lexicon)
        kind = fixes.get("kind", read.kind)
        # Another kind of weapon is guessed at as before. What was taken for none has no guesses to keep.
        is_alike = kind == read.kind or (kind not in NO_WEAPON and read.kind not in NO_WEAPON)
        identity = read if is_alike else Identity(kind)
        modes = self._modes(source, shape.attacks, identity)
        item = self._item(source, _role(kind, source), modes)
        if item.role == "other":
            return self._marked(item, ["kind"] if identity.guessed else [])
        self._report_damage(shape.attacks, modes)
        if read.overruled and "kind" not in fixes:
            message = Message(
                "sheet-overruled", named=term("value", read.overruled), kind=term("value", kind)
            )
            self.problems.append(Problem(source.name, message))
        if weight and kind not in NO_WEAPON:
            weight = checked_unit(source, weight, identity, shape, self.wielder, of_weight)
        self.problems.extend(() if "weight" in fixes else of_weight)
        clues = Clues(source, identity, shape, weight, self.wielder, fixes, self.lexicon)
        if kind == "shield":
            made = as_shield(item, clues, self.defenses, self.problems)
            skill = (identity.term and identity.term.skill) or "Shield"
        else:
            made = as_weapon(item, kind, clues)
            skill = typical(kind, identity, self.lexicon).skill
        guessed = ["kind"] if identity.guessed else []
        guessed += [*made.guessed, *(field for mode in modes for field in mode.guessed)]
        return self._marked(replace(made, training=self.skills.training(item.name, skill, modes)), guessed)

    def _ranged(self, source: ItemSource, melee: Item | None) -> Item:
        is_own_gear = melee is None and source.equipment is not None
        weight = stated_weight(source, self.problems) if is_own_gear else None
        shape = self._shape(source, source.ranged, weight)
        item = self._item(source, "ranged", self._modes(source, shape.attacks, Identity("ranged")))
        if source.equipment is None and name_key(source.name) in self.wielder.spells:
            return replace(item, role="other", missile="shot")
        self._report_damage(shape.attacks, item.modes)
        missile = missile_of(source.name, item.modes[0], melee, self.lexicon, has_bodkins=self.has_bodkins)
        item = replace(item, missile=missile)
        if not is_own_gear:
            item = replace(item, weapon=melee.weapon, form=melee.form) if melee else item
            return replace(item, training=self.skills.training("", "", item.modes))
        fixes = self.corrections.of(source.id)
        made = as_missile_weapon(
            item, Clues(source, Identity("ranged"), shape, weight, self.wielder, fixes, self.lexicon)
        )
        return self._marked(
            replace(made, training=self.skills.training(item.name, "", item.modes)), made.guessed
        )

    def _shape(self, source: ItemSource, rows: list[AttackRow], weight: Weight | None) -> Shape:
        return Shape(
            [parse_attack(row, self.wielder.rolled_damage, self.lexicon) for row in rows],
            self.wielder.basic_damage,
            weight.pounds if weight else None,
            source.equipment.price if source.equipment else None,
            self.skills.weapon_skills_at(row.level for row in rows),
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

    def _marked(self, item: Item, guessed: Iterable[str]) -> Item:
        fixes = self.corrections.of(item.id)
        open_guesses = (
            field for field in dict.fromkeys(guessed) if field in _CORRECTABLE and field not in fixes
        )
        return replace(item, guessed=tuple(open_guesses), corrected=tuple(fixes))

    def _modes(self, source: ItemSource, attacks: list[ParsedAttack], identity: Identity) -> tuple[Mode, ...]:
        weapon = WeaponFacts(
            identity.kind,
            identity.term,
            identity.standard,
            is_named=identity.is_named,
            is_certain=not identity.guessed,
            is_typed=self.wielder.is_typed,
            attacks=attacks,
            basic_damage=self.wielder.basic_damage,
        )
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

    def _report_damage(self, attacks: list[ParsedAttack], modes: tuple[Mode, ...]) -> None:
        for attack, mode in zip(attacks, modes, strict=True):
            written = repr(mode.written_damage[:60])
            if attack.parsed is None and not _is_effect(mode):
                self.problems.append(Problem(mode.label, Message("sheet-bad_damage", written=written)))
            elif attack.parsed and not attack.parsed.typed:
                self.problems.append(Problem(mode.label, Message("sheet-untyped_damage", written=written)))
            elif attack.alternative:
                message = Message("sheet-second_damage", written=repr(attack.alternative[:60]))
                self.problems.append(Problem(mode.label, message))


def _is_effect(mode: Mode) -> bool:
    """Many a ranged row is a spell or a net, with its effect in words."""
    written = mode.written_damage
    return means_no_damage(written) or (mode.ranged and not re.search(r"\d", repr(written[:60])))


def _role(kind: str, source: ItemSource) -> Role:
    if kind in ("shield", "none"):
        return "shield" if kind == "shield" else "other"
    return "natural" if kind == "natural" and source.equipment is None else "weapon"
