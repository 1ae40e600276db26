"""DR at the location hit: layers, split DR, divisors, chinks, gaps, and A4's switches that lower it."""

from typing import NamedTuple

from sunder_rules.book import modifiers
from sunder_rules.model.damage import NO_DIVISOR, divisor_text
from sunder_rules.model.exchange import Location
from sunder_rules.model.gear import Layer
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


class Protection(NamedTuple):
    """What stands between one blow and the flesh, after everything that lowers it."""

    dr: int
    worn_dr: int
    rigid_dr: int
    layers: tuple[Layer, ...]
    """The layers that the blow meets, each with the DR that it has against it."""


def layer_dr(layer: Layer, rules: Rules, *, crushing: bool = False) -> int:
    """Find a layer's DR, less what wear has cost it."""
    dr = layer.dr_crushing if crushing and layer.dr_crushing is not None else layer.dr
    return max(0, dr - layer.wear // rules.wear_per_dr) if rules.armor_wear else dr


def protection(
    resolver: Resolver, layers: tuple[Layer, ...], location: Location, *, aimed: bool
) -> Protection:
    """Work out the DR that this blow meets at a location.

    `aimed` is False for a blow that came through a shield, and so finds no chink or gap.
    """
    attack, rules = resolver.attack, resolver.rules
    damage = attack.damage
    chink, gap = _openings(resolver) if aimed and (attack.chink or attack.gap) else (False, False)
    pinned = rules.fixed_penetration and resolver.defender.pinned
    sharp = damage.type == "imp" and _parts_cloth(resolver)
    skull = resolver.defender.skull_dr if location == "skull" else 0

    numerator, denominator = (1, 1) if damage.divisor is NO_DIVISOR else damage.divisor.as_integer_ratio()
    # Sums are kept in half points, for cloth that counts half, so that each is rounded down only once.
    scale = 2 * numerator * (2 if chink else 1) * (2 if pinned else 1)
    full, total, worn, rigid = skull, 2 * skull, 0, 0
    met = []
    for layer in layers:
        dr = layer_dr(layer, rules, crushing=damage.type == "cr")
        full += dr
        natural = layer.family == "natural"
        if gap and not natural and not layer.flexible:
            continue
        halves = dr if sharp and layer.family == "fibrous" else 2 * dr
        total += halves
        worn += 0 if natural else halves
        rigid += 0 if layer.flexible else halves
        lowered = halves * denominator // scale
        met.append(layer if lowered == layer.dr else layer._replace(dr=lowered))
    least = 1 if numerator < denominator else 0
    dr = total * denominator // scale or least

    if skull:
        resolver.note(_SKULL, "defender", dr=skull)
    if dr != full:
        if pinned:
            resolver.note(_PINNED, "defender")
        if sharp and any(layer.family == "fibrous" for layer in met):
            resolver.note(_CLOTH, "defender")
        if numerator != denominator:
            resolver.note(_DIVISOR, "defender", divisor=divisor_text(damage.divisor))
        resolver.note(_LOWERED, "defender", full=full, dr=dr)
    return Protection(dr, worn * denominator // scale, rigid * denominator // scale, tuple(met))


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
