"""Crippling injury (B420-421): a limb's cap, and what a crippled arm or hand lets go of."""

from sunder_rules.book.hit_location import weapon_side
from sunder_rules.model.exchange import BodyPart, Location, Side
from sunder_rules.model.health import full_hp
from sunder_rules.model.impact import Impact
from sunder_rules.model.rolls import RollSpec
from sunder_rules.runtime.item import HeldItem
from sunder_rules.runtime.resolver import PUBLIC, Note, Resolver, passed

_OTHER_HAND_ROLL = RollSpec(
    "other_hand", own_roll=True, after_injury=True, forced_by={"keeps": "pass", "drops": "fail"}, victims=True
)

_CAPPED = Note("injury.capped", "B421")
_CRIPPLED = Note("injury.crippled", "B421", PUBLIC)
_PART_DESTROYED = Note("injury.part_destroyed", "B421", PUBLIC)
_DROPS = Note("crippled.drops", "B421", PUBLIC)
_HANGS = Note("crippled.hangs", "B421", PUBLIC)
_KEEPS = Note("crippled.keeps", "B421")
_SLIPS = Note("crippled.slips", "B421")

# One injury over HP divided by this cripples the part.
_CRIPPLED_OVER: dict[Location, int] = {"arm": 2, "leg": 2, "hand": 3, "foot": 3, "eye": 10}


def bears_weight(part: BodyPart) -> bool:
    """Say whether a fighter falls when this part is crippled."""
    return part.location in ("leg", "foot") and not part.appendage


def cripple(resolver: Resolver, impact: Impact, injury: int, gone: tuple[HeldItem, ...]) -> tuple[int, bool]:
    """Give the injury after a limb's cap, and say whether the part is crippled."""
    side, part, location = impact.victim, impact.part, impact.part.location
    victim = resolver.fighter(side)
    if location not in _CRIPPLED_OVER or victim.tolerance == "diffuse":
        return injury, False
    cap = full_hp(victim) // _CRIPPLED_OVER[location] + 1
    if injury < cap:
        return injury, False
    destroyed = injury >= 2 * cap
    resolver.put(side, crippled=location, part_destroyed=destroyed)
    resolver.note(_PART_DESTROYED if destroyed else _CRIPPLED, side, location=location)
    if location != "eye" and injury > cap:
        injury = cap
        resolver.note(_CAPPED, side, location=location, injury=cap)
    if location in ("arm", "hand") and not part.appendage:
        if resolver.rules.crippled_grip and part.body_side:
            resolver.consequence(_let_go, side, part, gone)
        else:
            resolver.remind("crippled_grip")
    return injury, True


def _let_go(resolver: Resolver, side: Side, part: BodyPart, gone: tuple[HeldItem, ...]) -> None:
    victim = resolver.fighter(side)
    in_weapon_hand = part.body_side == weapon_side(victim)
    for slot, item in resolver.items[side].items():
        if not item.usable or item in gone:
            continue
        if slot == "weapon" and victim.grip != "one_hand":
            kept = resolver.test(_OTHER_HAND_ROLL, side, victim.dx, passed)
            resolver.note(_KEEPS if kept else _SLIPS, item, _OTHER_HAND_ROLL)
            if not kept:
                resolver.put(item, hold="dropped")
        elif (slot == "weapon") != in_weapon_hand:
            continue
        elif not item.strapped:
            resolver.put(item, hold="dropped")
            resolver.note(_DROPS, item, location=part.location)
        elif part.location == "arm":
            resolver.put(item, hold="unready")
            resolver.note(_HANGS, item)
