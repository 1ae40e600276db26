"""Reads an attack row into a mode, and decides whether it is a swing or a thrust."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple, cast

import sunder_rules
from sunder_bridge.sheets.infer.sources import short_id, split_mode
from sunder_bridge.sheets.infer.standard import StandardWeapon
from sunder_bridge.sheets.model import Mode
from sunder_bridge.sheets.parse import figures
from sunder_bridge.sheets.parse.damage import ParsedDamage, read_damage
from sunder_bridge.sheets.parse.lexicon import Lexicon, Term, tokens
from sunder_bridge.sheets.rows import AttackRow
from sunder_rules import Formula, Motion

_ALWAYS_SWUNG = ("axe", "two_handed_axe", "flail", "whip")
_BLADES = ("sword", "knife", "fencing")
_USUAL_REACH = {"polearm": 2, "staff": 2, "whip": 2, "knife": 1, "natural": 0}
_SECOND_DAMAGE = re.compile(r"(?i)\W*or (\d+d[^.;,]*)")
# The Mook Generator drops the en dash from a pasted reach of 1–2.
_LOST_DASH = ("12", "13", "14", "23", "24")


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
    def motion(self) -> str | None:
        """Swing or thrust, if its damage or its name says which."""
        return (self.parsed and self.parsed.motion) or (self.said.value if self.said else None)

    @property
    def alternative(self) -> str:
        """A second damage, which the Mook Generator moves to the start of the notes."""
        found = _SECOND_DAMAGE.match(self.row.notes)
        return (self.parsed and self.parsed.alternative) or (found[1] if found else "")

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
        figures.reach("-".join(row.reach) if _has_lost_a_dash(row, basic_damage) else row.reach),
        _parry(row),
        row.block,
        lexicon["motion"].first(usage),
    )


def _has_lost_a_dash(row: AttackRow, basic_damage: BasicDamage) -> bool:
    """Only a colossus does reach twelve yards."""
    return row.reach in _LOST_DASH and basic_damage.thrust.dice < 10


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


@dataclass(frozen=True)
class WeaponFacts:
    """What is known of the whole weapon that bears on each of its modes."""

    kind: str
    term: Term | None
    standard: StandardWeapon | None
    is_named: bool
    """Its name is that standard weapon's."""
    is_certain: bool
    """Its kind is no guess."""
    is_typed: bool
    """It is on a sheet that was typed in."""
    attacks: list[ParsedAttack]
    basic_damage: BasicDamage

    @cached_property
    def hardest(self) -> dict[str, Fraction]:
        """The highest average among its modes, by damage type."""
        hardest: dict[str, Fraction] = {}
        for each in self.attacks:
            if each.parsed:
                hardest[each.type] = max(hardest.get(each.type, Fraction(0)), each.parsed.damage.average)
        return hardest

    @cached_property
    def thrusts(self) -> bool:
        """Whether any of its modes is named as a thrust."""
        return any(each.said is not None and each.said.value == "thrust" for each in self.attacks)

    @cached_property
    def has_one_st(self) -> bool:
        """Whether it has several rows and the same ST on all, as GCA writes even where the grip differs."""
        return len(self.attacks) > 1 and len({each.row.st for each in self.attacks}) == 1

    @cached_property
    def has_dagger(self) -> bool:
        """Whether any of its rows is marked for two hands."""
        return any(each.strength.two_handed for each in self.attacks)


def make_mode(
    mode_id: str, attack: ParsedAttack, weapon: WeaponFacts, fixes: Mapping[str, str], lexicon: Lexicon
) -> Mode:
    """Makes a mode of an attack, with the GM's `fixes` laid over it and each guess marked."""
    motion, sure = _motion(attack, weapon)
    two_handed, hands_known = _hands(attack, weapon, lexicon)
    # A row that only gives a baton's shock has no figures to miss.
    is_blow = attack.parsed is not None or not weapon.hardest
    is_weapon = is_blow and weapon.kind not in ("natural", "shield", "none", "ranged")
    is_of_another_grip = (
        weapon.has_one_st and any(attack.strength) and two_handed != attack.strength.two_handed
    )
    doubts = {
        "motion": is_blow and not sure,
        "damage": attack.parsed is not None and not attack.parsed.typed,
        "min_st": is_weapon
        and (is_of_another_grip or (attack.strength.minimum is None and not _is_marked(attack))),
        "two_handed": is_weapon and not hands_known,
        "reach": is_weapon and (attack.reach is None or attack.row.reach in _LOST_DASH),
    }
    usual_reach = weapon.standard.reach if weapon.standard else _USUAL_REACH.get(weapon.kind, 1)
    reach = attack.reach[1] if attack.reach else usual_reach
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
        rolled_bare=attack.row.rolled_bare,
    )


def _is_marked(attack: ParsedAttack) -> bool:
    """Whether the sheet says outright that there is no minimum ST."""
    return figures.plain(attack.row.st) in ("-", "0")


def _hands(attack: ParsedAttack, weapon: WeaponFacts, lexicon: Lexicon) -> tuple[bool, bool]:
    said = lexicon["hands"].first(attack.usage)
    if said and (weapon.has_one_st or not attack.strength.two_handed):
        return said.value == "two", True
    if attack.strength.two_handed:
        return True, True
    if weapon.standard:
        usually_two = weapon.standard.two_handed
    else:
        group = weapon.term.group if weapon.term else ""
        usually_two = weapon.kind in ("two_handed_axe", "polearm", "staff") or group in (
            "great_sword",
            "rifle_butt",
        )
    # Few people can type a dagger, but an importer leaves none out.
    is_unmarked = attack.strength.minimum is None or (weapon.is_typed and not weapon.has_dagger)
    return (True, False) if usually_two and is_unmarked else (False, True)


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
        return term.motion, weapon.is_named if said is None else said.value == term.motion
    if said and "spike" in tokens(attack.usage) and "thrust" in tokens(attack.usage):
        # A halberd's back spike is swung, whatever its row is called. A lone spike is on top.
        return "swing" if weapon.thrusts else "thrust", False
    if said:
        return said.value, not said.translated
    if weapon.standard and len(motions := weapon.standard.motions(attack.type)) == 1:
        # An axe has no other way to cut, unless this is weak enough to be a slice with its hook.
        motion = motions.pop()
        if motion == "thrust" or attack.type != "cut" or _likely_motion(attack, weapon) == motion:
            return motion, weapon.is_named or _is_plain_blow(attack, weapon, motion)
    motion = _likely_motion(attack, weapon)
    return motion, _is_plain_blow(attack, weapon, motion)


def _is_plain_blow(attack: ParsedAttack, weapon: WeaponFacts, motion: str) -> bool:
    """Whether it is a swung cut, or a stab with a point, by a weapon whose name leaves no doubt."""
    if attack.parsed is None or not weapon.is_certain:
        return False
    if motion == "thrust":
        return attack.type == "imp" and weapon.kind in (*_BLADES, "spear")
    is_swung = attack.type == "cut" or (weapon.kind in _ALWAYS_SWUNG and len(weapon.attacks) == 1)
    return is_swung and attack.parsed.damage.average > weapon.basic_damage.thrust.average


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
