"""Injury to a fighter (B380-381, B419-421): limb caps, crippling, shock, major wounds and knockdown."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from sunder_rules.book import knockback, wounding
from sunder_rules.model.damage import DamageType
from sunder_rules.model.exchange import Fighter, Location, PainThreshold
from sunder_rules.model.rolls import RollSpec
from sunder_rules.model.success import Check
from sunder_rules.runtime.item import HeldItem
from sunder_rules.runtime.resolver import PUBLIC, Note, Resolver

_KNOCKDOWN_ROLL = RollSpec(
    "knockdown",
    own_roll=True,
    based_on="HT",
    after_injury=True,
    forced_by={"stands": "pass", "falls": "fail"},
)

_INJURY = Note("injury", "B379")
_DIFFUSE = Note("injury.diffuse", "B380")
_CAPPED = Note("injury.capped", "B421")
_CRIPPLED = Note("injury.crippled", "B421", PUBLIC)
_PART_DESTROYED = Note("injury.part_destroyed", "B421", PUBLIC)
_LEG = Note("injury.leg", "B421", PUBLIC)
_SHOCK = Note("injury.shock", "B419")
_MAJOR = Note("injury.major", "B420", PUBLIC)
_KNOCKDOWN = {
    "up": Note("knockdown.up", "B420"),
    "stunned": Note("knockdown.stunned", "B420"),
    "unconscious": Note("knockdown.unconscious", "B420"),
}
_DROPS = Note("knockdown.drops", "B420", PUBLIC)

# One injury over HP divided by this cripples the part.
_CRIPPLED_OVER: dict[Location, int] = {"arm": 2, "leg": 2, "hand": 3, "foot": 3, "eye": 10}
_MAJOR_WOUND_MODIFIER: dict[Location, int] = {"skull": -10, "eye": -10, "face": -5, "vitals": -5, "groin": -5}
_TENDER = ("skull", "eye", "face", "vitals")
_PAIN_MODIFIER = {"normal": 0, "high": 3, "low": -4}
_SHOCK_TIMES = {"normal": 1, "high": 0, "low": 2}
_MOST_SHOCK = 4


class Wound(NamedTuple):
    """Damage that has got past the armor."""

    location: Location
    amount: int
    type: DamageType
    cause: Literal["penetration", "conversion", "blunt_trauma"] = "penetration"


class _Hurt(NamedTuple):
    toppled: bool = False
    """A crippled leg or foot has put the defender on the ground."""
    knockdown: int | None = None
    """The modifier to the knockdown roll, if the wound calls for one."""


def full_hp(fighter: Fighter) -> int:
    """Give a fighter's full HP, which is ST unless another figure is given."""
    return fighter.hp or fighter.st or 1


def total_shock(shocks: Iterable[int], pain_threshold: PainThreshold = "normal") -> int:
    """Add up the shock of one turn's wounds, to at most 4, or 8 with Low Pain Threshold (B419)."""
    return min(sum(shocks), _MOST_SHOCK * _SHOCK_TIMES[pain_threshold])


def is_reeling(fighter: Fighter, hp: int) -> bool:
    """Say whether this HP is under a third of the fighter's full HP, which halves Dodge (B419)."""
    return 3 * hp < full_hp(fighter)


def stun_recovery_target(fighter: Fighter) -> int:
    """Give the target of the roll to recover from physical stun, made at the end of each turn (B420)."""
    return fighter.ht


def consciousness_target(fighter: Fighter, hp: int) -> int | None:
    """Find the target of the HT roll to act at this HP (B419), or None above 0."""
    return None if hp > 0 else fighter.ht - -hp // full_hp(fighter)


def death_rolls(fighter: Fighter, before: int, after: int) -> int | None:
    """Count the HT rolls against death that a fall in HP calls for (B419).

    None at -5 x HP, which is death.
    """
    hp = full_hp(fighter)
    return None if after <= -5 * hp else sum(after <= -times * hp < before for times in range(1, 5))


def suffer(resolver: Resolver, wound: Wound, *, yards: int, gone: tuple[HeldItem, ...] = ()) -> None:
    """Apply a wound, then roll to stay up after `yards` of knockback, and against knockdown.

    Neither roll waits for the other, so a table can make both at once.
    `gone` are the items that this blow has already destroyed, which cannot be dropped.
    """
    hurt = _injure(resolver, wound) if wound.amount > 0 else _Hurt()
    if yards and not hurt.toppled:
        resolver.consequence(knockback.stay_standing, yards)
    if hurt.knockdown is not None:
        resolver.consequence(_knockdown, hurt.knockdown, gone)


