"""Reads an attack row into a mode, and decides whether it is a swing or a thrust."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple, cast

import sunder_rules
from sunder_bridge.sheets.infer.sources import short_id, split_mode
from sunder_bridge.sheets.model import Mode
from sunder_bridge.sheets.parse import figures
from sunder_bridge.sheets.parse.damage import ParsedDamage, read_damage
from sunder_bridge.sheets.parse.lexicon import Lexicon, Term, tokens
from sunder_bridge.sheets.rows import AttackRow
from sunder_rules import Formula, Motion

_ALWAYS_SWUNG = ("axe", "two_handed_axe", "flail", "whip")
_BLADES = ("sword", "knife", "fencing")
_USUAL_REACH = {"polearm": 2, "staff": 2, "whip": 2, "knife": 1, "natural": 0}


class BasicDamage(NamedTuple):
    """The character's basic damage."""

    thrust: Formula
    swing: Formula

    @staticmethod
    def at(st: int) -> "BasicDamage":
        """Looks up the basic damage for a ST."""
        return BasicDamage(sunder_rules.thrust(st), sunder_rules.swing(st))


class ParsedAttack(NamedTuple):
    """A row's own figures, before anything is known of the weapon."""

    row: AttackRow
    usage: str
    parsed: ParsedDamage | None
    strength: figures.Strength
    reach: tuple[int, int] | None
    parry: int | None
    block: int | None
    said: Term | None
    """The motion that the mode's name gives."""

    @property
    def type(self) -> str:
        """Its damage type, or nothing if it has no damage."""
        return self.parsed.damage.type if self.parsed else ""

    @property
    def parry_marks(self) -> str:
        """The letters after its Parry, such as `u` for unbalanced or `f` for fencing."""
        return figures.plain(self.row.parry).lstrip("+-0123456789 ") if self.parry else ""


def parse_attack(row: AttackRow, basic_damage: BasicDamage, lexicon: Lexicon) -> ParsedAttack:
    """Reads the notation in an attack row: its damage, ST, reach and Parry."""
    usage = split_mode(row, lexicon)[1]
    return ParsedAttack(
        row,
        usage,
        read_damage(row.damage, basic_damage.thrust, basic_damage.swing, lexicon),
        figures.strength(row.st),
        figures.reach(row.reach),
        _parry(row),
        row.block,
        lexicon["motion"].first(usage),
    )


def _parry(row: AttackRow) -> int | None:
    written = figures.whole(row.parry)
    if written is not None and written < 3:
        # A weapon table's modifier, such as `0U`, rather than a score.
        return 3 + row.level // 2 + written if row.level else None
    return written


def mode_ids(attacks: list[ParsedAttack]) -> list[str]:
    """Gives each of an item's modes an id: its name, numbered if an earlier one has it."""
    seen: Counter[str] = Counter()
    ids = []
    for each in attacks:
        name = short_id(each.usage or "Attack")
        seen[name.casefold()] += 1
        ids.append(name if seen[name.casefold()] == 1 else f"{name} {seen[name.casefold()]}")
    return ids


class WeaponFacts(NamedTuple):
    """What is known of the whole weapon that bears on each of its modes."""

    kind: str
    term: Term | None
    basic_damage: BasicDamage
    hardest: Mapping[str, Fraction]
    """The highest average among its modes, by damage type."""
    thrusts: int

    @staticmethod
    def of(
        kind: str, term: Term | None, attacks: list[ParsedAttack], basic_damage: BasicDamage
    ) -> "WeaponFacts":
        """Gathers the facts from all of a weapon's attacks."""
        hardest: dict[str, Fraction] = {}
        for each in attacks:
            if each.parsed:
                hardest[each.type] = max(hardest.get(each.type, Fraction(0)), each.parsed.damage.average)
        thrusts = sum(each.said is not None and each.said.value == "thrust" for each in attacks)
        return WeaponFacts(kind, term, basic_damage, hardest, thrusts)


