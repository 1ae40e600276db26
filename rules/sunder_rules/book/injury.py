"""Injury to a fighter (B380-381, B419-420): each wound, then the shock and rolls that follow them all."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Literal, NamedTuple

from sunder_rules.book import crippling, death, knockback, knockdown, modifiers, wounding
from sunder_rules.model.damage import DamageType
from sunder_rules.model.exchange import Fighter, Location, PainThreshold, Pool, Side
from sunder_rules.model.health import full_hp, health_at, is_past_saving
from sunder_rules.model.impact import Impact
from sunder_rules.runtime.item import HeldItem
from sunder_rules.runtime.resolver import PUBLIC, Note, Resolver

_INJURY = Note("injury", "B379")
_RULED = Note("injury.ruled", "B379", PUBLIC)
_DIRECT = Note("injury.direct", "B379")
_VULNERABLE = Note("injury.vulnerable", "B161")
_REDUCED = Note("injury.reduced", "B380")
_DIFFUSE = Note("injury.diffuse", "B380")
_BODY_CAP = Note("injury.capped", "HT162")
_LEG = Note("injury.leg", "B421", PUBLIC)
_GROIN = Note("injury.groin", "B399", PUBLIC)
_SHOCK = Note("injury.shock", "B419")
_MAJOR = Note("injury.major", "B420", PUBLIC)

_SHOCK_TIMES = {"normal": 1, "high": 0, "low": 2}
_MOST_SHOCK = 4


class Wound(NamedTuple):
    """Damage that has got past the armor."""

    impact: Impact
    amount: int
    type: DamageType
    cause: Literal["penetration", "conversion", "blunt_trauma", "direct"] = "penetration"


class Harm(NamedTuple):
    """All that one exchange has done to one fighter so far."""

    injury: int = 0
    follow_up_injury: int = 0
    hp_lost: int = 0
    fp_lost: int = 0
    major: int | None = None
    """With a major wound, the worst modifier for a location to the knockdown roll."""
    tender: bool = False
    """He is hurt in the head or the vitals, where any shock calls for that roll."""
    doubled_shock: bool = False
    toppled: Location | None = None
    """The crippled leg or foot that has put him on the ground."""
    yards: int = 0
    wear: int = 0
    gone: tuple[HeldItem, ...] = ()
    """The items that the blow has destroyed, which cannot be dropped."""


UNHURT = Harm()


def total_shock(shocks: Iterable[int], pain_threshold: PainThreshold = "normal") -> int:
    """Add up the shock of one turn's wounds, to at most 4, or 8 with Low Pain Threshold (B419)."""
    return min(sum(shocks), _MOST_SHOCK * _SHOCK_TIMES[pain_threshold])


def injure(resolver: Resolver, wound: Wound, harm: Harm) -> Harm:
    """Turn a wound into injury, and add it to what its victim has suffered."""
    if wound.amount <= 0:
        return harm
    impact, side = wound.impact, wound.impact.victim
    victim, pool = resolver.fighter(side), _pool(resolver, wound)
    injury = _wounding(resolver, wound)
    if not injury:
        return harm
    if pool == "hp":
        injury, harm = _at_location(resolver, wound, injury, harm)
    carried = impact.source == "follow_up"
    harm = harm._replace(
        injury=harm.injury + (0 if carried else injury),
        follow_up_injury=harm.follow_up_injury + (injury if carried else 0),
        hp_lost=harm.hp_lost + (injury if pool == "hp" else 0),
        fp_lost=harm.fp_lost + (injury if pool == "fp" else 0),
    )
    if carried:
        resolver.put(side, follow_up_injury=harm.follow_up_injury)
    else:
        blunt = wound.cause in ("conversion", "blunt_trauma")
        resolver.put(side, injury=harm.injury, injury_type=wound.type, blunt=blunt)
    if pool == "fp":
        resolver.put(side, fp_lost=harm.fp_lost)
    elif pool == "hp":
        resolver.put(
            side, hp_lost=harm.hp_lost, shock=_shock(victim, harm), major_wound=harm.major is not None
        )
        if victim.current_hp is not None:
            resolver.put(side, **health_at(victim, victim.current_hp - harm.hp_lost))
    return harm


