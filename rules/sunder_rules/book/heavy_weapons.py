"""Parrying Heavy Weapons (B376): a weapon may break against three times its weight."""

from sunder_rules.book import cross_parry, objects, weights
from sunder_rules.book.strength import basic_lift
from sunder_rules.model.rolls import RollSpec
from sunder_rules.runtime.contact import Contact, ContactModel, Meeting, two_handed
from sunder_rules.runtime.item import HeldItem
from sunder_rules.runtime.resolver import BOTH, ONE_DIE, PUBLIC, Note, Resolver

_HEAVY_ROLL = RollSpec("heavy", forced_by={"holds": "pass", "breaks": "fail"})

_ODDS = Note("heavy.odds", "B376", BOTH)
_HOLDS = Note("heavy.holds", "B376", PUBLIC)
_BREAKS = Note("heavy.breaks", "B376", PUBLIC)
_SWEPT = Note("heavy.swept", "B376", PUBLIC)
_TOO_HEAVY = Note("heavy.too_heavy", "B376", BOTH)
_DROPPED = Note("heavy.dropped", "B376", PUBLIC)
_QUALITY = {"cheap": 2, "good": 0, "fine": -1, "very_fine": -2}
_LEAST_RATIO = 3


class HeavyWeapons(ContactModel):
    """The book's parry model."""

    has_weight_limit = True

    def meet(self, resolver: Resolver, meeting: Meeting) -> Contact:
        """Roll for the parrying weapon to break, if the attack is heavy enough."""
        held, broken = _risk(resolver, meeting.guards)
        return Contact(
            held, gone=(broken,) if broken and broken.state != "sound" else (), can_bind=broken is None
        )


def too_heavy(resolver: Resolver, guards: tuple[HeldItem, ...]) -> bool:
    """Say whether the attack outweighs the defender's Basic Lift, which no parry can stop."""
    defender = resolver.defender
    lift = basic_lift(defender.lifting_st or defender.st)
    if guards and two_handed(resolver, guards):
        lift *= 2
    weight = weights.attacking_weight(resolver)
    if weight <= lift:
        return False
    resolver.note(_TOO_HEAVY, "defender", attacking=weights.pounds(weight), lift=weights.pounds(lift))
    return True


def sweep_aside(resolver: Resolver, guards: tuple[HeldItem, ...]) -> None:
    """Break, or else knock from the hand, what was raised against too heavy an attack."""
    _, broken = _risk(resolver, guards)
    for item in guards:
        if item is not broken:
            resolver.put(item, hold="dropped")
            resolver.note(_DROPPED, item)


def _risk(resolver: Resolver, guards: tuple[HeldItem, ...]) -> tuple[bool, HeldItem | None]:
    """Whether the parry holds, and the weapon that broke."""
    attacking, parrying = weights.attacking_weight(resolver), weights.parrying_weight(guards)
    times = weights.times_heavier(attacking, parrying)
    in_six = times - 1 + max(_QUALITY[item.gear.quality] for item in guards)
    if resolver.defender.grip == "defensive":
        in_six -= 1
    fragile = tuple([item for item in guards if not item.unbreakable])
    if times < _LEAST_RATIO or in_six < 1 or not fragile:
        objects.use(resolver, *guards)
        return True, None
    pounds = {"attacking": weights.pounds(attacking), "parrying": weights.pounds(parrying)}
    resolver.note(_ODDS, guards[0], times=times, in_six=in_six, **pounds)
    if in_six < 6 and resolver.roll(_HEAVY_ROLL, "defender", ONE_DIE, lambda face: face > in_six):
        resolver.note(_HOLDS, guards[0], _HEAVY_ROLL)
        objects.use(resolver, *guards)
        return True, None
    lighter, *others = cross_parry.lighter_first(resolver, fragile)
    resolver.note(_SWEPT if in_six > 6 else _BREAKS, lighter, _HEAVY_ROLL)
    destroyed = objects.snap(resolver, lighter)
    objects.use(resolver, *others)
    return in_six <= 6 and not destroyed, lighter
