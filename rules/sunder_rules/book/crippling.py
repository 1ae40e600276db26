"""Crippling injury (B420-421): a limb's cap, and what a crippled arm or hand lets go of."""

from sunder_rules.book.hit_location import shield_side, weapon_side
from sunder_rules.model.exchange import BodyPart, Location, Side
from sunder_rules.model.health import full_hp
from sunder_rules.model.rolls import RollSpec
from sunder_rules.runtime.item import HeldItem
from sunder_rules.runtime.resolver import PUBLIC, Note, Resolver, passed

_OTHER_HAND_ROLL = RollSpec(
    "other_hand", own_roll=True, after_injury=True, forced_by={"keeps": "pass", "drops": "fail"}, victims=True
)

_CAPPED = Note("injury.capped", "B421")
_CRIPPLED = Note("injury.crippled", "B421", PUBLIC)
_PART_DESTROYED = Note("injury.part_destroyed", "B421", PUBLIC)
_LEG = Note("injury.leg", "B421", PUBLIC)
_DROPS = Note("crippled.drops", "B421", PUBLIC)
_HANGS = Note("crippled.hangs", "B421", PUBLIC)
_KEEPS = Note("crippled.keeps", "B421")
_SLIPS = Note("crippled.slips", "B421")

# One injury over HP divided by this cripples the part.
_CRIPPLED_OVER: dict[Location, int] = {"arm": 2, "leg": 2, "hand": 3, "foot": 3, "eye": 10}


def bears_weight(part: BodyPart) -> bool:
    """Say whether a fighter falls when this part is crippled."""
    return part.location in ("leg", "foot") and not part.appendage


def cripple(resolver: Resolver, side: Side, part: BodyPart, injury: int) -> tuple[int, bool]:
    """Give the injury after a limb's cap, and say whether the part is crippled."""
    victim, location = resolver.fighter(side), part.location
    if location not in _CRIPPLED_OVER or victim.tolerance == "diffuse":
        return injury, False
    cap = full_hp(victim) // _CRIPPLED_OVER[location] + 1
    if injury < cap:
        return injury, False
    destroyed = injury >= 2 * cap
    resolver.put(side, crippled=location)
    if destroyed:
        resolver.put(side, part_destroyed=True)
    if bears_weight(part):
        resolver.put(side, prone=True)
    resolver.note(_PART_DESTROYED if destroyed else _CRIPPLED, side, location=location)
    if location != "eye" and injury > cap:
        injury = cap
        resolver.note(_CAPPED, side, location=location, injury=cap)
    return injury, True


def give_way(
    resolver: Resolver, side: Side, crippled: tuple[BodyPart, ...], gone: tuple[HeldItem, ...]
) -> tuple[HeldItem, ...]:
    """Have crippled legs fail and crippled arms let go. Gives `gone`, with what is sure to be dropped."""
    if leg := next(filter(bears_weight, crippled), None):
        resolver.note(_LEG, side, location=leg.location)
    arms = [part for part in crippled if part.location in ("arm", "hand") and not part.appendage]
    known = {
        part.body_side: part.location for part in arms if part.body_side and resolver.rules.crippled_grip
    }
    if any(part.body_side not in known for part in arms):
        resolver.remind("crippled_grip")
    victim = resolver.fighter(side)
    for slot, item in resolver.items[side].items():
        if not (known and item.usable) or item in gone:
            continue
        location = known.get(weapon_side(victim) if slot == "weapon" else shield_side(victim))
        if slot == "weapon" and victim.grip != "one_hand" and len(known) == 1:
            resolver.consequence(_keep_in_other_hand, item)
        elif location and not item.strapped:
            resolver.put(item, hold="dropped")
            resolver.note(_DROPS, item, location=location)
            gone += (item,)
        elif location == "arm":
            resolver.put(item, hold="unready")
            resolver.note(_HANGS, item)
    return gone


def _keep_in_other_hand(resolver: Resolver, weapon: HeldItem) -> None:
    kept = resolver.test(_OTHER_HAND_ROLL, weapon.side, resolver.fighter(weapon.side).dx, passed)
    resolver.note(_KEEPS if kept else _SLIPS, weapon, _OTHER_HAND_ROLL)
    if not kept:
        resolver.put(weapon, hold="dropped")