def _injure(resolver: Resolver, wound: Wound) -> _Hurt:
    defender = resolver.defender
    hp = full_hp(defender)
    organ = _organ(defender, wound.location)
    injury = _wounding(resolver, wound, organ)
    if wound.type == "fat":
        resolver.put("defender", injury=injury, injury_type="fat")
        return _Hurt()
    injury, crippled = _cripple(resolver, wound.location, injury, hp)
    major = crippled or 2 * injury > hp
    pain = defender.pain_threshold
    shock = total_shock([injury // max(1, hp // 10) * _SHOCK_TIMES[pain]], pain)
    blunt = wound.cause != "penetration"
    resolver.put(
        "defender", injury=injury, injury_type=wound.type, blunt=blunt, shock=shock, major_wound=major
    )
    if shock:
        resolver.note(_SHOCK, "defender", shock=shock)
    if major:
        resolver.note(_MAJOR, "defender")

    toppled = crippled and wound.location in ("leg", "foot")
    if toppled:
        resolver.put("defender", prone=True)
        resolver.note(_LEG, "defender", location=wound.location)
    sensitive = organ if defender.tolerance in ("living", "unliving") else "torso"
    if defender.no_brain and wound.location in ("skull", "eye", "face"):
        sensitive = "torso"
    if not (major or (shock and sensitive in _TENDER)):
        return _Hurt(toppled)
    modifier = _PAIN_MODIFIER[defender.pain_threshold] + (
        _MAJOR_WOUND_MODIFIER.get(sensitive, 0) if major else 0
    )
    return _Hurt(toppled, modifier)


def _organ(defender: Fighter, location: Location) -> Location:
    """The location as it wounds: what a creature lacks counts as the torso."""
    if defender.no_brain and location in ("skull", "eye"):
        return "torso"
    return "torso" if defender.no_vitals and location in ("vitals", "groin") else location


def _wounding(resolver: Resolver, wound: Wound, organ: Location) -> int:
    tolerance = resolver.defender.tolerance
    injury = wound.amount
    if wound.cause != "blunt_trauma":
        ratio = wounding.multiplier(
            wound.type, tolerance, organ, tight_beam="tbb" in resolver.attack.damage.words
        )
        injury = wounding.injury(wound.amount, ratio)
        figures = {"type": wound.type, "times": wounding.ratio_text(ratio), "location": wound.location}
        resolver.note(_INJURY, "defender", through=wound.amount, injury=injury, **figures)
    if tolerance == "diffuse" and injury > wounding.diffuse_cap(wound.type):
        injury = wounding.diffuse_cap(wound.type)
        resolver.note(_DIFFUSE, "defender", injury=injury)
    return injury


def _cripple(resolver: Resolver, location: Location, injury: int, hp: int) -> tuple[int, bool]:
    """The injury after a limb's cap, and whether the part is crippled."""
    if location not in _CRIPPLED_OVER or resolver.defender.tolerance == "diffuse":
        return injury, False
    cap = hp // _CRIPPLED_OVER[location] + 1
    if injury < cap:
        return injury, False
    destroyed = injury >= 2 * cap
    resolver.put("defender", crippled=location, part_destroyed=destroyed)
    resolver.note(_PART_DESTROYED if destroyed else _CRIPPLED, "defender", location=location)
    if location in ("arm", "hand"):
        resolver.remind("crippled_grip")
    if location == "eye" or injury == cap:
        return injury, True
    resolver.note(_CAPPED, "defender", location=location, injury=cap)
    return cap, True


def _knockdown(resolver: Resolver, modifier: int, gone: tuple[HeldItem, ...]) -> None:
    result = resolver.test(_KNOCKDOWN_ROLL, "defender", resolver.defender.ht + modifier, _knockdown_result)
    resolver.note(_KNOCKDOWN[result], "defender", _KNOCKDOWN_ROLL, ht=resolver.defender.ht, modifier=modifier)
    if result == "up":
        return
    resolver.put("defender", stunned=True, prone=True, unconscious=result == "unconscious")
    for item in resolver.items["defender"].values():
        if item.usable and not item.strapped and item not in gone:
            resolver.put(item, hold="dropped")
            resolver.note(_DROPS, item)


def _knockdown_result(check: Check) -> str:
    return "up" if check.passed else "unconscious" if check.critical or check.margin <= -5 else "stunned"
