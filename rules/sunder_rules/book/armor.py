"""DR at the location hit: layers, split DR, large areas, divisors, chinks, gaps, and A4's switches."""

from fractions import Fraction
from typing import NamedTuple

from sunder_rules.book import modifiers
from sunder_rules.book.ranged import shotgun_multiple
from sunder_rules.model.damage import IGNORES_DR, NO_DIVISOR, DamageType, divisor_text
from sunder_rules.model.exchange import Attack
from sunder_rules.model.gear import Layer
from sunder_rules.model.impact import Impact
from sunder_rules.runtime.resolver import PUBLIC, Note, Resolver
from sunder_rules.switches import Rules

_CHINK = Note("armor.chink", "B400", PUBLIC)
_GAP = Note("armor.gap", "LT101", PUBLIC)
_CLOSED = Note("armor.closed", "B400", PUBLIC)
_PINNED = Note("armor.pinned", "A4", PUBLIC)
_CLOTH = Note("armor.cloth", "A4")
_DIVISOR = Note("armor.divisor", "B378", PUBLIC)
_LOWERED = Note("armor.lowered", "B378")
_SKULL = Note("armor.skull", "B399")
_IGNORED = Note("armor.ignored", "B378", PUBLIC)
_HALVED = Note("armor.halved", "B556", PUBLIC)
_BLAST = Note("armor.blast", "B414", PUBLIC)
_HARDENED = Note("armor.hardened", "B47")
_LARGE_AREA = Note("armor.large_area", "B400")

_DIVISOR_STEPS = (IGNORES_DR, *map(Fraction, (100, 10, 5, 3, 2, 1)))


class Protection(NamedTuple):
    """What stands between one blow and the flesh, after everything that lowers it."""

    dr: int
    worn_dr: int
    rigid_dr: int
    layers: tuple[Layer, ...]
    """The layers that the blow meets, each with the DR that it has against it."""


NO_PROTECTION = Protection(0, 0, 0, ())


