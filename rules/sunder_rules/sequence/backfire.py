"""Wounds to the one who strikes: from a parry (B376), from armor (B379), or from his own weapon (B556)."""

from sunder_rules.book import armor, hit_location, injury
from sunder_rules.model.damage import Damage
from sunder_rules.model.errors import MissingFigureError
from sunder_rules.model.exchange import BodySide, Location, Side
from sunder_rules.model.impact import Impact
from sunder_rules.model.rolls import RollSpec
from sunder_rules.model.success import LEAST_SKILL
from sunder_rules.runtime.harm import UNHURT, Harm
from sunder_rules.runtime.item import HeldItem
from sunder_rules.runtime.resolver import BOTH, ONE_DIE, PUBLIC, Note, Resolver, passed
from sunder_rules.sequence.penetration import past_armor
from sunder_rules.sequence.suffering import suffer

_LIMB_STRIKE_ROLL = RollSpec("limb_strike", own_roll=True)
_LIMB_DAMAGE_ROLL = RollSpec("limb_damage", own_roll=True)
_OWN_DAMAGE_ROLL = RollSpec("own_damage", own_roll=True, per_side=True)
_OWN_LIMB_ROLL = RollSpec("own_limb", per_side=True)
_OWN_SIDE_ROLL = RollSpec("own_side", per_side=True)

_STRIKES = Note("backfire.strikes_limb", "B376")
_MISSES = Note("backfire.misses_limb", "B376")
_DAMAGE = Note("backfire.damage", "B378", PUBLIC)
_ON_ARMOR = Note("backfire.on_armor", "B379", BOTH)
_HITS_SELF = Note("backfire.hits_self", "B556", PUBLIC)
_HALVED = Note("backfire.halved", "B556", PUBLIC)

OWN_BLOWS = ("hits_self", "hits_self_half")
_AGAINST_MARTIAL_ARTS = -4
_LEAST_HARD_DR = 3


def _bare_limb(resolver: Resolver) -> Location | None:
    """The part that an unarmed attacker puts at risk. Hitting himself is his one wound of the exchange."""
    attack = resolver.attack
    return None if attack.ranged or attack.mishap in OWN_BLOWS else attack.limb


def strike_limb(resolver: Resolver, weapon: HeldItem) -> None:
    """Roll for a weapon that has parried an unarmed attack to wound the limb that made it."""
    defense, limb = resolver.defense, _bare_limb(resolver)
    if limb is None:
        return
    skill = resolver.defender.skill if defense.skill is None else defense.skill
    if skill is None or defense.damage is None:
        figure = "skill" if skill is None else "damage"
        raise MissingFigureError(
            f"defense.{figure}", f"parrying_unarmed needs the parrying weapon's {figure}"
        )
    modifier = _AGAINST_MARTIAL_ARTS if resolver.attack.martial_art else 0
    if skill + modifier < LEAST_SKILL:
        return
    hits = resolver.test(_LIMB_STRIKE_ROLL, "defender", skill + modifier, passed)
    resolver.note(_STRIKES if hits else _MISSES, weapon, _LIMB_STRIKE_ROLL, skill=skill, modifier=modifier)
    if hits:
        basic = _damage(resolver, _LIMB_DAMAGE_ROLL, "defender", defense.damage)
        resolver.consequence(_wound_attacker, defense.damage, basic, hit_location.LIMB_OF.get(limb, limb))


def hurt_on_armor(resolver: Resolver, basic: int, dr: int) -> None:
    """Hurt the bare part that has struck DR 3 or more: 1 crushing for each full 5 damage, up to that DR."""
    amount, limb = min(basic // 5, dr), _bare_limb(resolver)
    if limb and amount and dr >= _LEAST_HARD_DR:
        resolver.note(_ON_ARMOR, "attacker", location=limb, dr=dr, basic=basic, amount=amount)
        resolver.consequence(_wound_attacker, Damage(0, amount), amount, limb)


def hit_self(resolver: Resolver, side: Side) -> Harm:
    """Wound a fighter in an arm or a leg with his own weapon, if that is his mishap."""
    made = resolver.attack if side == "attacker" else resolver.defense
    if made.mishap not in OWN_BLOWS:
        return UNHURT
    if made.damage is None:
        raise MissingFigureError("defense.damage", "hitting himself needs the parrying weapon's damage")
    location: Location = resolver.roll(_OWN_LIMB_ROLL, side, ONE_DIE, _arm_or_leg)
    resolver.note(_HITS_SELF, side, _OWN_LIMB_ROLL, location=location)
    body_side = hit_location.roll_side(resolver, side, _OWN_SIDE_ROLL)
    basic = _damage(resolver, _OWN_DAMAGE_ROLL, side, made.damage)
    if made.mishap == "hits_self_half":
        basic = made.damage.basic(basic // 2)
        resolver.note(_HALVED, side, basic=basic)
    return _wound(resolver, side, made.damage, basic, location, body_side)


def _arm_or_leg(face: int) -> Location:
    return "arm" if face <= 3 else "leg"


def _damage(resolver: Resolver, roll: RollSpec, by: Side, damage: Damage) -> int:
    if not damage.dice:
        basic = damage.basic(damage.formula.highest)
        resolver.note(_DAMAGE, by, basic=basic, type=damage.type)
        return basic
    basic = resolver.roll(roll, by, damage.formula, damage.basic)
    resolver.note(_DAMAGE, by, roll, basic=basic, type=damage.type)
    return basic


def _wound_attacker(resolver: Resolver, damage: Damage, basic: int, location: Location) -> None:
    side = hit_location.weapon_side(resolver.attacker) if location in hit_location.PAIRED else None
    harm = _wound(resolver, "attacker", damage, basic, location, side)
    if resolver.striker and resolver.attack.mishap in ("dropped", "broken"):
        harm = harm._replace(gone=(resolver.striker,))
    suffer(resolver, "attacker", harm)


def _wound(
    resolver: Resolver, victim: Side, damage: Damage, basic: int, location: Location, side: BodySide | None
) -> Harm:
    part = hit_location.part_at(resolver, victim, location, side)
    impact = Impact(victim, damage, part, "backfire")
    return injury.injure(
        resolver, past_armor(resolver, impact, basic, armor.protection(resolver, impact)), UNHURT
    )
