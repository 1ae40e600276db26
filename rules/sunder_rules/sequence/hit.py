"""A blow that reaches the defender: its place, then armor, knockback and the wound, for each of its hits."""

from typing import NamedTuple

from sunder_rules.book import armor, hit_location, injury, knockback
from sunder_rules.book.armor import Protection
from sunder_rules.book.injury import Harm, Wound
from sunder_rules.book.ranged import shotgun_multiple
from sunder_rules.house import armor_wear, attack_breakage
from sunder_rules.model.exchange import BodyPart
from sunder_rules.model.impact import Impact
from sunder_rules.model.rolls import RollSpec
from sunder_rules.policies import parry_model
from sunder_rules.runtime.contact import NO_RECOIL, Force, Recoil, basic_damage
from sunder_rules.runtime.item import HeldItem
from sunder_rules.runtime.resolver import ONE_DIE, PUBLIC, Note, Resolver
from sunder_rules.sequence import backfire, follow_ups
from sunder_rules.sequence.penetration import past_armor

_OVERPENETRATION_ROLL = RollSpec("overpenetration")

_BEHIND_SHIELD = Note("shield.behind", "B484", PUBLIC)
_PELLETS = Note("damage.pellets", "B409", PUBLIC)


class _Landing(NamedTuple):
    """What all the hits of one attack have in common."""

    impact: Impact
    protection: Protection
    margin: int
    force: Force


def land(resolver: Resolver, basic: int, harm: Harm, *, margin: int, force: Force, swept: bool) -> Recoil:
    """Apply a full hit, on top of the `harm` that the defender has come to already."""
    impact = Impact("defender", resolver.attack.damage, hit_location.struck(resolver))
    if resolver.attack.direct:
        wound = Wound(impact, basic, impact.damage.type, "direct")
        resolver.consequence(_go_on, _Landing(impact, armor.NO_PROTECTION, 0, force), wound, harm, 1, False)
        return NO_RECOIL
    landing = _Landing(impact, armor.protection(resolver, impact), margin, force)
    wound, harm = _one_hit(resolver, landing, basic, harm, swept=swept)
    resolver.consequence(_go_on, landing, wound, harm, 1, False)
    if resolver.rules.hurting_yourself and resolver.attack.limb:
        resolver.consequence(backfire.hurt_on_armor, basic, landing.protection.dr)

    recoil = NO_RECOIL
    if wound.cause == "blunt_trauma" and not harm.yards:
        recoil = attack_breakage.against_rigid(resolver, basic, landing.protection.rigid_dr)
    return recoil.and_then(parry_model(resolver.rules).on_landing(resolver, basic, landing.protection.layers))


def through_shield(resolver: Resolver, shield: HeldItem, *, through: int, yards: int) -> None:
    """Apply what passes a shield (B484), to the arm behind it or to the place aimed at."""
    defender = resolver.defender
    if resolver.roll(_OVERPENETRATION_ROLL, "attacker", ONE_DIE, lambda face: face <= 2):
        layers = defender.armor if defender.arm_armor is None else defender.arm_armor
        part = hit_location.record(
            resolver, "defender", BodyPart("arm", layers, hit_location.shield_side(defender))
        )
        resolver.note(_BEHIND_SHIELD, shield, _OVERPENETRATION_ROLL, location="shield arm")
    else:
        part = hit_location.struck(resolver)
        resolver.note(_BEHIND_SHIELD, shield, _OVERPENETRATION_ROLL, location=part.location)
    impact = Impact("defender", resolver.attack.damage, part, "through_shield")
    wound = past_armor(resolver, impact, through, armor.protection(resolver, impact))
    if resolver.rules.armor_wear:
        armor_wear.wear_down(resolver, impact, through, margin=0, so_far=0)
    harm = injury.injure(resolver, wound, Harm(yards=yards))
    resolver.consequence(_finish, part, harm, 0, wound.cause == "penetration")


def _one_hit(
    resolver: Resolver, landing: _Landing, basic: int, harm: Harm, *, swept: bool = False
) -> tuple[Wound, Harm]:
    """What one hit gets past the armor, and the harm with its knockback and its wear."""
    rules = resolver.rules
    if (times := shotgun_multiple(resolver.attack)) > 1:
        basic *= times
        resolver.note(_PELLETS, "attacker", times=times, basic=basic)
    wound, wear = past_armor(resolver, landing.impact, basic, landing.protection), harm.wear
    if rules.armor_wear:
        wear = armor_wear.wear_down(resolver, landing.impact, basic, margin=landing.margin, so_far=wear)
    penetrated, converted = wound.cause != "blunt_trauma", wound.cause == "conversion"
    pushes = converted or knockback.by_the_book(resolver, penetrated=penetrated) or knockback.always(resolver)
    doubled = converted and rules.extra_knockback and rules.armor == "edge_protection"
    yards = knockback.throw(resolver, basic if pushes else 0, doubled=doubled, swept=swept, so_far=harm.yards)
    return wound, harm if (yards, wear) == (harm.yards, harm.wear) else harm._replace(yards=yards, wear=wear)


def _go_on(resolver: Resolver, landing: _Landing, wound: Wound, harm: Harm, done: int, got_in: bool) -> None:
    """Apply the wound of the latest of the hits that are `done`, and go on to the next."""
    harm = injury.injure(resolver, wound, harm)
    got_in = got_in or wound.cause in ("penetration", "direct")
    if done < resolver.attack.hit_count:
        resolver.consequence(_next_hit, landing, harm, done, got_in)
    else:
        _finish(resolver, landing.impact.part, harm, 0, got_in)


def _next_hit(resolver: Resolver, landing: _Landing, harm: Harm, done: int, got_in: bool) -> None:
    basic = basic_damage(resolver, landing.force, hit=done)
    if resolver.attack.direct:
        wound = Wound(landing.impact, basic, landing.impact.damage.type, "direct")
    else:
        wound, harm = _one_hit(resolver, landing, basic, harm)
    _go_on(resolver, landing, wound, harm, done + 1, got_in)


def _finish(resolver: Resolver, part: BodyPart, harm: Harm, index: int, got_in: bool) -> None:
    """Deliver the follow-ups from this one on. Then the defender suffers all his wounds together."""
    if index < len(resolver.attack.damage.follow_ups):
        harm = follow_ups.deliver(resolver, part, harm, index, carried_in=got_in)
        resolver.consequence(_finish, part, harm, index + 1, got_in)
    else:
        injury.suffer(resolver, "defender", harm)
