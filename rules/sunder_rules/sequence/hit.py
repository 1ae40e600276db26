"""A blow that reaches the defender: its place, then armor, knockback and the wound, for each of its hits."""

from typing import NamedTuple

from sunder_rules.book import armor, hit_location, injury, knockback
from sunder_rules.book.armor import Protection
from sunder_rules.book.ranged import shotgun_multiple
from sunder_rules.house import armor_wear, attack_breakage
from sunder_rules.model.exchange import BodyPart
from sunder_rules.model.impact import Impact
from sunder_rules.model.rolls import RollSpec
from sunder_rules.policies import parry_model
from sunder_rules.runtime.contact import NO_RECOIL, Force, Recoil, basic_damage
from sunder_rules.runtime.harm import UNHURT, Harm, Wound
from sunder_rules.runtime.item import HeldItem
from sunder_rules.runtime.resolver import ONE_DIE, PUBLIC, Note, Resolver
from sunder_rules.sequence import backfire, follow_ups
from sunder_rules.sequence.penetration import past_armor
from sunder_rules.sequence.suffering import suffer

_OVERPENETRATION_ROLL = RollSpec("overpenetration")

_BEHIND_SHIELD = Note("shield.behind", "B484", PUBLIC)
_PELLETS = Note("damage.pellets", "B409", PUBLIC)


class _Landing(NamedTuple):
    """What all the hits of one attack have in common."""

    impact: Impact
    protection: Protection
    margin: int
    force: Force
    hit_count: int


def land(resolver: Resolver, basic: int, harm: Harm, *, margin: int, force: Force, swept: bool) -> Recoil:
    """Apply a full hit, on top of the `harm` that the defender has come to already."""
    attack = resolver.attack
    impact = Impact("defender", attack.damage, hit_location.struck(resolver))
    protection = armor.protection(resolver, impact)
    landing = _Landing(impact, protection, margin, force, attack.hit_count)
    wound, harm = _one_hit(resolver, landing, basic, harm, swept=swept)
    _go_on(resolver, landing, wound, harm, 1, 0)
    if attack.direct:
        return NO_RECOIL
    if resolver.rules.hurting_yourself:
        backfire.hurt_on_armor(resolver, basic, protection.dr)

    recoil = NO_RECOIL
    if wound.cause == "blunt_trauma" and not harm.yards:
        recoil = attack_breakage.against_rigid(resolver, basic, protection.rigid_dr)
    return recoil.and_then(parry_model(resolver.rules).on_landing(resolver, basic, protection.layers))


def through_shield(resolver: Resolver, shield: HeldItem, *, through: int, yards: int) -> None:
    """Apply what passes a shield (B484), to the arm behind it or to the place aimed at."""
    attack = resolver.attack
    if attack.covers_area or attack.direct:
        part = hit_location.struck(resolver)
    elif resolver.roll(_OVERPENETRATION_ROLL, "attacker", ONE_DIE, lambda face: face <= 2):
        part = hit_location.shield_arm(resolver)
        resolver.note(_BEHIND_SHIELD, shield, _OVERPENETRATION_ROLL, location="shield arm")
    else:
        part = hit_location.struck(resolver)
        resolver.note(_BEHIND_SHIELD, shield, _OVERPENETRATION_ROLL, location=part.location)
    impact = Impact("defender", attack.damage, part, "through_shield")
    landing = _Landing(impact, armor.protection(resolver, impact), 0, "rolled", 1)
    wound = past_armor(resolver, impact, through, landing.protection)
    if resolver.rules.armor_wear:
        armor_wear.wear_down(resolver, impact, through, margin=0, so_far=0)
    _go_on(resolver, landing, wound, Harm(yards=yards), 1, 0)


def _one_hit(
    resolver: Resolver, landing: _Landing, basic: int, harm: Harm, *, swept: bool = False
) -> tuple[Wound, Harm]:
    """What one hit gets past the armor, and the harm with its knockback and its wear."""
    rules = resolver.rules
    if resolver.attack.direct:
        return past_armor(resolver, landing.impact, basic, landing.protection), harm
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


def _go_on(resolver: Resolver, landing: _Landing, wound: Wound, harm: Harm, done: int, got_in: int) -> None:
    """Apply the wound of the latest of the hits that are `done`. Then comes the next, or the follow-ups."""
    harm = injury.injure(resolver, wound, harm)
    carries = bool(resolver.attack.damage.follow_ups)
    if carries and not wound.is_blunt:
        got_in += 1
    if done < landing.hit_count:
        resolver.consequence(_next_hit, landing, harm, done, got_in)
    elif carries:
        resolver.consequence(_follow_up, landing.impact.part, harm, 0, done, got_in)
    elif harm is not UNHURT:
        suffer(resolver, "defender", harm)


def _next_hit(resolver: Resolver, landing: _Landing, harm: Harm, done: int, got_in: int) -> None:
    wound, harm = _one_hit(resolver, landing, basic_damage(resolver, landing.force, hit=done), harm)
    _go_on(resolver, landing, wound, harm, done + 1, got_in)


def _follow_up(resolver: Resolver, part: BodyPart, harm: Harm, done: int, hits: int, got_in: int) -> None:
    """Deliver the next follow-up. Each hit has its own, and those of the hits that got in come first."""
    carried = resolver.attack.damage.follow_ups
    hit, index = divmod(done, len(carried))
    harm = follow_ups.deliver(resolver, carried[index], part, harm, carried_in=hit < got_in, occurrence=done)
    if done + 1 < hits * len(carried):
        resolver.consequence(_follow_up, part, harm, done + 1, hits, got_in)
    else:
        suffer(resolver, "defender", harm)