def layer_dr(layer: Layer, rules: Rules, against: DamageType | None = None) -> int:
    """Find a layer's DR against a type of damage, less what wear has cost it."""
    dr = layer.dr_crushing if against == "cr" and layer.dr_crushing is not None else layer.dr
    if layer.split:
        dr = next((figure for kind, figure in layer.split if kind == against), dr)
    return max(0, dr - layer.wear // rules.wear_per_dr) if rules.armor_wear else dr


def fitted(layers: tuple[Layer, ...], total: int, rules: Rules, against: DamageType) -> tuple[Layer, ...]:
    """Give the layers with this DR in all. Each keeps its kind, and the outer ones make up the difference."""
    change = total - sum(layer_dr(layer, rules, against) for layer in layers)
    result = []
    for layer in layers or (Layer("natural", 0),):
        dr = layer_dr(layer, rules, against)
        result.append(Layer(layer.family, max(0, dr + change), flexible=layer.flexible, name=layer.name))
        change -= result[-1].dr - dr
    return tuple(result)


def hardened_divisor(divisor: Fraction, levels: int) -> Fraction:
    """Move an armor divisor a step toward 1 for each level of Hardened (B47). A fraction stays as it is."""
    if not levels or divisor <= 1:
        return divisor
    steps = [step for step in _DIVISOR_STEPS if step <= divisor]
    return steps[min(levels, len(steps) - 1)]


def protection(resolver: Resolver, impact: Impact) -> Protection:
    """Work out the DR that damage meets at a part of the body."""
    attack, rules, side, kind = resolver.attack, resolver.rules, impact.victim, impact.damage.type
    victim, layers, blow = resolver.fighter(side), impact.part.armor, impact.is_the_blow
    if blow and attack.direct:
        return NO_PROTECTION
    if blow and attack.ignores_dr:
        resolver.note(_IGNORED, side)
        return NO_PROTECTION
    if attack.covers_area and impact.source != "backfire":
        layers = _large_area(resolver, layers, kind)
    chink, gap = _openings(resolver) if aims_at_opening(attack, impact) else (False, False)
    pinned = rules.fixed_penetration and victim.pinned
    halved = blow and attack.critical == "half_dr"
    sharp = blow and kind == "imp" and _parts_cloth(resolver)
    skull = victim.skull_dr if impact.part.location == "skull" and kind != "fat" else 0
    pellets = shotgun_multiple(attack) if impact.source == "aimed" else 1

    divisor = _divisor(resolver, impact)
    numerator, denominator = (1, 1) if divisor is NO_DIVISOR else divisor.as_integer_ratio()
    # Sums are kept in half points, for cloth that counts half, so that each is rounded down only once.
    scale, times = 2 * numerator * 2 ** (chink + pinned + halved), denominator * pellets
    full, total, worn, rigid = skull, 2 * skull, 0, 0
    met = []
    for layer in layers:
        dr = layer_dr(layer, rules, kind)
        full += dr
        natural = layer.family == "natural"
        if gap and not natural and not layer.flexible:
            continue
        halves = dr if sharp and layer.family == "fibrous" else 2 * dr
        total += halves
        worn += 0 if natural else halves
        rigid += 0 if layer.flexible else halves
        lowered = halves * times // scale
        met.append(layer if lowered == layer.dr else layer._replace(dr=lowered))
    least = 1 if numerator < denominator else 0
    dr = total * times // scale or least

    if skull:
        resolver.note(_SKULL, side, dr=skull)
    if dr != full:
        if pinned:
            resolver.note(_PINNED, side)
        if sharp and any(layer.family == "fibrous" for layer in met):
            resolver.note(_CLOTH, side)
        if numerator != denominator:
            resolver.note(_DIVISOR, side, divisor=divisor_text(divisor))
        if halved:
            resolver.note(_HALVED, side)
        resolver.note(_LOWERED, side, full=full, dr=dr)
    return Protection(dr, worn * times // scale, rigid * times // scale, tuple(met))


def divisor_against(resolver: Resolver, impact: Impact) -> Fraction:
    """Find the armor divisor that is left after a blast's distance and the victim's Hardened DR."""
    if not resolver.rules.armor_divisors or (resolver.attack.explosion and impact.travels):
        return NO_DIVISOR
    return hardened_divisor(impact.damage.divisor, resolver.fighter(impact.victim).hardened)


def aims_at_opening(attack: Attack, impact: Impact) -> bool:
    """Say whether this damage is meant for a chink or a gap. What covers an area is aimed at neither."""
    return (attack.chink or attack.gap) and impact.source == "aimed" and not attack.covers_area


def _divisor(resolver: Resolver, impact: Impact) -> Fraction:
    was, side = impact.damage.divisor, impact.victim
    if was is NO_DIVISOR:
        return was
    left = divisor_against(resolver, impact)
    if left == was or not resolver.rules.armor_divisors:
        return left
    if resolver.attack.explosion and impact.travels:
        resolver.note(_BLAST, side)
    else:
        levels = resolver.fighter(side).hardened
        resolver.note(_HARDENED, side, levels=levels, was=divisor_text(was), divisor=divisor_text(left))
    return left


def _large_area(resolver: Resolver, layers: tuple[Layer, ...], kind: DamageType) -> tuple[Layer, ...]:
    """The torso's layers, with the mean of their DR and the weakest location's, rounded up."""
    torso = sum(layer_dr(layer, resolver.rules, kind) for layer in layers)
    weakest = resolver.defender.weakest_dr
    if weakest is None or weakest == torso:
        return layers
    mean = (torso + weakest + 1) // 2
    resolver.note(_LARGE_AREA, "defender", torso=torso, weakest=weakest, dr=mean)
    return fitted(layers, mean, resolver.rules, kind)


def _openings(resolver: Resolver) -> tuple[bool, bool]:
    """Whether the blow goes through a chink, or else through a gap."""
    attack = resolver.attack
    if not modifiers.finds_openings(attack.damage):
        resolver.note(_CLOSED, "attacker", type=attack.damage.type)
        return False, False
    resolver.note(_GAP if attack.gap else _CHINK, "attacker")
    return not attack.gap, attack.gap


def _parts_cloth(resolver: Resolver) -> bool:
    """Cloth Armor Divisors (A4): an edged point, or an arrow that is no bodkin."""
    attack = resolver.attack
    if attack.ranged and attack.missile != "thrown":
        return resolver.rules.cloth_divisor_arrows and attack.missile == "arrow"
    return (
        resolver.rules.cloth_divisor
        and attack.motion == "thrust"
        and bool(resolver.striker and resolver.striker.edged)
    )
