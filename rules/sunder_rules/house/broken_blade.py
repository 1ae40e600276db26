"""Thresholds (A3): damage above an item's ST calls for a roll to stay whole. No HP is lost."""

from fractions import Fraction
from math import isqrt

from sunder_rules.book import cross_parry, objects
from sunder_rules.model.damage import Formula
from sunder_rules.model.errors import MissingFigureError
from sunder_rules.model.gear import Layer, Shield, State, Weapon, hp_for_weight
from sunder_rules.model.success import Check
from sunder_rules.runtime.contact import NO_RECOIL, Contact, ContactModel, Meeting, Recoil, basic_damage
from sunder_rules.runtime.item import HeldItem
from sunder_rules.runtime.resolver import BOTH, Note, Resolver
from sunder_rules.switches import Rules

_SAFE = Note("strain.safe", "A3")
_OVER = Note("strain.over", "A3")
_SURFACE = Note("strain.surface", "A3", BOTH)
_RESULT = {
    "sound": Note("strain.holds", "A3"),
    "broken": Note("strain.breaks", "A3"),
    "destroyed": Note("strain.shatters", "A3"),
}


def shield_st(shield: Shield, rules: Rules) -> int:
    """Rate a shield by half the HP for its weight, or by the ST whose Basic Lift is 1.5 times it.

    Halves round down.
    """
    if rules.shield_st == "half_hp":
        return hp_for_weight(shield.weight, round_up=True) // 2
    square = shield.weight * Fraction(15, 2)
    root = isqrt(int(square))
    return root + 1 if square > (root + Fraction(1, 2)) ** 2 else root


def defense_threshold(gear: Weapon | Shield, rules: Rules, path: str = "weapon") -> int:
    """Find the damage that an item can stop safely, which is its ST.

    Raises MissingFigureError, naming `path`, for a weapon that has none.
    """
    if isinstance(gear, Shield):
        return shield_st(gear, rules)
    if gear.min_st is None:
        raise MissingFigureError(f"{path}.min_st", "broken_blade needs the weapon's ST, a whole number")
    return gear.min_st


def attack_threshold(gear: Weapon | Shield, rules: Rules, path: str = "weapon") -> int:
    """Find the damage that an item can deal safely.

    It is half again its ST, except for a plain shield, which is not built to strike.
    """
    threshold = defense_threshold(gear, rules, path)
    if isinstance(gear, Shield) and not _has_metal(gear):
        return threshold
    return threshold * rules.attack_threshold_percent // 100


def safety_limit(threshold: int) -> tuple[Formula, ...]:
    """List the damage dice that can never pass a threshold: 2d-2 and 1d+4 for 10."""
    counts = sorted({max(1, -(-threshold // 6)), max(1, threshold // 6)}, reverse=True)
    return tuple([Formula(dice, threshold - 6 * dice) for dice in counts])


class BrokenBlade(ContactModel):
    """The model in which a blow strains both items, and wears down neither."""

    takes_db_saves = True

    def meet(self, resolver: Resolver, meeting: Meeting) -> Contact:
        """Test the guard and the attacking item, each against its own threshold."""
        guard, *others = cross_parry.lighter_first(resolver, meeting.guards)
        basic = basic_damage(resolver, meeting.force)
        threshold = max(defense_threshold(item.gear, resolver.rules, item.path) for item in meeting.guards)
        strain = _strain(resolver, guard, basic, threshold, surface=0)
        objects.use(resolver, *others)
        destroyed = resolver.step(suffer, guard, injury=0, strain=strain)
        return Contact(
            not destroyed,
            basic,
            _recoil(resolver, basic, _shield_surface(resolver, guard)),
            gone=(guard,) if destroyed else (),
        )

    def on_landing(self, resolver: Resolver, basic: int, struck: HeldItem | tuple[Layer, ...]) -> Recoil:
        """Test the attacking item against its threshold, at a penalty for a hard surface."""
        if isinstance(struck, HeldItem):
            return _recoil(resolver, basic, _shield_surface(resolver, struck))
        return _recoil(resolver, basic, _armor_surface(resolver, struck))


def _recoil(resolver: Resolver, basic: int, surface: int) -> Recoil:
    item = resolver.striker
    if item is None or resolver.attack.ranged:
        return NO_RECOIL
    threshold = attack_threshold(item.gear, resolver.rules, item.path)
    return Recoil(0, _strain(resolver, item, basic, threshold, surface))


def _has_metal(shield: Shield) -> bool:
    return shield.rimmed or shield.reinforced or shield.metal


def _armor_surface(resolver: Resolver, layers: tuple[Layer, ...]) -> int:
    worn = [layer for layer in layers if layer.dr]
    if any(layer.family in ("mail", "plate") for layer in worn):
        return resolver.rules.metal_surface_penalty
    return resolver.rules.hard_surface_penalty if any(not layer.flexible for layer in worn) else 0


def _shield_surface(resolver: Resolver, struck: HeldItem) -> int:
    if not isinstance(struck.gear, Shield):
        return 0
    return (
        resolver.rules.metal_surface_penalty
        if _has_metal(struck.gear)
        else resolver.rules.hard_surface_penalty
    )


def _strain(resolver: Resolver, item: HeldItem, basic: int, threshold: int, surface: int) -> int | None:
    """The target of the item's roll to stay whole, or None if the blow is within its threshold."""
    if item.unbreakable:
        resolver.note(objects.UNBREAKABLE, item)
        return None
    if item.side == "defender" and not resolver.attack.damage.wounds:
        resolver.note(objects.ONLY_PUSHED, item)
        return None
    if basic <= threshold:
        limit = " or ".join(map(str, safety_limit(threshold)))
        resolver.note(_SAFE, item, basic=basic, threshold=threshold, limit=limit)
        return None
    rules = resolver.rules
    penalty = (basic - threshold) // rules.failure_increment
    target = item.ht + rules.break_bonus - penalty
    figures = {"ht": item.ht, "bonus": rules.break_bonus, "penalty": penalty, "target": target}
    resolver.note(_OVER, item, basic=basic, threshold=threshold, **figures)
    if surface:
        resolver.note(_SURFACE, item, penalty=surface, target=target - surface)
    return target - surface


def suffer(resolver: Resolver, item: HeldItem, *, injury: int, strain: int | None) -> bool:
    """Settle the fate of an item that may be strained as well as injured. True if it is destroyed."""
    if strain is None or objects.is_ruled_broken(resolver, item):
        return objects.suffer(resolver, item, injury)
    if injury and resolver.step(objects.lose_hp, item, injury):
        return True
    # A worn item makes one roll for both causes, against the harder target.
    target = min(strain, item.ht) if objects.must_roll(item, injury) else strain

    def result(check: Check) -> State:
        shattered = check.critical or -check.margin >= resolver.rules.destroy_margin
        return "sound" if check.passed else "destroyed" if shattered else "broken"

    state = resolver.test(objects.BREAK_ROLL, item, target, result)
    resolver.note(_RESULT[state], item, objects.BREAK_ROLL)
    if state == "destroyed":
        objects.destroy(resolver, item)
        return True
    return state == "broken" and objects.snap(resolver, item)