def suffer(resolver: Resolver, side: Side, harm: Harm) -> None:
    """Roll to stay up after knockback, against knockdown, and against death.

    No roll waits for another, so a table can make them all at once.
    """
    victim = resolver.fighter(side)
    shock = _shock(victim, harm)
    if shock and harm.doubled_shock:
        resolver.note(_GROIN, side)
    if shock:
        resolver.note(_SHOCK, side, shock=shock)
    if harm.major is not None:
        resolver.note(_MAJOR, side)
    if harm.toppled:
        resolver.note(_LEG, side, location=harm.toppled)
    hp = None if victim.current_hp is None else victim.current_hp - harm.hp_lost
    if hp is None or not (resolver.rules.death_checks and is_past_saving(victim, hp)):
        if harm.yards and not harm.toppled:
            resolver.consequence(knockback.stay_standing, harm.yards)
        if harm.major is not None or (shock and harm.tender):
            resolver.consequence(knockdown.resist, side, harm.major or 0, harm.gone)
    if hp is not None and harm.hp_lost:
        resolver.consequence(death.face, side, hp, harm.gone)


def _shock(victim: Fighter, harm: Harm) -> int:
    pain = victim.pain_threshold
    shock = total_shock([harm.hp_lost // max(1, full_hp(victim) // 10) * _SHOCK_TIMES[pain]], pain)
    return 2 * shock if harm.doubled_shock else shock


def _pool(resolver: Resolver, wound: Wound) -> Pool:
    chosen = resolver.attack.pool if wound.impact.is_the_blow else None
    return chosen or ("fp" if wound.type == "fat" else "hp")


def _organ(victim: Fighter, location: Location) -> Location:
    """The location as it wounds, for a creature that lacks what is usually there."""
    if victim.no_brain and location in ("skull", "eye"):
        return "face"
    return "torso" if victim.no_vitals and location in ("vitals", "groin") else location


def _wounding(resolver: Resolver, wound: Wound) -> int:
    impact, attack = wound.impact, resolver.attack
    side, victim, injury = impact.victim, resolver.fighter(impact.victim), wound.amount
    if wound.cause == "direct":
        resolver.note(_DIRECT, side, injury=injury)
        return injury
    if wound.cause != "blunt_trauma":
        ratio = _multiplier(resolver, wound)
        injury = wounding.injury(injury, ratio) if ratio[0] else 0
        figures = {"type": wound.type, "times": wounding.ratio_text(ratio), "location": impact.part.location}
        resolver.note(_INJURY, side, through=wound.amount, injury=injury, **figures)
        if injury and victim.damage_reduction != 1:
            injury = max(1, int(injury // victim.damage_reduction))
            divisor = wounding.ratio_text(victim.damage_reduction.as_integer_ratio())
            resolver.note(_REDUCED, side, by=divisor, injury=injury)
    spread = impact.is_the_blow and attack.covers_area
    if victim.tolerance == "diffuse" and not spread and injury > wounding.diffuse_cap(wound.type):
        injury = wounding.diffuse_cap(wound.type)
        resolver.note(_DIFFUSE, side, injury=injury)
    return injury


def _multiplier(resolver: Resolver, wound: Wound) -> wounding.Ratio:
    impact, attack = wound.impact, resolver.attack
    victim = resolver.fighter(impact.victim)
    organ = _organ(victim, impact.part.location) if resolver.rules.location_wounding else "torso"
    ratio = wounding.multiplier(wound.type, victim.tolerance, organ, tight_beam="tbb" in impact.damage.words)
    if impact.is_the_blow and (attack.wounding is not None or attack.extra_wounding):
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
    victim, part, crippled = resolver.fighter(impact.victim), impact.part, False
    hp, organ = full_hp(victim), _organ(victim, part.location)
    if rules.location_wounding:
        injury, crippled = crippling.cripple(resolver, impact, injury, harm.gone)
        passes_through = (
            impact.is_the_blow and wound.cause == "penetration" and not resolver.attack.covers_area
        )
        if (
            rules.body_hits
            and passes_through
            and organ in ("torso", "groin")
            and injury > 2 * hp
            and modifiers.finds_openings(impact.damage)
        ):
            injury = 2 * hp
            resolver.note(_BODY_CAP, impact.victim, location=part.location, injury=injury)
    if crippled and crippling.bears_weight(part):
        resolver.put(impact.victim, prone=True)
        harm = harm._replace(toppled=part.location)
    nerve = knockdown.sensitive_part(victim, organ)
    ruled_major = impact.is_the_blow and resolver.attack.critical == "major_wound"
    if crippled or 2 * injury > hp or (ruled_major and wound.cause != "blunt_trauma"):
        harm = harm._replace(major=min(harm.major or 0, knockdown.modifier_for(nerve, wound.type)))
    if nerve in knockdown.TENDER:
        harm = harm._replace(tender=True)
    elif nerve == "groin" and wound.type == "cr" and victim.male:
        harm = harm._replace(doubled_shock=True)
    return injury, harm
