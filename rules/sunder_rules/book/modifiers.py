"""Modifiers that go into a roll before it is made. `resolve` takes skills and scores with these in them."""

from collections.abc import Mapping
from typing import Literal

from sunder_rules.book.remnants import remnant_weapon
from sunder_rules.book.wounding import is_pointed
from sunder_rules.model.damage import Damage
from sunder_rules.model.exchange import AttackKind, DefenseKind, Fighter, Location
from sunder_rules.model.gear import Hold, Shield, State, Weapon

HIT_LOCATIONS: Mapping[Location, int] = {
    "torso": 0,
    "vitals": -3,
    "skull": -7,
    "eye": -9,
    "face": -5,
    "neck": -5,
    "groin": -3,
    "arm": -2,
    "leg": -2,
    "hand": -4,
    "foot": -4,
}
"""Each location with its modifier to hit."""

CLASHING_PARRY_DEFAULT = -1
CROSS_PARRY = 2
"""Added to the better of the two Parry scores."""
SUPPORTED_PARRY = 1
DEFENSIVE_GRIP_PARRY = 1
STUNNED_DEFENSE = -4
PRONE_DEFENSE = -3
THROWN_PARRY = -1
TECHNIQUE_CAP = 5
"""How far Disarming and Retain Weapon may rise above the weapon skill."""


def to_strike_item(target: Weapon | Shield) -> int:
    """Find the modifier to hit a weapon, by its reach (B400), or a shield, by its DB."""
    if isinstance(target, Shield):
        return target.db - 4
    return min(remnant_weapon(target).reach, 2) - 5


def to_hit_item(kind: AttackKind, target: Weapon | Shield, using: Weapon | Shield | None = None) -> int:
    """Find the modifier to hit with a beat, sunder or disarm.

    Only a disarm without a fencing weapon is harder still.
    """
    fencing = isinstance(using, Weapon) and using.kind == "fencing"
    return to_strike_item(target) - (2 if kind == "disarm" and not fencing else 0)


def to_hit_location(location: Location, *, chink: bool = False, gap: bool = False) -> int:
    """Find the modifier to hit a location.

    The penalty for a chink or a gap in its armor replaces the location's.
    """
    if gap:
        return -10 if location in ("eye", "skull") else -8
    if chink:
        return -8 if location == "torso" else -10
    return HIT_LOCATIONS[location]


def finds_openings(damage: Damage) -> bool:
    """Say whether an attack can go through a chink or a gap: points and tight beams only."""
    return is_pointed(damage.type) or (damage.type == "burn" and "tbb" in damage.words)


def parry_score(skill: int) -> int:
    """Find the Parry or Block that a skill gives."""
    return 3 + skill // 2


def clashing_parry_modifier(technique: int | None = None, parry: int | None = None) -> int:
    """Find what a Clashing Parry adds to Parry: -1 by default, and 0 once the technique has reached Parry."""
    improved = technique is not None and parry is not None and technique >= parry
    return 0 if improved else CLASHING_PARRY_DEFAULT


def technique_level(skill: int, technique: int | None) -> int:
    """Find the level of Disarming or Retain Weapon: the weapon skill by default, and at most 5 above it."""
    return skill if technique is None else min(max(technique, skill), skill + TECHNIQUE_CAP)


def retain_weapon_parry(skill: int, retain_weapon: int | None = None) -> int:
    """Find the parry against a beat (A5), before DB, retreat and other modifiers."""
    return parry_score(technique_level(skill, retain_weapon))


def retain_weapon_modifier(skill: int, retain_weapon: int | None) -> int:
    """Find what Retain Weapon adds to the ordinary Parry against a beat."""
    return retain_weapon_parry(skill, retain_weapon) - parry_score(skill)


def disarming_modifier(skill: int, disarming: int | None) -> int:
    """Find what Disarming adds to a beat's roll to hit (A5). It adds nothing to the book's disarm."""
    return technique_level(skill, disarming) - skill


def retreat_bonus(defense: str, weapon: Weapon | None = None) -> int | None:
    """Find what a retreat adds to a kind of defense. None for a Clashing Parry, which allows no retreat."""
    if defense == "clashing_parry":
        return None
    fencing = defense.endswith("parry") and weapon is not None and weapon.kind == "fencing"
    return 3 if defense == "dodge" or fencing else 1


def parry_modifier(
    kind: DefenseKind, parry: int, *, clashing_parry: int | None = None, other_parry: int | None = None
) -> int:
    """Find what a kind of parry adds to a weapon's `parry` score. It is 0 for any other defense.

    `clashing_parry` is the level of that technique, and `other_parry` is a Cross Parry's second score.
    """
    if kind == "clashing_parry":
        return clashing_parry_modifier(clashing_parry, parry)
    if kind == "cross_parry":
        better = parry if other_parry is None else max(parry, other_parry)
        return better - parry + CROSS_PARRY
    return SUPPORTED_PARRY if kind == "supported_parry" else 0


def gives_db(state: State, hold: Hold = "ready") -> bool:
    """Say whether a shield adds its DB, as it does only while it is whole and ready (B374)."""
    return state == "sound" and hold == "ready"


def db_helps(against: AttackKind) -> bool:
    """Say whether DB counts against this kind of attack. It is no help to an item under attack (B400)."""
    return against == "strike"


def adjusted_defense(
    kind: DefenseKind,
    base: int,
    *,
    db: int = 0,
    stunned: bool = False,
    prone: bool = False,
    reeling: bool = False,
    thrown: bool = False,
) -> int:
    """Find a defense's final score, from a Dodge, Block or Parry that has no DB in it.

    Reeling halves Dodge, rounding up (B419). `thrown` is an attack with a thrown weapon (B376).
    """
    score = base + db
    if reeling and kind == "dodge":
        score -= base // 2
    if thrown and kind.endswith("parry"):
        score += THROWN_PARRY
    if stunned:
        score += STUNNED_DEFENSE
    if prone:
        score += PRONE_DEFENSE
    return score


def defense_score(
    kind: DefenseKind,
    defender: Fighter,
    skill: int,
    *,
    against: AttackKind = "strike",
    retreat: bool = False,
    clashing_parry: int | None = None,
    shield_counts: bool = True,
) -> int:
    """Find a parry's or block's final score, from the skill with that weapon or shield."""
    score = retain_weapon_parry(skill, defender.retain_weapon) if against == "beat" else parry_score(skill)
    score += parry_modifier(kind, parry_score(skill), clashing_parry=clashing_parry)
    if kind != "block" and defender.grip == "defensive":
        score += DEFENSIVE_GRIP_PARRY
    if retreat:
        score += retreat_bonus(kind, defender.weapon) or 0
    shield = defender.shield
    db = shield.db if shield and gives_db(shield.state) and shield_counts and db_helps(against) else 0
    return adjusted_defense(kind, score, db=db, prone=defender.prone)


def strong_bonus(damage: Damage) -> int:
    """Find the bonus of All-Out Attack (Strong), or of two swings that clash: +2, or +1 per die if more."""
    return max(2, damage.dice * damage.multiplier)


def defensive_grip_attack(
    weapon: Literal["one_handed", "two_handed"], swung: bool, damage: Damage
) -> tuple[int, int]:
    """Find what a Defensive Grip does to an attack: its modifiers to hit and to damage (MA109-111)."""
    if weapon == "one_handed":
        return -2, 1
    return 0, -strong_bonus(damage) if swung else 0