def make_mode(
    mode_id: str, attack: ParsedAttack, weapon: WeaponFacts, fixes: Mapping[str, str], lexicon: Lexicon
) -> Mode:
    """Makes a mode of an attack, with the GM's `fixes` laid over it and each guess marked."""
    motion, sure = _motion(attack, weapon)
    two_handed, hands_known = _hands(attack, weapon, lexicon)
    is_weapon = weapon.kind not in ("natural", "shield", "none", "ranged")
    doubts = {
        "motion": not sure,
        "damage": attack.parsed is not None and not attack.parsed.typed,
        "min_st": is_weapon and attack.strength.minimum is None and not _is_marked(attack),
        "two_handed": not hands_known,
        "reach": is_weapon and attack.reach is None,
    }
    reach = attack.reach[1] if attack.reach else _USUAL_REACH.get(weapon.kind, 1)
    return Mode(
        id=mode_id,
        row_key=attack.row.key,
        row_name=attack.row.name,
        name=attack.row.mode,
        label=attack.row.label,
        ranged=attack.row.ranged,
        motion=cast(Motion, fixes.get("motion", motion)),
        damage=attack.parsed.damage if attack.parsed else None,
        written_damage=attack.row.damage,
        min_st=int(fixes["min_st"]) if "min_st" in fixes else attack.strength.minimum,
        two_handed=fixes["two_handed"] == "yes" if "two_handed" in fixes else two_handed,
        unready=attack.strength.unready,
        reach=int(fixes.get("reach", reach)),
        level=attack.row.level,
        parry=attack.parry,
        block=attack.block,
        unbalanced="u" in attack.parry_marks,
        guessed=tuple(field for field, doubt in doubts.items() if doubt and field not in fixes),
    )


def _is_marked(attack: ParsedAttack) -> bool:
    """Whether the sheet says outright that there is no minimum ST."""
    return figures.plain(attack.row.st) in ("-", "0")


def _hands(attack: ParsedAttack, weapon: WeaponFacts, lexicon: Lexicon) -> tuple[bool, bool]:
    said = lexicon["hands"].first(attack.usage)
    if attack.strength.two_handed or said:
        return attack.strength.two_handed or (said is not None and said.value == "two"), True
    usually_two = weapon.kind in ("two_handed_axe", "polearm", "staff") or (
        weapon.term is not None and weapon.term.group == "great_sword"
    )
    return (True, False) if usually_two and attack.strength.minimum is None else (False, True)


def _motion(attack: ParsedAttack, weapon: WeaponFacts) -> tuple[str, bool]:
    """Swing or thrust, and whether the sheet settles it."""
    said, term = attack.said, weapon.term
    if attack.parsed and attack.parsed.motion:
        return attack.parsed.motion, True
    if said and said.own:
        return said.value, True
    if weapon.kind in ("natural", "shield", "none", "ranged"):
        # A claw's slash is a thrust as far as the rules go.
        swung = weapon.kind == "natural" and {"swing", "swung"} & set(tokens(attack.usage))
        return "swing" if swung else "thrust", True
    if term and term.motion:
        return term.motion, said is not None and said.value == term.motion
    if said and "spike" in tokens(attack.usage) and "thrust" in tokens(attack.usage):
        # A halberd's back spike is swung, whatever its row is called. A lone spike is on top.
        return "swing" if weapon.thrusts else "thrust", False
    if said:
        return said.value, not said.translated
    return _likely_motion(attack, weapon), False


def _likely_motion(attack: ParsedAttack, weapon: WeaponFacts) -> str:
    kind, (thrust, swing) = weapon.kind, weapon.basic_damage
    if attack.parsed is None:
        return "thrust" if kind in ("spear", "knife", "fencing") else "swing"
    damage = attack.parsed.damage
    if damage.type == "cut" and "hook" in tokens(attack.usage):
        return "thrust"
    # The few cuts made with a thrust do less than a plain one.
    if damage.type == "cut" and (
        damage.dice >= swing.dice or damage.average > Formula(thrust.dice, thrust.adds).average
    ):
        return "swing"
    if damage.type == "imp" and kind in (*_BLADES, "spear"):
        return "thrust"
    if kind in _ALWAYS_SWUNG and damage.type in ("cr", "cut", "imp") and damage.dice >= swing.dice:
        return "swing"
    if thrust.dice != swing.dice and damage.dice in (thrust.dice, swing.dice):
        return "swing" if damage.dice == swing.dice else "thrust"
    if damage.type == "cr":
        is_weaker_blow = damage.average < weapon.hardest["cr"] or (
            kind in _BLADES and "cut" in weapon.hardest
        )
        return "thrust" if kind == "spear" or (is_weaker_blow and kind not in _ALWAYS_SWUNG) else "swing"
    return "swing" if damage.type == "cut" or kind in _ALWAYS_SWUNG else "thrust"
