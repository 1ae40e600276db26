"""Knockback (B378), the roll to stay standing, and A2's roll for the limb that took the blow.

Whatever the path, one hit comes through `throw` at most once.
"""

from sunder_rules.model.rolls import RollSpec
from sunder_rules.runtime.item import HeldItem
from sunder_rules.runtime.resolver import Note, Resolver, passed

STAND_ROLL = RollSpec(
    "stand", own_roll=True, after_injury=True, forced_by={"stands": "pass", "falls": "fail"}
)
_LIMB_ROLL = RollSpec("limb", own_roll=True, based_on="HT")

_KNOCKBACK = Note("knockback", "B378")
_DOUBLED = Note("knockback.doubled", "B378")
_SWEPT = Note("knockback.swept", "B376")
_STANDS = Note("stand.stays", "B378")
_FALLS = Note("stand.falls", "B378")
_LIMB_HOLDS = Note("limb.holds", "A2")
_LIMB_CRIPPLED = Note("limb.crippled", "A2")


def always(resolver: Resolver) -> bool:
    """Say whether this blow pushes whatever it meets (A2)."""
    return resolver.rules.knockback == "always" and resolver.attack.damage.type in ("cr", "cut", "kb")


def by_the_book(resolver: Resolver, *, penetrated: bool) -> bool:
    """Say whether this blow pushes by B378: crushing always does, and cutting does when it is stopped."""
    kind = resolver.attack.damage.type
    return kind in ("cr", "kb") or (kind == "cut" and not penetrated)


def _per_yard(resolver: Resolver) -> int:
    defender = resolver.defender
    return max(1, (defender.st or defender.hp or 1) - 2)


def yards(resolver: Resolver, basic: int, *, doubled: bool = False) -> int:
    """Find how far this much basic damage would knock the defender back."""
    words = resolver.attack.damage.words
    if resolver.rules.knockback == "off" or "nkb" in words:
        return 0
    return basic // _per_yard(resolver) * (2 if doubled or "dkb" in words else 1)


def throw(
    resolver: Resolver, basic: int, *, doubled: bool = False, swept: bool = False, so_far: int = 0
) -> int:
    """Knock the defender back, and say how far in all. One who was `swept` goes at least a yard."""
    distance = yards(resolver, basic, doubled=doubled)
    if distance:
        per_yard = _per_yard(resolver)
        note = _KNOCKBACK if distance == basic // per_yard else _DOUBLED
        resolver.note(note, "defender", basic=basic, per_yard=per_yard, yards=distance)
    elif swept and resolver.rules.knockback != "off":
        distance = 1
        resolver.note(_SWEPT, "defender")
    if distance:
        resolver.put("defender", knockback=so_far + distance)
    return so_far + distance


def stay_standing(resolver: Resolver, distance: int) -> None:
    """Roll for the defender to keep his feet after knockback, unless he is down already."""
    defender = resolver.defender
    if defender.prone:
        return
    balance = defender.dx if defender.balance is None else defender.balance
    stands = resolver.test(STAND_ROLL, "defender", balance - (distance - 1), passed)
    resolver.note(_STANDS if stands else _FALLS, "defender", STAND_ROLL)
    if not stands:
        resolver.put("defender", prone=True)


def through_guard(resolver: Resolver, guard: HeldItem | None, basic: int) -> None:
    """Apply knockback from a blow that was parried or blocked."""
    distance = throw_through_guard(resolver, guard, basic)
    if distance:
        resolver.consequence(stay_standing, distance)


def throw_through_guard(resolver: Resolver, guard: HeldItem | None, basic: int) -> int:
    """Knock the defender back through a parry or block, with the limb roll, and say how far."""
    distance = throw(resolver, basic)
    if distance and resolver.rules.limb_roll:
        resolver.consequence(_limb_roll, guard, distance)
    return distance


def _limb_roll(resolver: Resolver, guard: HeldItem | None, distance: int) -> None:
    holds = resolver.test(_LIMB_ROLL, "defender", resolver.defender.ht - distance, passed)
    resolver.note(_LIMB_HOLDS if holds else _LIMB_CRIPPLED, "defender", _LIMB_ROLL, yards=distance)
    if not holds:
        resolver.put("defender", crippled="arm")
        if guard:
            resolver.put(guard, hold="unready" if guard.strapped else "dropped")
