"""From a wound to its injury (B379-380): multipliers, Damage Reduction, caps, and what makes it major."""

from fractions import Fraction

from sunder_rules.book import crippling, knockdown, modifiers, wounding
from sunder_rules.book.shock import shock_from
from sunder_rules.model.exchange import TORSO, Fighter, Location, Pool
from sunder_rules.model.health import full_hp, health_at
from sunder_rules.runtime.harm import Harm, Wound
from sunder_rules.runtime.resolver import Note, Resolver

_INJURY = Note("injury", "B379")
_RULED = Note("injury.ruled", "B379")
_DIRECT = Note("injury.direct", "B379")
_VULNERABLE = Note("injury.vulnerable", "B161")
_REDUCED = Note("injury.reduced", "B380")
_DIFFUSE = Note("injury.diffuse", "B380")
_BODY_CAP = Note("injury.capped", "HT162")


def injure(resolver: Resolver, wound: Wound, harm: Harm) -> Harm:
    """Turn a wound into injury, and add it to what its victim has suffered."""
    injury = _wounding(resolver, wound) if wound.amount > 0 else 0
    if not injury:
        return harm
    side, pool = wound.impact.victim, _pool(resolver, wound)
    if pool == "hp":
        injury, harm = _at_location(resolver, wound, injury, harm)
    hp_lost = harm.hp_lost + (injury if pool == "hp" else 0)
    if wound.impact.source in ("follow_up", "linked"):
        harm = harm._replace(follow_up_injury=harm.follow_up_injury + injury, hp_lost=hp_lost)
        resolver.put(side, follow_up_injury=harm.follow_up_injury)
    elif wound.is_blunt and harm.is_open:
        # One bruise among several wounds does not make them all blunt.
        harm = harm._replace(injury=harm.injury + injury, hp_lost=hp_lost)
        resolver.put(side, injury=harm.injury)
    else:
        harm = harm._replace(injury=harm.injury + injury, hp_lost=hp_lost, is_open=not wound.is_blunt)
        resolver.put(side, injury=harm.injury, injury_type=wound.type, blunt=not harm.is_open)
    if pool == "fp":
        harm = harm._replace(fp_lost=harm.fp_lost + injury)
        resolver.put(side, fp_lost=harm.fp_lost)
    elif pool == "hp":
        victim = resolver.fighter(side)
        shock, major = shock_from(victim, harm), harm.major is not None
        resolver.put(side, hp_lost=hp_lost, shock=shock, major_wound=major)
        if victim.current_hp is not None:
            resolver.put(side, **health_at(victim, victim.current_hp - hp_lost))
    return harm


def _pool(resolver: Resolver, wound: Wound) -> Pool:
    chosen = resolver.attack.pool
    return chosen if chosen and wound.impact.is_the_blow else "fp" if wound.type == "fat" else "hp"


def _organ(victim: Fighter, location: Location) -> Location:
    """The location as it wounds, for a creature that lacks what is usually there."""
    if victim.no_brain and location in ("skull", "eye"):
        return "face"
    return "torso" if victim.no_vitals and location in ("vitals", "groin") else location


def _wounding(resolver: Resolver, wound: Wound) -> int:
    impact, injury = wound.impact, wound.amount
    side, victim = impact.victim, resolver.fighter(impact.victim)
    if wound.cause == "direct":
        resolver.note(_DIRECT, side, injury=injury)
        return injury
    if wound.cause != "blunt_trauma":
        ratio = _multiplier(resolver, wound, victim)
        injury = wounding.injury(injury, ratio) if ratio[0] else 0
        figures = {"type": wound.type, "times": wounding.ratio_text(ratio), "location": impact.part.location}
        resolver.note(_INJURY, side, through=wound.amount, injury=injury, **figures)
        if injury and victim.damage_reduction != 1:
            injury = max(1, int(injury // victim.damage_reduction))
            divisor = wounding.ratio_text(victim.damage_reduction.as_integer_ratio())
            resolver.note(_REDUCED, side, by=divisor, injury=injury)
    capped = victim.tolerance == "diffuse" and not (impact.travels and resolver.attack.covers_area)
    if capped and injury > wounding.diffuse_cap(wound.type):
        injury = wounding.diffuse_cap(wound.type)
        resolver.note(_DIFFUSE, side, injury=injury)
    return injury


def _multiplier(resolver: Resolver, wound: Wound, victim: Fighter) -> wounding.Ratio:
    impact, attack = wound.impact, resolver.attack
    organ = _organ(victim, impact.part.location) if resolver.rules.location_wounding else "torso"
    ratio = wounding.multiplier(wound.type, victim.tolerance, organ, tight_beam="tbb" in impact.damage.words)
    if (attack.wounding is not None or attack.extra_wounding) and impact.is_the_blow:
        plain = Fraction(*ratio) if attack.wounding is None else attack.wounding
        ratio = max(Fraction(0), plain + attack.extra_wounding).as_integer_ratio()
        resolver.note(_RULED, impact.victim, times=wounding.ratio_text(ratio))
    for kind, times in victim.vulnerability:
        if kind == wound.type and times != 1:
            resolver.note(_VULNERABLE, impact.victim, times=wounding.ratio_text(times.as_integer_ratio()))
            return (Fraction(*ratio) * times).as_integer_ratio()
    return ratio


def _at_location(resolver: Resolver, wound: Wound, injury: int, harm: Harm) -> tuple[int, Harm]:
    """The injury after its location's cap, and the harm with what a wound there brings."""
    impact, rules = wound.impact, resolver.rules
    victim, part = resolver.fighter(impact.victim), TORSO if wound.type == "fat" else impact.part
    hp, organ, crippled = full_hp(victim), _organ(victim, part.location), False
    if rules.location_wounding:
        injury, crippled = crippling.cripple(resolver, impact.victim, part, injury)
        if rules.body_hits and injury > 2 * hp and _passes_through(resolver, wound, organ):
            injury = 2 * hp
            resolver.note(_BODY_CAP, impact.victim, location=part.location, injury=injury)
    if crippled and part not in harm.crippled:
        fallen = harm.fallen or crippling.bears_weight(part)
        harm = harm._replace(crippled=(*harm.crippled, part), fallen=fallen)
    nerve = knockdown.sensitive_part(victim, organ)
    ruled = resolver.attack.critical == "major_wound" and impact.is_the_blow and wound.cause != "blunt_trauma"
    if crippled or ruled or 2 * injury > hp:
        harm = harm._replace(major=min(harm.major or 0, knockdown.modifier_for(nerve, wound.type)))
    if nerve in knockdown.TENDER:
        harm = harm._replace(tender=True)
    elif nerve == "groin" and wound.type == "cr" and victim.male:
        harm = harm._replace(doubled_shock=True)
    return injury, harm


def _passes_through(resolver: Resolver, wound: Wound, organ: Location) -> bool:
    """Body Hits: a point or a beam that misses the vitals wastes what is over twice HP."""
    return (
        organ in ("torso", "groin")
        and wound.cause == "penetration"
        and wound.impact.is_the_blow
        and not resolver.attack.covers_area
        and modifiers.finds_openings(wound.impact.damage)
    )
