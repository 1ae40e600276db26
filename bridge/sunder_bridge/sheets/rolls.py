"""What Game Aid's rolls say beyond their totals, in any of its languages."""

import re
from collections.abc import Sequence
from typing import cast

from sunder_bridge.protocol.events import DamageRoll, Modifier
from sunder_bridge.sheets.parse.lexicon import built_in, tokens
from sunder_rules import Damage, DamageError, Formula, Location

_TO_HIT = re.compile(
    r"(?:to hit|к попаданию|auf angriff|pour toucher|ao ataque|para golpear)\s+([^(\[].*)", re.I
)
# `to hit with off hand` names a part of the attacker, or none at all.
_NO_PLACE = re.compile(r"(with|for|from|on|due|while|weapon)\b", re.I)
_PLAIN_DICE = re.compile(r"(\d{1,4})d6?([+-]\d{1,5})?(?:$|[ (])")
_CHINK = re.compile(r"chink|щели|rüstungslücke|fissure|fenda", re.I)
_RETREAT = re.compile(r"retreat|отступ|rückzug|retraite|retirada", re.I)
_RAPID_STRIKE = re.compile(r"rapid.?strike|schneller schlag|golpe r[aá]pido|frappe rapide|быстрый удар", re.I)
_DUAL_WEAPON = re.compile(r"\b(?:dual|dwa|two.weapons?|deux armes|d(?:o|ua)s armas|двумя)\b", re.I)
_OFF_HAND = re.compile(r"\boff.?hand", re.I)
_SHIELD_BONUS = re.compile(r"\bdb\b|defense bonus|shield|\bщит|schild|bouclier|escudo", re.I)


def has_rules(damage: Damage) -> bool:
    """Tells whether Sunder rules on this damage. Fatigue, explosions and fragments are left to Game Aid."""
    return damage.type != "fat" and not any(word in ("ex", "exp") or "[" in word for word in damage.words)


def damage_kind(roll: DamageRoll) -> str | None:
    """Writes the roll's divisor, type and word as a damage string ends, or gives None if it has no rules."""
    divisor = "(∞)" if roll.divisor < 0 else f"({roll.divisor:.3f})" if roll.divisor else ""
    try:
        damage = Damage.parse(f"1d{divisor} {roll.damage_type} {roll.word or ''}")
    except DamageError:
        return None
    return str(damage).removeprefix("1d").strip() if roll.count == 1 and has_rules(damage) else None


def damage_dice(roll: DamageRoll) -> Formula | None:
    """Gives the dice and adds that were rolled, if the roll names them, as `sw+1` and `6dx2` do not."""
    found = _PLAIN_DICE.match((roll.rolled or roll.formula).replace("−", "-"))
    return Formula(int(found[1]), int(found[2] or 0)) if found else None


def location_named(name: str | None) -> Location | None:
    """Finds the rules' hit location for a name, in any language of the vocabulary."""
    term = built_in()["location"].first(name) if name else None
    return cast(Location, term.value) if term else None


def aimed_at(modifiers: Sequence[Modifier]) -> tuple[Location | None, bool]:
    """Finds the hit location that an attack's modifiers name, and tells whether it is at a chink."""
    location, chink = None, False
    for modifier in modifiers:
        if found := _TO_HIT.search(modifier.label):
            place = found[1].partition("[")[0]
            location = location if _NO_PLACE.match(place) else location_named(place) or location
            chink = chink or bool(_CHINK.search(place))
        elif modifier.value < 0 and len(tokens(modifier.label)) == 1:
            location = location_named(modifier.label) or location
    return location, chink


def is_rapid_strike(modifiers: Sequence[Modifier]) -> bool:
    """Tells whether an attack's modifiers name a Rapid Strike."""
    return any(_RAPID_STRIKE.search(modifier.label) for modifier in modifiers)


def is_dual_weapon(modifiers: Sequence[Modifier]) -> bool:
    """Tells whether an attack's modifiers name a Dual-Weapon Attack."""
    return any(_DUAL_WEAPON.search(modifier.label) for modifier in modifiers)


def is_off_hand(modifiers: Sequence[Modifier]) -> bool:
    """Tells whether an attack's modifiers name the off hand."""
    return any(_OFF_HAND.search(modifier.label) for modifier in modifiers)


def retreat_bonus(modifiers: Sequence[Modifier]) -> int:
    """Adds up what a defense's modifiers give for retreating."""
    return sum(max(0, modifier.value) for modifier in modifiers if _RETREAT.search(modifier.label))


def adds_shield_bonus(modifiers: Sequence[Modifier]) -> bool:
    """Tells whether a defense's modifiers include a shield's DB."""
    return any(modifier.value > 0 and _SHIELD_BONUS.search(modifier.label) for modifier in modifiers)
